/** What the bot makes of terrain, read from its effects. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Action } from '../../../content/schema/effects.ts';
import { atLevel, BETTER_WHEN_LOWER, type Status } from '../../../content/schema/terms.ts';
import { isScaled } from '../../battle/effects/amounts.ts';
import type { Plateau } from '../../board/plateau.ts';
import { terrainAt } from '../../board/terrain.ts';
import type { Tile } from '../../board/tile.ts';

const STATUS_WORTH: Partial<Record<Status, number>> = {
  camouflage: 1,
  covered: 1,
  soaked: -0.2,
  sliding: -0.2,
};
const HARM = -2;

function actionsAt(ruleset: Ruleset, plateau: Plateau, tile: Tile): Action[] {
  return terrainAt(ruleset, plateau, tile)?.effects.flatMap((effect) => effect.do) ?? [];
}

/** To whoever stands there: about 1 for shelter, and below 0 for harm. Speed is left out. */
export function shelterAt(ruleset: Ruleset, plateau: Plateau, tile: Tile): number {
  return actionsAt(ruleset, plateau, tile).reduce((sum, action) => {
    if (action.act === 'status') return sum + (STATUS_WORTH[action.status] ?? -1);
    if (action.act !== 'modify') return sum + (action.act === 'charge' || action.act === 'repair' ? 1 : HARM);
    if (action.stat === 'speed') return sum;
    return sum + Math.sign(changeOf(action)) * (BETTER_WHEN_LOWER.includes(action.stat) ? -1 : 1);
  }, 0);
}

/** How many times as long as on plain ground a walker takes to cross it. */
export function delayAt(ruleset: Ruleset, plateau: Plateau, tile: Tile): number {
  const percent = actionsAt(ruleset, plateau, tile).reduce(
    (sum, action) => sum + (action.act === 'modify' && action.stat === 'speed' ? changeOf(action) : 0),
    100,
  );
  return 100 / Math.max(25, percent);
}

function changeOf({ flat = 0, percent = flat }: Action & { act: 'modify' }): number {
  return isScaled(percent) ? atLevel(percent.percent, 1) : atLevel(percent, 1);
}
