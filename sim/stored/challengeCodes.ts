/**
 * A challenge code: a run's setup, and the score to beat. Its bytes are a version, the step, the length, the seats, the
 * score in three, a mark of the rules in two, the number of twists, a mark of each in two, and then the seed in UTF-8.
 */
import { strFromU8, strToU8 } from 'fflate';
import type { Ruleset } from '../../content/ruleset.ts';
import type { RunChoices } from '../api/options.ts';
import type { RunSetup } from '../api/runSetup.ts';
import { hashNumber } from '../hash.ts';
import { holdsCodeStart, readCode, writeCode, type CodeFailure } from './codeText.ts';
import { holdsCode } from './sharing.ts';
import { LIMITS } from '../validation/limits.ts';
import { seedSchema } from '../validation/typedText.ts';
import { atStep, STEPS } from '../challenge/steps.ts';

const PREFIX = 'CLIMB';
const VERSION = 1;
/** By their place here, which must never change. */
const LENGTHS = ['full', 'short'];

export interface Challenge {
  choices: RunChoices & { step: number; twists: string[]; scoreToBeat: number };
  /** Of the run that set the score. */
  seats: number;
  /** It was made under other rules, so its seed may give another run. */
  isFromOtherRules: boolean;
}

export type ChallengeFailure = CodeFailure | { why: 'newerCode' | 'unknownTwist' | 'workshopCode' };

/** Two bytes that stand for an id or a hash. No two twists may have the same. */
function markOf(text: string): number {
  return hashNumber(text) & 0xff_ff;
}

function bytesOf(value: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => (value >> (8 * (count - 1 - index))) & 0xff);
}

export function toChallengeCode(
  ruleset: Ruleset,
  { seed, step, length, twists, seats }: RunSetup & { seats: unknown[] },
  score: number,
): string {
  const bytes = [
    VERSION,
    step,
    LENGTHS.indexOf(length),
    seats.length,
    ...bytesOf(Math.min(score, LIMITS.score), 3),
    ...bytesOf(markOf(ruleset.hashes.rules), 2),
    twists.length,
    ...twists.flatMap((id) => bytesOf(markOf(id), 2)),
    ...strToU8(seed),
  ];
  return writeCode(PREFIX, Uint8Array.from(bytes));
}

export function fromChallengeCode(ruleset: Ruleset, pasted: string): Challenge | ChallengeFailure {
  const read = readCode(PREFIX, pasted);
  if (!('why' in read)) return fromBytes(ruleset, [...read]);
  if (read.why === 'codeTooLong' || holdsCodeStart(PREFIX, pasted)) return read;
  // The prefix is a word too, and may stand in a sentence that holds no code.
  return { why: holdsCode(pasted) ? 'workshopCode' : 'noCode' };
}

function fromBytes(ruleset: Ruleset, bytes: number[]): Challenge | ChallengeFailure {
  const take = (count: number) => bytes.splice(0, count).reduce((value, byte) => value * 256 + byte, 0);
  const version = take(1);
  if (version > VERSION) return { why: 'newerCode' };
  const [step, length, seats] = [take(1), LENGTHS[take(1)], take(1)];
  const [scoreToBeat, rules] = [take(3), take(2)];
  const marks = Array.from({ length: take(1) }, () => take(2));
  const seed = seedSchema.safeParse(strFromU8(Uint8Array.from(bytes))).data;

  const isInLimits = seats <= LIMITS.seats && scoreToBeat <= LIMITS.score && marks.length <= LIMITS.twists;
  if (version !== VERSION || !STEPS.includes(step) || !length || !seats || !seed || !isInLimits)
    return { why: 'brokenCode' };
  const twists = marks.flatMap((mark) => ruleset.twists.all.find(({ id }) => markOf(id) === mark)?.id ?? []);
  if (twists.length < marks.length) return { why: 'unknownTwist' };
  return {
    choices: { seed, ...atStep(step), length, twists, scoreToBeat },
    seats,
    isFromOtherRules: rules !== markOf(ruleset.hashes.rules),
  };
}
