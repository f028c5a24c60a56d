/** Plays a tape again. Nothing of it is shown until all of it has come out as it was recorded. */
import { z } from 'zod';
import type { Ruleset } from '../../content/ruleset.ts';
import { outcomeOf } from '../battle/outcome/buildOutcome.ts';
import { at } from '../lookup.ts';
import type { Match, MatchView } from '../match/match.ts';
import { MODES } from '../match/modes.ts';
import { toTicks } from '../measures.ts';
import { check } from '../validation/check.ts';
import { LIMITS } from '../validation/limits.ts';
import { recordingSchema, type Replay, type Tape } from './format.ts';
import type { BattleList, PlaybackMatch, RecordedBattle } from './battleList.ts';
import { checkOf, firstDifferentRound } from './checks.ts';
import { failure, unreadable, type Attempt } from './reading.ts';
import { inputOf } from './recording.ts';

/** How far into a tape a match is. */
interface Position {
  tick: number;
  line: number;
}

/** Where a battle begins. */
interface BattleStart extends Position {
  state: unknown;
}

const SECONDS_PER_HOUR = 3600;

/** It counts the lines without reading them. */
const overlongSchema = z.object({ lines: z.array(z.unknown()).min(LIMITS.replayCommands + 1) });

/** `ruleset` is the one that the replay names: see `rulesetOf`. */
export function verifyReplay(
  ruleset: Ruleset,
  replay: Replay,
): Attempt<{ battleList: BattleList; ending: Match }> {
  if (overlongSchema.safeParse(replay.tape).success)
    return failure('tooManyCommands', { limit: LIMITS.replayCommands });
  const reading = check(recordingSchema, replay, 'documentDamaged');
  if (!reading.ok) return unreadable(reading.refusal);
  const { tape } = reading.data;
  if (tape.ticks > toTicks(LIMITS.replayHours * SECONDS_PER_HOUR))
    return failure('tooLong', { limit: LIMITS.replayHours });

  const seen: Playthrough = { round: 1, battles: [], battleStarts: [] };
  try {
    const match = playThrough(ruleset, tape, seen);
    if (match && passes(match, replay.lastCheck)) {
      const round = firstDifferentRound(match.summary(), replay.summary);
      if (round !== null) return failure('diverged', { round });
      return { ok: true, battleList: battleListOf(ruleset, tape, seen), ending: match };
    }
  } catch {
    // A tape that its ruleset cannot even run, such as one that names an unknown doctrine, has diverged too.
  }
  return failure('diverged', { round: seen.round });
}

interface Playthrough {
  round: number;
  battles: RecordedBattle[];
  battleStarts: BattleStart[];
}

/** Gives the match at its end, or null as soon as the match departs from the tape. */
function playThrough(ruleset: Ruleset, tape: Tape, seen: Playthrough): Match | null {
  const match = MODES[tape.setup.options.mode].start(ruleset, structuredClone(tape.setup));
  const position = { tick: 0, line: 0 };
  let checked = 0;
  let running: { battle: NonNullable<Match['battle']>; round: number; kind: RecordedBattle['kind'] } | null =
    null;
  const endBattle = () => {
    if (!running) return;
    const { round, kind, battle } = running;
    const settled = settlementsOf(match.view(null), running);
    seen.battles.push({ round, kind, outcome: outcomeOf(battle.state), settled });
  };

  while (position.tick < tape.ticks || position.line < tape.lines.length) {
    if (!step(match, tape, position)) return null;
    const { chapter, round } = match.progress;
    if (chapter === tape.checks[checked - 1]?.chapter) continue;
    const recorded = tape.checks[checked++];
    if (chapter !== recorded?.chapter || !passes(match, recorded.hash)) return null;
    seen.round = round;
    endBattle();
    const { battle } = match;
    running = battle && { battle, round, kind: match.view(null).battle?.kind ?? 'wave' };
    if (battle) seen.battleStarts.push({ ...position, state: structuredClone(match.state) });
  }
  endBattle();
  return checked === tape.checks.length ? match : null;
}

function settlementsOf(view: MatchView, { round, kind }: Pick<RecordedBattle, 'round' | 'kind'>) {
  if (!('history' in view)) return undefined;
  const record = view.history.find((each) => each.round === round && each.kind === kind);
  return record?.seats.map(({ challenges, salvage, help }) => ({ challenges, salvage, help }));
}

function passes(match: Match, recorded: string | null): boolean {
  return recorded === null || recorded === checkOf(match);
}

/** The next input, or else the next tick. False if a host could not have recorded it. */
function step(match: Match, tape: Tape, position: Position): boolean {
  const line = tape.lines[position.line];
  if (line?.[0] === position.tick) {
    position.line++;
    return match.apply(structuredClone(inputOf(line))) === null;
  }
  if (match.pace === 0 || position.tick >= tape.ticks) return false;
  match.advance();
  position.tick++;
  return true;
}

function battleListOf(ruleset: Ruleset, tape: Tape, { battles, battleStarts }: Playthrough): BattleList {
  const matchAtStartOf = (battleIndex: number): PlaybackMatch => {
    const { state, ...position } = at(battleStarts, battleIndex);
    const match = MODES[tape.setup.options.mode].restoreUnchecked(ruleset, structuredClone(state));
    const advance = () => {
      const { tick } = position;
      while (position.tick === tick)
        if (!step(match, tape, position)) throw new Error('The tape has run out');
    };
    return { ...match, advance };
  };
  return { battles, matchAtStartOf };
}
