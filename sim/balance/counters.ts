/** What a family's waves cost a random army, and its twins with and without the family's answers. */
import type { Ruleset } from '../../content/ruleset.ts';
import { createStream } from '../random.ts';
import { ARMY_SIZES, randomArmy, withAnswers, withoutAnswers, type RandomArmy } from './randomArmies.ts';
import { costOfWave } from './waveCost.ts';

export interface LifeLost {
  withAnswers: number;
  withoutAnswers: number;
}

/** A wave's mean, over one wave for each size of army. */
export function lifeLostTo(ruleset: Ruleset, seed: string, family: string): LifeLost {
  const { question } = ruleset.families.get(family);
  const lost = { withAnswers: 0, withoutAnswers: 0 };
  for (const size of ARMY_SIZES) {
    const trial = `${seed}/${size.round}`;
    const stream = createStream(trial, 'counters');
    const army = randomArmy(ruleset, stream, size);
    const lostBy = (twin: RandomArmy) => costOfWave(ruleset, trial, family, twin) / ARMY_SIZES.length;
    lost.withAnswers += lostBy(withAnswers(ruleset, stream, army, question));
    lost.withoutAnswers += lostBy(withoutAnswers(ruleset, stream, army, question));
  }
  return lost;
}

export function meanOf(trials: LifeLost[]): LifeLost | null {
  if (trials.length === 0) return null;
  const mean = (army: keyof LifeLost) => trials.reduce((sum, trial) => sum + trial[army], 0) / trials.length;
  return { withAnswers: mean('withAnswers'), withoutAnswers: mean('withoutAnswers') };
}

/** Of the sums and not of each seed, on which either army may lose nothing. */
export function ratioOf(lost: LifeLost): number {
  return lost.withAnswers === lost.withoutAnswers ? 1 : lost.withAnswers / lost.withoutAnswers;
}
