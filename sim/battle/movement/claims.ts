/** Who gets which tile. Every step, push, jump and summon is a claim, and all are settled together. */
import { objectionTo, type Arrival } from '../../board/layout.ts';
import { indexOf } from '../../board/plateau.ts';
import { sameTile, type Tile } from '../../board/tile.ts';
import { below } from '../../random.ts';
import { releaseBlocks } from './blocking.ts';
import { centreOf } from './distance.ts';
import { enter } from '../units/entering.ts';
import { changeTile } from './nearby.ts';
import type { Field, Unit } from '../state.ts';
import { type Claim, type Tick } from '../tick.ts';
import { enlistedOn, isStanding, moverOf } from '../units/units.ts';
import { COSTS, spend } from '../work.ts';

/** After a clash, units wait for up to this long, so that two foes do not bid for one tile for ever. */
const LONGEST_BACK_OFF = 12;

export function isHeld(field: Field, tile: Tile): boolean {
  return field.holders[indexOf(field.layout.plateau, tile)] !== 0;
}

/** Which tiles a unit may bid for. It knows its own side's bids, and not the foe's. */
export function claimableBy(tick: Tick, unit: Unit, arrival: Arrival): (tile: Tile) => boolean {
  const mover = moverOf(unit.kit, unit.seat);
  const isTaken = (tile: Tile) =>
    unit.holdsTile &&
    (isHeld(tick.field, tile) ||
      tick.claims.some(
        (claim) => claim.unit.side === unit.side && claim.unit.holdsTile && sameTile(claim.tile, tile),
      ));
  return (tile) => {
    spend(tick, COSTS.tile);
    return objectionTo(tick.field.layout, mover, tile, arrival, isTaken) === null;
  };
}

export function mayClaim(tick: Tick, unit: Unit, tile: Tile, arrival: Arrival): boolean {
  return claimableBy(tick, unit, arrival)(tile);
}

/** A unit makes one move a tick: being thrown overrules a step, and otherwise the first stands. */
export function claim(tick: Tick, bid: Claim): void {
  // An arrival, and the death that may follow it, each have the index made again.
  spend(
    tick,
    bid.how === 'enter' ? COSTS.arrival + 2 * enlistedOn(tick.field) : tick.unitIndex.standing.length,
  );
  const earlier = tick.claims.findIndex(({ unit }) => unit === bid.unit);
  if (earlier < 0) tick.claims.push(bid);
  else if (tick.claims[earlier]?.how === 'step') tick.claims[earlier] = bid;
}

export function settleClaims(tick: Tick): void {
  const claims = tick.claims.splice(0).filter(({ unit, how }) => how === 'enter' || isStanding(unit));
  for (const bid of claims) {
    const { unit, tile } = bid;
    const isContested =
      unit.holdsTile &&
      claims.some(
        (rival) => rival.unit.side !== unit.side && rival.unit.holdsTile && sameTile(rival.tile, tile),
      );
    if (isContested) backOff(tick, unit);
    else grant(tick, bid);
  }
}

function backOff(tick: Tick, unit: Unit): void {
  const draw = below(tick.field.teams[unit.side].stream, LONGEST_BACK_OFF);
  unit.restsUntil = tick.now + ((draw + unit.health) % LONGEST_BACK_OFF);
}

function grant(tick: Tick, { unit, tile, how, facing, depth }: Claim): void {
  const { field } = tick;
  if (how === 'enter') return enter(tick, unit, tile, depth);
  if (unit.holdsTile) {
    field.holders[indexOf(tick.plateau, unit.tile)] = 0;
    field.holders[indexOf(tick.plateau, tile)] = unit.id;
  }
  releaseBlocks(tick, unit);
  changeTile(tick, unit, tile);
  unit.facing = facing;
  unit.waypoint = centreOf(tile);
  field.stirredAt = tick.now;
  if (how === 'step') return;
  field.events.push({ tick: tick.now, type: 'displace', unit: unit.id, how, x: unit.x, z: unit.z });
  unit.x = unit.waypoint.x;
  unit.z = unit.waypoint.z;
  if (unit.march) unit.march.isHalted = false;
  if (how === 'jump') unit.post = tile;
}
