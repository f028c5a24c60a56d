/**
 * What a replay is checked by: results that a player can observe. Every field is listed, so the state and the views
 * may change their shape. Stored replays hold hashes of these lists, so a change to one is a new format.
 */
import type { Piece, RoundRecord, SeatView } from '../api/expeditionView.ts';
import type { SkirmishSeatView, SkirmishReport } from '../api/skirmishView.ts';
import { outcomeOf } from '../battle/outcome/buildOutcome.ts';
import type { BattleOutcome, Leak, MachineOutcome, Tally } from '../battle/outcome/outcome.ts';
import { signingOf } from '../blueprint/recruits.ts';
import { hashState } from '../hash.ts';
import type { Match, MatchView } from '../match/match.ts';
import type { Summary } from '../match/summarySchema.ts';

export function checkOf(match: Match): string {
  const battle = match.battle && battleFields(outcomeOf(match.battle.state));
  return hashState([viewFields(match.view(null)), battle]);
}

/** The first round that two summaries disagree about. Null if they agree. */
export function firstDifferentRound(played: Summary, recorded: Summary): number | null {
  const agrees = (summary: Summary, fieldsOf: (summary: Summary) => unknown) =>
    JSON.stringify(fieldsOf(summary)) === JSON.stringify(fieldsOf(recorded));
  if (agrees(played, summaryFields) || agrees(withSignatureNames(played), summaryFields)) return null;
  for (let round = 1; round < played.round; round++)
    if (!agrees(played, ({ seats }) => seats.map(({ rounds }) => roundsFields(rounds, round)))) return round;
  return played.round;
}

/** Release 0.1.0 listed a signature machine by its name, where later games list its id. */
function withSignatureNames(summary: Summary): Summary {
  const seats = summary.seats.map((seat) => ({
    ...seat,
    lineUp: seat.lineUp.map(({ unit, rank }) => ({ unit: signingOf(unit)?.name ?? unit, rank })),
  }));
  return { ...summary, seats };
}

function summaryFields({ mode, difficulty, seed, outcome, round, seats }: Summary) {
  const bySeat = seats.map(({ wins, lineUp, rounds }) => [
    wins,
    lineUp.map(({ unit, rank }) => [unit, rank]),
    roundsFields(rounds),
  ]);
  return [mode, difficulty, seed, outcome, round, bySeat];
}

function roundsFields(rounds: Summary['seats'][number]['rounds'], upTo = Infinity) {
  return rounds
    .filter(({ round }) => round <= upTo)
    .map(({ round, life, lost, dealt }) => [round, life, lost, dealt]);
}

function viewFields(view: MatchView) {
  if ('bout' in view) return [view.seats.map(skirmishSeatFields), view.report && reportFields(view.report)];
  const lastRound = view.history.at(-1);
  return [view.seats.map(seatFields), lastRound ? recordFields(lastRound) : null, view.results?.won ?? null];
}

function seatFields({ life, credits, pieces, rack }: SeatView) {
  return [life, credits, pieces.map(pieceFields), ...rack.map(({ id, of }) => [id, of])];
}

function skirmishSeatFields({ wins, pieces }: SkirmishSeatView) {
  return [wins, pieces.map(pieceFields)];
}

function pieceFields(piece: Piece) {
  const { id, of, level, place } = piece;
  const where = place.on === 'board' ? [place.tile.x, place.tile.z, place.facing] : [place.on, place.slot];
  const items = piece.kind === 'unit' ? piece.items.map((item) => [item.part, item.level]) : [];
  const refits = piece.kind === 'unit' ? (piece.refits ?? []) : [];
  return [id, of, level, where, items, ...refits.map(({ part, slot }) => [part, slot])];
}

function recordFields({ seats }: RoundRecord) {
  return seats.map(({ lost, earned, machines, commander, leaks }) => [
    lost,
    earned,
    machines.map(machineFields),
    commander && tallyFields(commander),
    leaks.map(leakFields),
  ]);
}

function reportFields({ verdict: { winner, by, ticks }, machines }: SkirmishReport) {
  return [winner, by, ticks, machines.map((side) => side.map(machineFields))];
}

function battleFields({ ticks, fields }: BattleOutcome) {
  const byField = fields.map(({ forces, leaks }) => [
    forces.map(({ machines, commander }) => [machines.map(machineFields), tallyFields(commander)]),
    leaks.map(leakFields),
  ]);
  return [ticks, byField];
}

function machineFields(machine: MachineOutcome) {
  return [machine.piece, machine.health, tallyFields(machine)];
}

function tallyFields({ dealt, taken, repaired, kills, casts, brownOutTicks }: Tally) {
  return [dealt, taken, repaired, kills, casts, brownOutTicks];
}

function leakFields({ enemy, tick, life }: Leak) {
  return [enemy, tick, life];
}
