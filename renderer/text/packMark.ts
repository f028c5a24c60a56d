import { formatList } from './numbers.ts';
import { ui } from './ui.ts';

/** The mark of a run that is played with packs, from their names. */
export function withPacks(names: readonly string[]): string {
  return ui('packs.with', { count: names.length, names: formatList(names) });
}
