import { shownRuleset } from '../../shownRuleset.ts';
import { isSalvage, liveryColour } from '../../models/liveries.ts';

/** The enemies that carry the Rust's version of a part. */
export function carriersOf(part: string): string[] {
  const { from } = shownRuleset().refits.get(part);
  return shownRuleset().enemies.all.flatMap(({ id, parts }) => (from && parts.includes(from) ? id : []));
}

export function accentOfPart(part: string): string {
  return isSalvage(part) ? liveryColour('rust') : 'var(--text-faint)';
}
