/** Short one-off moments, which are captioned over whatever focus is held. */
import type { Look } from '../../sim/blueprint/kit.ts';
import type { UnitFrame } from '../../sim/battle/view/frame.ts';
import { isBossOrWarden } from '../store/subjects.ts';
import { isAtWar, type BattleSnapshot } from './snapshot.ts';

export type Highlight =
  | { kind: 'warStarts' | 'warEnds' }
  | { kind: 'bossEnters' | 'wardenFalls' | 'leak' | 'lonePlot'; look: Look };

function isFighting(snapshot: BattleSnapshot): boolean {
  const sides = new Set(Array.from(snapshot.standing.values(), ({ side }) => side));
  return isAtWar(snapshot) && (sides.size === 2 || snapshot.frame.waiting > 0);
}

/** The most notable thing that happened between two snapshots. */
export function highlightBetween(before: BattleSnapshot, after: BattleSnapshot): Highlight | null {
  const units = [...after.standing.values()];
  const was = ({ id }: UnitFrame) => before.standing.get(id);

  const boss = units.find((unit) => isBossOrWarden(unit.look) && !was(unit));
  if (boss) return { kind: 'bossEnters', look: boss.look };
  const [fallen] = after.frame.events.flatMap((event) => {
    const unit = event.type === 'death' ? before.standing.get(event.unit) : undefined;
    return unit?.look.role === 'warden' ? unit : [];
  });
  if (fallen) return { kind: 'wardenFalls', look: fallen.look };
  if (isFighting(before) && !isFighting(after)) return { kind: 'warEnds' };
  if (isFighting(after) && (before.frame.tick === 0 || !isFighting(before))) return { kind: 'warStarts' };

  const [leaker] = after.frame.events.flatMap(
    (event) => (event.type === 'leak' && before.standing.get(event.unit)) || [],
  );
  if (leaker && !after.standing.has(leaker.id)) return { kind: 'leak', look: leaker.look };
  const [plotter, ...others] = units.filter(({ plotting }) => plotting);
  const hasBegun = plotter && others.length === 0 && !was(plotter)?.plotting;
  return hasBegun ? { kind: 'lonePlot', look: plotter.look } : null;
}
