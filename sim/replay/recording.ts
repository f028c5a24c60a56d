/** Writes down what happens to a match. A recording is plain data, so it is saved with the run. */
import type { Ruleset } from '../../content/ruleset.ts';
import { hashState } from '../hash.ts';
import type { Match } from '../match/match.ts';
import type { Input, Setup } from '../api/input.ts';
import type { Line, Recording, Replay, Tape } from './format.ts';
import { versionOf } from './rules.ts';

export function startRecording(ruleset: Ruleset, setup: Setup, startedAt: number): Recording {
  return {
    rules: versionOf(ruleset),
    startedAt,
    tape: { setup: structuredClone(setup), ticks: 0, lines: [], checks: [] },
  };
}

/** Call it after each input that the match took, and without one after each tick. */
export function record(tape: Tape, match: Match, input?: Input): void {
  if (input) tape.lines.push(lineOf(tape.ticks, structuredClone(input)));
  else tape.ticks++;
  const { chapter } = match.progress;
  if (chapter !== tape.checks.at(-1)?.chapter) tape.checks.push({ chapter, hash: hashState(match.state) });
}

function lineOf(tick: number, input: Input): Line {
  if (input.type === 'command') return [tick, input.seat, input.command];
  const { seat, ...change } = input;
  return [tick, seat, change];
}

export function inputOf([, seat, action]: Line): Input {
  const isChange = action.type === 'handOver' || action.type === 'closeSeat';
  return isChange ? { ...action, seat } : { type: 'command', seat, command: action };
}

/** The replay so far. */
export function replayOf({ rules, startedAt, tape }: Recording, match: Match): Replay {
  const contents = { rules, startedAt, summary: match.summary(), tape, hash: hashState(match.state) };
  return { ...contents, seal: sealOf(contents) };
}

/** It does not depend on the order of keys, which an editor may change. */
export function sealOf({ rules, startedAt, summary, tape, hash }: Omit<Replay, 'seal'>): string {
  return hashState(JSON.stringify({ rules, startedAt, summary, tape, hash }, withSortedKeys));
}

export function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}
