/** One short line on each thing that a run brings, the first time that a player meets it. */
import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import { terrainOn } from '../../../sim/board/terrain.ts';
import { unitsOf } from '../../../sim/expedition/pieces/holdings.ts';
import { objectiveOf } from '../../../sim/expedition/objectives.ts';
import { machinesThatTake } from '../../scene/input/refitAim.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { hasJustArrived } from '../acts.ts';
import { teamworkOf } from '../../store/teamwork.ts';
import type { Target } from './target.ts';

/** Those that pass with their round come first. The others can wait for a quieter one. */
const HINTS = [
  'lastStand',
  'warden',
  'objective',
  'refit',
  'plateau',
  'forecast',
  'trade',
  'reserve',
  'wish',
  'lure',
  'terrain',
] as const;
export type HintId = (typeof HINTS)[number];

export interface Hint {
  id: HintId;
  target?: Target;
}

function awaitsFirstRefit(seat: SeatView): boolean {
  const hasRefitted = unitsOf(seat.pieces).some(({ refits }) => refits?.length);
  return !hasRefitted && seat.rack.some(({ of }) => machinesThatTake(seat, of).length > 0);
}

/** The hints on what this prep has, the most pressing first. */
export function hintsFor(view: ExpeditionView, seat: SeatView): Hint[] {
  const [tile] = terrainOn(shownRuleset(), seat.layout.plateau).flatMap(({ tiles }) => tiles);
  const isMet: Record<HintId, boolean> = {
    lastStand: Boolean(view.own?.bargains.length),
    warden: seat.wave.groups.some(({ role }) => role === 'warden'),
    objective: objectiveOf(shownRuleset(), view) !== null,
    refit: view.sites.length > 1 && awaitsFirstRefit(seat),
    plateau: hasJustArrived(view),
    forecast: true,
    ...teamworkOf(view),
    lure: seat.lure !== null,
    terrain: tile !== undefined,
  };
  return HINTS.filter((id) => isMet[id]).map((id) => {
    if (id === 'lastStand' || id === 'plateau') return { id };
    if (id === 'refit') return { id, target: { on: 'control', control: 'rack' } };
    if (id === 'trade' || id === 'reserve' || id === 'wish')
      return { id, target: { on: 'control', control: 'teamPlan' } };
    return { id, target: id === 'terrain' ? tile && { on: 'board', tile } : { on: 'control', control: id } };
  });
}
