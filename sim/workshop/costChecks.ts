/** The two checks of the cost function, by play. A draw counts as half a win. */
import { content } from '../../content/index.ts';
import type { Part } from '../../content/schema/parts.ts';
import { createStream } from '../random.ts';
import { costOfArmy, type Army } from '../skirmish/army.ts';
import { fightOut } from '../skirmish/verdict.ts';
import { randomArmy } from './randomDesigns.ts';

const BUDGET = content.workshop.skirmish.costCap;
const DEARER = 1.3;

function score(seed: string, armies: [Army, Army]): number {
  const { winner } = fightOut(seed, armies);
  return winner === null ? 0.5 : 1 - winner;
}

/** 1 if a random army beats one that it costs 30% more than. */
export function dearerArmyScore(seed: string): number {
  const stream = createStream(seed, 'dearer army');
  const dearer = randomArmy(stream, BUDGET);
  return score(seed, [dearer, randomArmy(stream, costOfArmy(dearer) / DEARER)]);
}

/** 1 if a random army in which every other unit carries the part beats a random army on the same budget. */
export function partScore(seed: string, part: Part): number {
  const stream = createStream(seed, part.id);
  return score(seed, [randomArmy(stream, BUDGET, part), randomArmy(stream, BUDGET)]);
}
