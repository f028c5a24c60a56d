import { recordFromFile } from '../../../sim/record/sharing.ts';
import { TOO_LARGE } from '../../../sim/stored/documents.ts';
import type { PlayerRecord } from '../../../sim/stored/record.ts';
import { refuse, type Reading } from '../../../sim/validation/check.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';

/** One over the limit is refused by its size alone, unread. One in another encoding would lose the letters of its names. */
export async function readRecordFile(file: Blob): Promise<Reading<PlayerRecord>> {
  if (file.size > LIMITS.documentBytes) return TOO_LARGE;
  try {
    return recordFromFile(new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()));
  } catch (error) {
    return error instanceof TypeError
      ? refuse('documentNotUtf8')
      : refuse('readFailed', { cause: String(error) });
  }
}
