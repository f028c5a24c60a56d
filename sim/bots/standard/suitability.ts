/** How well a card's battle effects suit an army and its board, read from the data. */
import type { Action, Condition, Effect, Grant } from '../../../content/schema/effects.ts';
import { isMending } from '../../battle/combat/targeting.ts';
import { isRanged, type Kit } from '../../blueprint/kit.ts';
import { squareAt, tilesOf } from '../../board/plateau.ts';
import { terrainOn } from '../../board/terrain.ts';
import { fieldedOf } from '../../expedition/pieces/holdings.ts';
import { stepsReached } from '../../expedition/bonds.ts';
import { kitOfPiece } from '../../expedition/queries/looks.ts';
import { uses, type Turn } from '../bot.ts';

/** An effect is worth all that it can be once this many machines can use it. */
const ENOUGH_USERS = 3;

interface Machine {
  kit: Kit;
  isPerched: boolean;
  /** Of its weapons, its skill, its rules and its bonds. */
  actions: Action[];
}

interface Army {
  turn: Turn;
  machines: Machine[];
  actions: Action[];
}

/** From 0, if none of the effects could fire, to 1. */
export function suitabilityOf(turn: Turn, grants: Grant[]): number {
  const machines = machinesOf(turn);
  if (machines.length === 0) return 1;
  const army = { turn, machines, actions: machines.flatMap(({ actions }) => actions) };
  const shares = grants
    .flatMap(({ effects }) => effects)
    .map((effect) => machines.filter((machine) => canUse(army, machine, effect)).length / ENOUGH_USERS);
  return shares.reduce((sum, share) => sum + Math.min(1, share), 0) / Math.max(1, shares.length);
}

function machinesOf({ ruleset, seat }: Turn): Machine[] {
  return fieldedOf(seat.pieces).map((unit) => {
    const kit = kitOfPiece(ruleset, unit);
    const granted = seat.bonds
      .filter(({ id }) => kit.tags.includes(id))
      .flatMap(({ id, members }) => stepsReached(ruleset.bonds.get(id), members))
      .flatMap((step) => step.grants.flatMap(({ effects }) => effects));
    const steps = [...kit.rules.map(({ effect }) => effect), ...(kit.skill?.steps ?? []), ...granted];
    const tile = unit.place.on === 'board' ? unit.place.tile : null;
    return {
      kit,
      isPerched: tile !== null && squareAt(seat.layout.plateau, tile.x, tile.z) === 'perch',
      actions: [...steps.flatMap((step) => step.do).flatMap(withPlaced), ...weaponActionsOf(kit)],
    };
  });
}

function withPlaced(action: Action): Action[] {
  return 'steps' in action ? action.steps.flatMap((step) => step.do) : [action];
}

function weaponActionsOf({ weapons }: Kit): Action[] {
  return weapons.flatMap(({ knockback, stun, buildUp }): Action[] => [
    ...(knockback > 0 ? [{ act: 'push', force: knockback } as const] : []),
    ...(stun > 0 ? [{ act: 'status', status: 'stun' } as const] : []),
    ...(buildUp ? [{ act: 'buildUp', ...buildUp } as const] : []),
  ]);
}

function elementsOf(actions: Action[]): number {
  return new Set(actions.flatMap((action) => (action.act === 'buildUp' ? [action.element] : []))).size;
}

function shoves(actions: Action[]): boolean {
  return actions.some(({ act }) => act === 'push' || act === 'pull');
}

function blocks({ kit }: Machine): boolean {
  return kit.base.block > 0 && !isRanged(kit);
}

function canUse(army: Army, machine: Machine, effect: Effect): boolean {
  const asked = [
    ...(effect.ifOther ?? []),
    ...(typeof effect.to === 'object' ? (effect.to.where ?? []) : []),
  ];
  const passesOn = effect.do.some(({ act }) => act === 'spread');
  return (
    isTriggered(army, machine, effect) &&
    (effect.if ?? []).every((condition) => mayHold(army, machine, condition)) &&
    asked.every((condition) => condition.not || canBringAbout(army, condition)) &&
    (!passesOn || machine.actions.some(({ act }) => act === 'buildUp' || act === 'status'))
  );
}

function isTriggered({ turn, actions }: Army, machine: Machine, { on }: Effect): boolean {
  if (on === 'mend') return machine.kit.weapons.some(isMending);
  if (on === 'block') return blocks(machine);
  if (on === 'burst') return elementsOf(machine.actions) > 0;
  if (on === 'mix') return elementsOf(machine.actions) > 0 && elementsOf(actions) > 1;
  if (on === 'shove' || on === 'foeFall') return shoves(machine.actions);
  if (on === 'art') return uses(turn.bot, 'arts');
  // A bot orders no moves.
  return on !== 'moved';
}

/** Of the holder. What comes and goes in a battle is taken to come. */
function mayHold(army: Army, machine: Machine, condition: Condition): boolean {
  const isWanted = !condition.not;
  if (condition.is === 'refitted') return (machine.kit.look.refits !== undefined) === isWanted;
  if (condition.is === 'ranged') return isRanged(machine.kit) === isWanted;
  if (condition.is === 'perched') return machine.isPerched === isWanted;
  if (condition.is === 'tagged') return machine.kit.tags.includes(condition.tag) === isWanted;
  if (condition.is === 'blocking') return !isWanted || blocks(machine);
  return !isWanted || isOnBoard(army, condition);
}

/** Of another unit. */
function canBringAbout(army: Army, condition: Condition): boolean {
  const { actions, machines } = army;
  if (condition.is === 'summon') return actions.some(({ act }) => act === 'summon');
  if (condition.is === 'refitted') return machines.some(({ kit }) => kit.look.refits);
  if (condition.is === 'bursting') return elementsOf(actions) > 0;
  if (condition.is !== 'status') return isOnBoard(army, condition);
  const given = new Set(actions.flatMap((action) => (action.act === 'status' ? [action.status] : [])));
  return given.has(condition.status) || (condition.status === 'freeze' && given.has('chill'));
}

/** Whether the board has the ground that a condition names, if it names any. */
function isOnBoard({ turn: { ruleset, seat } }: Army, condition: Condition): boolean {
  const { plateau } = seat.layout;
  if (condition.is === 'beside')
    return tilesOf(plateau).some(({ x, z }) => squareAt(plateau, x, z) === condition.square);
  if (condition.is !== 'on' && condition.is !== 'near') return true;
  return terrainOn(ruleset, plateau).some(({ terrain }) => terrain.id === (condition.terrain ?? terrain.id));
}
