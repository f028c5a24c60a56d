/** The two checks of the cost function, by play. A draw counts as half a win. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Part } from '../../content/schema/parts.ts';
import { createStream } from '../random.ts';
import { costOfArmy, type Army } from '../workshop/army.ts';
import { fightOut } from '../skirmish/verdict.ts';
import { randomArmy } from './randomDesigns.ts';

const DEARER = 1.3;

function score(ruleset: Ruleset, seed: string, armies: [Army, Army]): number {
  const { winner } = fightOut(ruleset, seed, armies);
  return winner === null ? 0.5 : 1 - winner;
}

/** 1 if a random army beats one that it costs 30% more than. */
export function dearerArmyScore(ruleset: Ruleset, seed: string): number {
  const stream = createStream(seed, 'dearer army');
  const dearer = randomArmy(ruleset, stream, ruleset.workshop.skirmish.costCap);
  return score(ruleset, seed, [dearer, randomArmy(ruleset, stream, costOfArmy(ruleset, dearer) / DEARER)]);
}

/** 1 if a random army in which every other unit carries the part beats a random army on the same budget. */
export function partScore(ruleset: Ruleset, seed: string, part: Part): number {
  const stream = createStream(seed, part.id);
  const { costCap } = ruleset.workshop.skirmish;
  return score(ruleset, seed, [
    randomArmy(ruleset, stream, costCap, part),
    randomArmy(ruleset, stream, costCap),
  ]);
}
