/** A reserve leaves its own field for a teammate's, when its own is clear or when it is called. */
import { kitWith } from '../../blueprint/kit.ts';
import { rulesFrom } from '../../blueprint/source.ts';
import { objectionTo } from '../../board/layout.ts';
import { findNearest } from '../../board/paths.ts';
import type { Tile } from '../../board/tile.ts';
import { resolve } from '../effects/resolve.ts';
import { isHeld } from '../movement/claims.ts';
import type { ReserveSpec } from '../spec.ts';
import type { Battle, Field, Force, Unit } from '../state.ts';
import { openTick } from '../tick.ts';
import { leaveField } from './deaths.ts';
import { enter } from './entering.ts';
import { gatherKitSummons } from './summons.ts';
import { createUnit, emptyGains, headcountOf, isStanding, moverOf } from './units.ts';
import { MOST_UNITS_IN_A_FIELD } from '../limits.ts';

export function machineOf(field: Field, { piece }: ReserveSpec): Unit | undefined {
  return field.teams[0].units.find((unit) => unit.piece === piece);
}

/** Where it would drop now. Null once that field's fight is over, or if it has no room. */
export function landingOf(
  { fields }: Battle,
  reserve: ReserveSpec,
  machine: Unit,
): { field: Field; tile: Tile } | null {
  const field = fields.find(({ forces }) => forces.some(({ seat }) => seat === reserve.seat));
  if (!field || field.ending || headcountOf(field, 0) + headcountOf(field, 1) >= MOST_UNITS_IN_A_FIELD)
    return null;
  const mover = moverOf(machine.kit, reserve.seat);
  const isFree = (tile: Tile) =>
    !objectionTo(field.layout, mover, tile, 'deploy', (each) => isHeld(field, each));
  const found = findNearest(field.layout.plateau, reserve.tile, 0, () => true, isFree);
  return found && { field, tile: { x: found.x, z: found.z } };
}

/** After every field has played the tick. One that was called and has fallen goes as soon as it stands again. */
export function sendReserves(battle: Battle): void {
  for (const home of battle.fields) {
    for (const force of home.forces) {
      const { reserve } = force;
      if (!reserve || reserve.status === 'away' || (reserve.status === 'home' && !home.ending)) continue;
      const machine = machineOf(home, reserve);
      const landing = machine && isStanding(machine) && landingOf(battle, reserve, machine);
      if (!landing) continue;
      drop(battle, force, machine, landing.field, { ...reserve, tile: landing.tile });
      lift(battle, home, machine);
      reserve.status = 'away';
    }
  }
}

function lift({ ruleset, tick: now }: Battle, home: Field, machine: Unit): void {
  leaveField(openTick(ruleset, home, now), machine, false);
  const { id, x, z } = machine;
  home.events.push({ tick: now, type: 'death', unit: id, by: 0, how: 'lifted', x, z });
}

function drop(
  { ruleset, tick: now }: Battle,
  owner: Force,
  machine: Unit,
  field: Field,
  { seat, tile, facing }: ReserveSpec,
): void {
  const effects = ruleset.expedition.teamwork.reserves?.effects ?? [];
  const kit = kitWith(ruleset, machine.kit, {
    look: { ...machine.kit.look, sentBy: owner.seat },
    rules: [...machine.kit.rules, ...rulesFrom({ kind: 'reserve', id: '' }, machine.kit.look.rank, effects)],
  });
  gatherKitSummons(ruleset, field.summons, kit, {});
  const visitor = createUnit(ruleset, kit, { side: 0, seat, tile, facing, march: null });
  visitor.health = Math.ceil((visitor.stats.health * machine.health) / machine.stats.health);
  const tick = openTick(ruleset, field, now);
  enter(tick, visitor, tile, 0);
  const { layers, members, supply } = owner;
  const force: Force = {
    seat: owner.seat,
    side: 0,
    supply,
    commandPoints: 0,
    arts: null,
    layers,
    members,
    gains: emptyGains(),
  };
  field.visits = [...(field.visits ?? []), { unit: visitor.id, force }];
  resolve(tick);
}
