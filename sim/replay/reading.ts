/** From the text of a file to a replay, or to the reason why it is none. */
import { parseDocument } from '../stored/documents.ts';
import type { NetRefusal } from '../validation/netRefusal.ts';
import type { Refusal } from '../validation/refusal.ts';
import { REPLAY, type Replay } from './format.ts';
import { unsealed } from './seal.ts';

export type ReplayFault = Refusal<
  // The file cannot be opened.
  | 'foreign'
  | 'broken'
  | 'newer' // version, supported
  | 'tooLarge' // limit
  | 'tooDeep' // limit
  | 'tooDense' // limit
  | 'damaged' // field
  | 'edited'
  // It opens, and cannot be played.
  | 'rulesetMissing' // id
  | 'rulesetNewer' // version, supported
  | 'rulesetTooLarge' // limit
  | 'rulesetDamaged' // field
  | 'tooLong' // limit
  | 'tooManyCommands' // limit
  | 'diverged' // round
  | 'noBattle'
>;

export type Attempt<Result> = ({ ok: true } & Result) | { ok: false; fault: ReplayFault };

export function failure(code: ReplayFault['code'], values?: ReplayFault['values']) {
  return { ok: false, fault: { code, values } } as const;
}

/** It is looked for in the text, since a file that was cut short cannot be parsed. */
const FORMAT_FIELD = /"format"\s*:\s*"last-plateau\\?\/replay"/;

const FAULTS: Partial<Record<NetRefusal['code'], ReplayFault['code']>> = {
  documentForeign: 'foreign',
  documentGarbled: 'broken',
  documentNewer: 'newer',
  documentTooDeep: 'tooDeep',
  documentTooDense: 'tooDense',
};

/** A name or a seed that is too long has a refusal of its own, which names no field. */
export function unreadable({ code, values }: NetRefusal) {
  return failure(FAULTS[code] ?? 'damaged', { field: 'tape', ...values });
}

export function readReplay(text: string): Attempt<{ replay: Replay }> {
  if (!FORMAT_FIELD.test(text)) return failure('foreign');
  const reading = parseDocument(REPLAY, text);
  if (!reading.ok) return unreadable(reading.refusal);
  const { seal, packedRuleset: _, ...contents } = reading.data;
  const recorded = unsealed(contents, seal);
  return recorded ? { ok: true, replay: { ...reading.data, ...recorded } } : failure('edited');
}
