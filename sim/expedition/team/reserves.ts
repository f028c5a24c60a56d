/** Naming the machine that goes to a teammate's field. The battle's part is in `sim/battle/units/reserves.ts`. */
import type { Reserve } from '../../api/teamwork.ts';
import type { Refusal } from '../../validation/refusal.ts';
import { fieldedOf, findUnit } from '../pieces/holdings.ts';
import { objectionToStanding } from '../queries/deployment.ts';
import type { Expedition, Seat } from '../state.ts';
import { teammateOf } from './teammates.ts';
import { isTeamRound } from './trades.ts';

/** It stays set from round to round, and counts whenever it can be sent. */
export function reserveOf(match: Expedition, seat: Seat): Reserve | null {
  return seat.reserve && !objectionTo(match, seat, seat.reserve) ? seat.reserve : null;
}

export function setReserve(match: Expedition, seat: Seat, reserve: Reserve | null): Refusal | null {
  const refusal = reserve && objectionTo(match, seat, reserve);
  if (!refusal) seat.reserve = reserve;
  return refusal;
}

function objectionTo(match: Expedition, seat: Seat, reserve: Reserve): Refusal | null {
  const { ruleset } = match;
  if (!ruleset.expedition.teamwork.reserves || !isTeamRound(ruleset, match)) return { code: 'noReserves' };
  const teammate = teammateOf(match, seat, reserve.seat);
  if (!teammate) return { code: 'noSuchTeammate' };
  const unit = findUnit(fieldedOf(seat.pieces), reserve.piece);
  if (!unit) return { code: 'noReserve' };
  const code = objectionToStanding(ruleset, teammate.layout, unit, reserve.tile);
  return code && { code };
}
