import { TOO_LARGE } from '../../../../sim/protocol/documents.ts';
import { LIMITS } from '../../../../sim/protocol/limits.ts';
import type { NetRefusal } from '../../../../sim/protocol/netRefusal.ts';
import { fromFile, type Imported } from '../../../../sim/protocol/sharing.ts';

function unreadable(refusal: NetRefusal): Imported {
  return { ok: false, why: 'unreadable', refusal };
}

/** One over the limit is refused by its size alone, unread. */
export async function readFile(file: Blob): Promise<Imported> {
  if (file.size > LIMITS.documentBytes) return unreadable(TOO_LARGE.refusal);
  return file
    .text()
    .then(fromFile, (error: unknown) => unreadable({ code: 'readFailed', values: { cause: String(error) } }));
}
