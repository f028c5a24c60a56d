import type { Leak } from '../../../sim/battle/outcome/outcome.ts';
import { nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { waveText } from '../../text/wave.ts';
import { countedList } from './words.ts';

/** What was salvaged, and what got away. An item is a part too, so one look-up names both. */
export function salvageLines(
  gained: readonly string[],
  leaks: readonly Leak[],
): { text: string; isWon: boolean }[] {
  const items = countedList(gained.map((id) => nameOf('part', id)));
  const won = gained.length > 0 ? [{ text: ui('summary.salvage', { items }), isWon: true }] : [];
  const lost = leaks.flatMap(({ enemy, salvage }) => {
    if (salvage === undefined) return [];
    const text = waveText('salvage.lost', { enemy: nameOf('enemy', enemy), part: nameOf('part', salvage) });
    return { text, isWon: false };
  });
  return [...won, ...lost];
}
