import type { Level } from '../../../content/schema/terms.ts';
import { ICONS } from '../../hud/kit/icons.ts';
import { COLOURS } from '../paint/palette.ts';
import type { Sheet } from './Sheet.ts';

export const STAR_EMS = 0.85;

/** The first rank is every unit's, and has no mark. */
export function drawRank(sheet: Sheet, rank: Level, left: number, y: number, em: number): void {
  for (let star = 0; rank > 1 && star < rank; star++) {
    sheet.icon(ICONS.rank, left + (star + 0.5) * em * STAR_EMS, y, em * 1.2, COLOURS.gold);
  }
}
