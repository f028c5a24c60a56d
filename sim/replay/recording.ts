/** Writes down what happens to a match. A recording is plain data, so it is saved with the run. */
import type { Ruleset } from '../../content/ruleset.ts';
import { hashState } from '../hash.ts';
import type { Match } from '../match/match.ts';
import type { Command } from '../api/commands.ts';
import type { Input, Setup } from '../api/input.ts';
import { VERSION } from '../protocol/version.ts';
import { checkOf } from './checks.ts';
import type { InputLine, Recording, Replay, Tape } from './format.ts';
import { sealed } from './seal.ts';

export function startRecording(ruleset: Ruleset, setup: Setup, startedAt: number): Recording {
  return {
    rules: VERSION,
    ruleset: ruleset.id,
    startedAt,
    tape: { setup: structuredClone(setup), ticks: 0, lines: [], checks: [] },
  };
}

/** Call it after each input that the match took, and without one after each tick. */
export function record(tape: Tape, match: Match, input?: Input): void {
  if (input) tape.lines.push(lineOf(tape.ticks, structuredClone(input)));
  else tape.ticks++;
  const { chapter } = match.progress;
  if (chapter !== tape.checks.at(-1)?.chapter) tape.checks.push({ chapter, hash: checkOf(match) });
}

function lineOf(tick: number, input: Input): InputLine {
  if (input.type === 'command') return [tick, input.seat, shortened(input.command)];
  const { seat, ...change } = input;
  return [tick, seat, change];
}

function shortened(command: Command): InputLine[2] {
  if (command.type !== 'deploy') return command;
  const { piece, tile, facing } = command;
  return facing ? [piece, tile.x, tile.z, facing] : [piece, tile.x, tile.z];
}

export function inputOf([, seat, action]: InputLine): Input {
  if (Array.isArray(action)) {
    const [piece, x, z, facing] = action;
    const command: Command = { type: 'deploy', piece, tile: { x, z }, ...(facing && { facing }) };
    return { type: 'command', seat, command };
  }
  const isChange = action.type === 'handOver' || action.type === 'closeSeat';
  return isChange ? { ...action, seat } : { type: 'command', seat, command: action };
}

/** The replay so far. */
export function replayOf(recording: Recording, match: Match): Replay {
  return sealed(contentsOf(recording, match));
}

/** All that a replay's seal covers. */
export function contentsOf({ rules, ruleset, startedAt, tape }: Recording, match: Match) {
  const [summary, lastCheck, hash] = [match.summary(), checkOf(match), hashState(match.state)];
  return { rules, ruleset, startedAt, summary, tape, lastCheck, hash };
}
