/** From a finished match to what it adds to a player's record. */
import { packMarkOf } from '../../content/packLabels.ts';
import type { Ruleset } from '../../content/ruleset.ts';
import { recruitOf } from '../blueprint/recruits.ts';
import { scoreOf } from '../challenge/score.ts';
import { actOf, roundsOf } from '../expedition/calendar.ts';
import type { Expedition, Seat } from '../expedition/state.ts';
import { hashState } from '../hash.ts';
import { lowest } from '../lookup.ts';
import type { Match } from '../match/match.ts';
import type { Recording } from '../replay/format.ts';
import type { HallMachine, PlayerRecord, RecordedRun } from '../stored/record.ts';
import { battlesOf, boardOf, factsOf } from './facts.ts';
import { isOnLadder } from '../challenge/setup.ts';

export type RunOrigin = Pick<RecordedRun, 'id' | 'startedAt'>;

/** It follows from how the run began, so its host, its save and its replay all give the same, however it ends. */
export function originOf({ startedAt, tape: { setup } }: Recording): RunOrigin {
  return { id: hashState([startedAt, setup.options.seed, setup.seats.map(({ name }) => name)]), startedAt };
}

/** Null if it is no Expedition, or is not over. */
export function finishedExpedition(match: Match): Expedition | null {
  return match.progress.isOver && 'history' in match.view(null) ? (match.state as Expedition) : null;
}

export function earnedBy(match: Expedition, seat: Seat, origin: RunOrigin): PlayerRecord {
  const { trial, ruleset } = match;
  if (!trial) return { runs: [runOf(match, seat, origin)], trials: [] };
  if (trial.best === 0 || trial.drawn?.isDraft) return { runs: [], trials: [] };
  const pack = ruleset.packs.at(-1)?.id;
  return { runs: [], trials: [{ id: trial.id, ...(pack && { pack }), medal: trial.best }] };
}

function runOf(match: Expedition, seat: Seat, origin: RunOrigin): RecordedRun {
  const { ruleset, seed, length, step, daily, twists, results, briefing, hiddenBoss } = match;
  const won = results?.won ?? false;
  const core = results?.core === 'won';
  return {
    ...origin,
    seat: seat.index,
    ruleset: ruleset.id,
    seed,
    length,
    step,
    daily,
    twists,
    ...packMarkOf(ruleset),
    isOnLadder: isOnLadder(ruleset, match),
    players: match.seats.map(({ name }) => name),
    doctrine: seat.doctrine,
    foundry: mainFoundryOf(ruleset, seat),
    won,
    core,
    round: Math.min(match.round, roundsOf(ruleset, length)),
    score: scoreOf(ruleset, match).total,
    bosses: [...(won ? [briefing.boss] : []), ...(core && hiddenBoss ? [hiddenBoss] : [])],
    wardens: wardensBeatenBy(match, seat),
    facts: Object.fromEntries(Object.entries(factsOf(match, seat)).filter(([, count]) => count > 0)),
    machines: won && ruleset.packs.length === 0 ? machinesOf(match, seat) : [],
  };
}

/** Ranks break a tie. */
function mainFoundryOf(ruleset: Ruleset, seat: Seat): string | null {
  const board = boardOf(seat).map(({ of, level }) => ({ foundry: recruitOf(ruleset, of).foundry, level }));
  const weightOf = (id: string) =>
    board.reduce((sum, { foundry, level }) => sum + (foundry === id ? 100 + level : 0), 0);
  return lowest(board, 1, ({ foundry }) => -weightOf(foundry))[0]?.foundry ?? null;
}

function wardensBeatenBy(match: Expedition, { index }: Seat): string[] {
  return match.history
    .filter(({ seats }) => seats[index]?.challenges?.warden)
    .flatMap(
      ({ round }) => match.sites[actOf(match.ruleset, { length: match.length, round }) - 1]?.warden ?? [],
    );
}

/** The hardest hitter first. */
function machinesOf({ history }: Expedition, seat: Seat): HallMachine[] {
  const tallies = battlesOf(history, seat).flatMap(({ machines }) => machines);
  return boardOf(seat)
    .map(({ id, of, level, name, items, refits = [] }) => ({
      unit: of,
      rank: level,
      ...(name && { name }),
      items: items.map(({ part, level: grade }) => ({ part, level: grade })),
      refits,
      dealt: tallies.reduce((sum, { piece, dealt }) => sum + (piece === id ? dealt : 0), 0),
    }))
    .toSorted((a, b) => b.dealt - a.dealt);
}
