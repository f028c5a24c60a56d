import type { Ruleset } from '../../../content/ruleset.ts';
import { isRanged, type Kit } from '../../blueprint/kit.ts';
import { finalStats } from '../../blueprint/stats.ts';
import type { Mover } from '../../board/layout.ts';
import { squareAt, type Plateau } from '../../board/plateau.ts';
import type { Facing, Side, Tile } from '../../board/tile.ts';
import { FOREVER, percentOf, TILE } from '../../measures.ts';
import type { Tally } from '../outcome/outcome.ts';
import type { Field, Force, March, Unit } from '../state.ts';
import { triggerBit } from '../effects/triggerIndex.ts';

export interface Posting {
  side: Side;
  seat: number;
  tile: Tile;
  facing: Facing;
  march: March | null;
}

/** A unit that has no id yet and is on no team: see `enlist`. */
export function createUnit(ruleset: Ruleset, kit: Kit, { side, seat, tile, facing, march }: Posting): Unit {
  const stats = finalStats(ruleset, kit, march ? [...kit.modifiers, ...march.growth] : kit.modifiers);
  return {
    id: 0,
    side,
    seat,
    piece: 0,
    summoner: 0,
    kit,
    state: 'gone',
    activity: 'waiting',
    x: tile.x * TILE,
    z: tile.z * TILE,
    tile,
    holdsTile: !march && kit.brain.movement !== 'shadow',
    facing,
    waypoint: { x: tile.x * TILE, z: tile.z * TILE },
    post: tile,
    isOrdered: false,
    restsUntil: 0,
    march,
    blocker: 0,
    blocking: 0,
    stats,
    isStale: false,
    modifiers: [],
    statuses: [],
    statusBits: 0,
    nextExpiry: FOREVER,
    helpless: null,
    bar: 0,
    health: stats.health,
    shield: 0,
    charge: startingCharge(ruleset, stats.capacity),
    isBrownedOut: false,
    gauges: emptyGauges(),
    burst: null,
    lostAttacks: 0,
    target: 0,
    guns: kit.weapons.map(() => ({ readyAt: 0, shots: 0 })),
    firedAt: 0,
    windUp: null,
    skillReadyAt: 0,
    channel: null,
    uses: kit.rules.map(() => ({ occasions: 0, fired: 0, readyAt: 0 })),
    triggerBits: kit.rules.reduce((bits, { effect }) => bits | triggerBit(effect.on), 0),
    phase: 0,
    rounds: 0,
    capture: null,
    leavesAt: FOREVER,
    doom: null,
    wreck: null,
    lives: 0,
    deaths: 0,
    tally: emptyTally(),
  };
}

export function startingCharge(ruleset: Ruleset, capacity: number): number {
  return percentOf(capacity, ruleset.battle.charge.startPercent);
}

export function emptyGauges(): Unit['gauges'] {
  return { shock: 0, corrosion: 0, burn: 0, decay: 0 };
}

export function emptyTally(): Tally {
  return { dealt: 0, taken: 0, repaired: 0, kills: 0, casts: 0, brownOutTicks: 0 };
}

export function emptyGains(): Force['gains'] {
  return { credits: 0, layers: {}, bounties: [], elites: [] };
}

/** Ids count up per side: odd for the first, even for the second. */
export function enlist(field: Field, unit: Unit): void {
  const { units } = field.teams[unit.side];
  unit.id = units.length * 2 + unit.side + 1;
  units.push(unit);
}

export function unitById(field: Field, id: number): Unit | null {
  return id > 0 ? (field.teams[id % 2 === 1 ? 0 : 1].units[(id - 1) >> 1] ?? null) : null;
}

export function standingById(field: Field, id: number): Unit | null {
  const unit = unitById(field, id);
  return unit?.state === 'standing' ? unit : null;
}

export function allUnits(field: Field): Unit[] {
  return field.teams.flatMap((team) => team.units);
}

/** The Rust has no force: its `seat` says whose enemy it is. A teammate's reserve brings its own. */
export function forceOf(field: Field, unit: Unit): Force | null {
  const visit = field.visits?.find((each) => each.unit === unit.id || each.unit === unit.summoner);
  return visit?.force ?? forceOfSeat(field, unit);
}

export function forceOfSeat(field: Field, unit: Unit): Force | null {
  return field.forces.find(({ seat, side }) => seat === unit.seat && side === unit.side) ?? null;
}

export function isSkirmish(field: Field): boolean {
  return field.layout.beacons.length === 0;
}

export function isStanding(unit: Unit): boolean {
  return unit.state === 'standing';
}

export function isBoss(unit: Unit): boolean {
  return unit.kit.look.kind === 'boss';
}

/** Neither can be moved, taken off the field or held for long, and no share of its health is an instant win. */
export function isBossOrWarden({ kit: { look } }: Unit): boolean {
  return look.kind === 'boss' || look.role === 'warden';
}

export function isFlying(unit: Unit): boolean {
  return unit.kit.locomotion === 'flyer';
}

export function isPerched(plateau: Plateau, unit: Unit): boolean {
  return !isFlying(unit) && squareAt(plateau, unit.tile.x, unit.tile.z) === 'perch';
}

export function moverOf(kit: Kit, seat: number): Mover {
  return { seat, locomotion: kit.locomotion, ranged: isRanged(kit) };
}

/** What a share of a unit's health is taken from. A boss counts for less than its bar. */
export function healthBasis(ruleset: Ruleset, unit: Unit): number {
  return isBossOrWarden(unit) ? Math.min(unit.stats.health, ruleset.battle.bossHealthCap) : unit.stats.health;
}

/** Rounds up, so that what is alive never reads as 0. */
export function thousandths(value: number, most: number): number {
  return most === 0 ? 0 : Math.ceil((value * 1000) / most);
}

export function isOnField(unit: Unit): boolean {
  return unit.state === 'standing' || unit.state === 'wreck';
}

/** How much of the field's limit a side takes. A wreck counts, since it may stand up again. */
export function headcountOf(field: Field, side: Side): number {
  return field.teams[side].units.filter(isOnField).length;
}

/** Everyone who has ever been on it. */
export function enlistedOn({ teams }: Field): number {
  return teams[0].units.length + teams[1].units.length;
}
