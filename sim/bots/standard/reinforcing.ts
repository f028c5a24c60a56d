/** Which machine the bot keeps ready for a teammate, and when it sends it early. */
import type { Command } from '../../api/commands.ts';
import type { Frame } from '../../battle/view/frame.ts';
import { sameTile, stepsBetween } from '../../board/tile.ts';
import { fieldedOf, pieceOnTile } from '../../expedition/pieces/holdings.ts';
import { RESERVE_ORDER_POINTS } from '../../battle/orders/callReserve.ts';
import { isRanged } from '../../blueprint/kit.ts';
import { kitOfPiece } from '../../expedition/queries/looks.ts';
import { isTeamRound } from '../../expedition/team/trades.ts';
import { at } from '../../lookup.ts';
import { bestOf } from '../best.ts';
import type { Turn } from '../bot.ts';
import { foesInWave, matchupOf } from './matchup.ts';
import { powerOf, profileOf } from './profile.ts';
import { survey, type Stance } from './survey.ts';

/** It arrives late, when the Rust has come this near to the beacon. */
const LINE = 2;
/** It goes early once the teammate has this many times as much Rust left. */
const IMBALANCE = 2.5;
/** A gun helps from the moment that it lands. */
const GUN_WORTH = 1.5;

/** For a teammate who has asked for help with their wave, or else for the next one round the table. */
export function* nameReserve({ ruleset, view, seat }: Turn): Generator<void, Command | null> {
  if (!ruleset.expedition.teamwork.reserves || !isTeamRound(ruleset, view)) return null;
  const others = [...view.seats.slice(seat.seat + 1), ...view.seats.slice(0, seat.seat)].filter(
    ({ closed }) => !closed,
  );
  const teammate =
    others.find((other) => view.trades.some(({ from, to }) => from === other.seat && to === null)) ??
    at(others, 0);
  const foes = foesInWave(ruleset, teammate.wave);
  const unit = bestOf(
    fieldedOf(seat.pieces).filter(({ of }) => !profileOf(ruleset, of).unarmed),
    (each) => {
      const kit = kitOfPiece(ruleset, each);
      return (
        powerOf(ruleset, each) *
        matchupOf(ruleset, kit, foes) *
        (kit.base.block < 2 && isRanged(kit) ? GUN_WORTH : 1)
      );
    },
  );
  if (!unit) return null;

  const { machines } = yield* survey(ruleset, { ...teammate, pieces: [unit] });
  const worthOf = ({ tile, covered }: Stance) =>
    covered.reduce((sum, { column, stepsLeft }) => sum + column.share / (2 + Math.abs(stepsLeft - LINE)), 0) -
    stepsBetween(tile, at(teammate.layout.beacons, 0)) / 1000;
  const free = at(machines, 0).stances.filter(({ tile }) => !pieceOnTile(teammate.pieces, tile));
  const stance = bestOf(free, worthOf);
  if (!stance) return null;
  const { reserve } = seat;
  const present = free.find(
    ({ tile, facing }) => reserve && sameTile(tile, reserve.tile) && facing === reserve.facing,
  );
  const isGoodEnough = present && worthOf(present) >= 0.8 * worthOf(stance);
  if (isGoodEnough && reserve?.piece === unit.id && reserve.seat === teammate.seat) return null;
  const { tile, facing } = stance;
  return {
    type: 'setReserve',
    piece: unit.id,
    seat: teammate.seat,
    tile,
    ...(facing !== 'east' && { facing }),
  };
}

/** From a look at both fields. */
export function shouldSendReserve(seat: number, piece: number, own: Frame, teammate: () => Frame): boolean {
  const force = own.forces.find((each) => each.seat === seat);
  const isUp = own.units.some((unit) => unit.piece === piece && !unit.wreck);
  if (!force?.canSendReserve || force.commandPoints < RESERVE_ORDER_POINTS || !isUp || own.waiting > 0)
    return false;
  return rustLeftIn(teammate()) > IMBALANCE * rustLeftIn(own);
}

function rustLeftIn({ units }: Frame): number {
  return units.reduce((sum, { side, health }) => sum + (side === 1 ? health : 0), 0);
}
