/** From the text of a file to a replay, or to the reason why it is none. */
import { parseDocument } from '../protocol/documents.ts';
import type { Refusal } from '../protocol/refusal.ts';
import { REPLAY, type Replay } from '../protocol/replay.ts';
import { sealOf } from './recording.ts';

export type ReplayFault = Refusal<
  // The file cannot be opened.
  | 'foreign'
  | 'broken'
  | 'newer' // version, supported
  | 'tooLarge' // limit
  | 'damaged' // cause
  | 'edited'
  // It opens, and cannot be played.
  | 'otherRules' // recorded, running
  | 'tooLong' // limit
  | 'diverged' // round
  | 'noBattle'
>;

export type Attempt<Result> = ({ ok: true } & Result) | { ok: false; fault: ReplayFault };

export function failure(code: ReplayFault['code'], values?: ReplayFault['values']) {
  return { ok: false, fault: { code, values } } as const;
}

/** It is looked for in the text, since a file that was cut short cannot be parsed. */
const FORMAT_FIELD = /"format"\s*:\s*"last-plateau\\?\/replay"/;

export function readReplay(text: string): Attempt<{ replay: Replay }> {
  if (!FORMAT_FIELD.test(text)) return failure('foreign');
  const reading = parseDocument(REPLAY, text);
  if (!reading.ok) {
    const { code, values } = reading.refusal;
    if (code === 'documentNewer') return failure('newer', values);
    return String(values?.cause).startsWith(SyntaxError.name)
      ? failure('broken')
      : failure('damaged', values);
  }
  return isSealed(reading.data) ? { ok: true, replay: reading.data } : failure('edited');
}

function isSealed(replay: Replay): boolean {
  try {
    return sealOf(replay) === replay.seal;
  } catch {
    // It is nested too deeply to be read, as no recording is.
    return false;
  }
}
