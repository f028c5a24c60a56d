/** The daily run follows from its date alone, so that everyone meets the same one with no server between them. */
import type { Ruleset } from '../../content/ruleset.ts';
import { createStream, shuffled } from '../random.ts';
import { LIMITS } from '../validation/limits.ts';
import { atStep } from './steps.ts';

/** Its twists hold at least one of each temper. */
export function dailyOptions(ruleset: Ruleset, date: string) {
  const seed = `daily-${date}`;
  const deck = shuffled(createStream(seed, 'twists'), ruleset.twists.all);
  const oneOfEach = ['kind', 'cruel'].flatMap((wanted) => deck.find(({ temper }) => temper === wanted) ?? []);
  const twists = [...new Set([...oneOfEach, ...deck])].slice(0, LIMITS.twists).map(({ id }) => id);
  const { step, length } = ruleset.challenge.daily;
  return { daily: date, seed, ...atStep(step), length, twists };
}
