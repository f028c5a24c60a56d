/** Looks for an army of one design that sweeps the Skirmish ladder, by hill climbing. The computer gives both sides' orders. */
import type { Ruleset } from '../../content/ruleset.ts';
import { bestOf } from '../bots/best.ts';
import { at } from '../lookup.ts';
import { createStream, shuffled, type Stream } from '../random.ts';
import { builtInArmy, costsOfUnits, type Army } from '../workshop/army.ts';
import { armyOf, changed, fittingsOf, type OneDesign } from './oneDesignArmies.ts';
import { fightWithOrders } from './orderedFight.ts';
import { randomDesign } from './randomDesigns.ts';

export interface LadderEffort {
  /** Designs to start from: this many random ones, and as many of the ladder's own. */
  starts: number;
  /** Each generation has new maps, on which it tries so many changes to the best so far. */
  generations: number;
  changes: number;
  /** The fresh maps on which the find then fights each army. It has beaten one if it wins on most of them. */
  maps: number;
}

const USUAL_EFFORT: LadderEffort = { starts: 8, generations: 30, changes: 40, maps: 5 };

/** A change is given up once it is this far behind its parent, and kept if it ends this far ahead. */
const GIVE_UP = 0.1;
const LEAST_GAIN = 0.1;

export interface LadderFind extends OneDesign {
  seed: string;
  copies: number;
  /** The ids of the built-in armies that it beat, and of the others. */
  beaten: string[];
  unbeaten: string[];
  fights: number;
}

interface Bout {
  rival: Army;
  seed: string;
  /** Of the best army so far. */
  margin: number;
}

export function searchLadder(ruleset: Ruleset, seed: string, effort = USUAL_EFFORT): LadderFind {
  const stream = createStream(seed, 'ladder search');
  const rivals = ruleset.armies.all.map((army) => builtInArmy(army));
  const known = rivals.flatMap(({ units }) => units.flatMap(({ blueprint }) => fittingsOf(blueprint)));
  let fights = 0;
  const marginOf = (army: Army, rival: Army, map: string) => {
    fights++;
    return marginAgainst(ruleset, map, army, rival);
  };
  const boutsOf = (design: OneDesign, maps: string): Bout[] => {
    const army = armyOf(ruleset, design);
    return rivals.map((rival) => {
      const map = `${seed}/${maps}/${rival.name}`;
      return { rival, seed: map, margin: marginOf(army, rival, map) };
    });
  };
  /** Null unless it does better. The closest bouts come first, since they tell most. */
  const improved = (design: OneDesign, bouts: Bout[]): Bout[] | null => {
    const army = armyOf(ruleset, design);
    const fought: Bout[] = [];
    let gain = 0;
    for (const bout of bouts.toSorted((a, b) => Math.abs(a.margin) - Math.abs(b.margin))) {
      const margin = marginOf(army, bout.rival, bout.seed);
      gain += margin - bout.margin;
      if (gain < -GIVE_UP) return null;
      fought.push({ ...bout, margin });
    }
    return gain >= LEAST_GAIN ? fought : null;
  };

  const starts = startsOf(ruleset, stream, rivals, effort.starts);
  const totalOf = (design: OneDesign) =>
    boutsOf(design, 'start').reduce((sum, { margin }) => sum + margin, 0);
  let best = bestOf(starts, totalOf) ?? at(starts, 0);
  for (let generation = 0; generation < effort.generations; generation++) {
    let bouts = boutsOf(best, `generation ${generation}`);
    for (let change = 0; change < effort.changes; change++) {
      const design = changed(ruleset, stream, best, known);
      const better = improved(design, bouts);
      if (better) [best, bouts] = [design, better];
    }
  }

  const measured = Array.from({ length: effort.maps }, (_, map) => boutsOf(best, `measuring ${map}`)).flat();
  const isBeaten = (rival: Army) =>
    2 * measured.filter((bout) => bout.rival === rival && bout.margin > 0).length > effort.maps;
  return {
    ...best,
    seed,
    copies: armyOf(ruleset, best).units.length,
    beaten: rivals.filter(isBeaten).map(({ name }) => name),
    unbeaten: rivals.filter((rival) => !isBeaten(rival)).map(({ name }) => name),
    fights,
  };
}

function startsOf(ruleset: Ruleset, stream: Stream, rivals: Army[], count: number): OneDesign[] {
  const own = shuffled(
    stream,
    rivals.slice(rivals.length >> 1).flatMap(({ units }) => units),
  ).slice(0, count);
  const random = Array.from({ length: count }, () => randomDesign(ruleset, stream));
  return [...own, ...random].map(({ blueprint }) => ({ blueprint, formation: 'line' }));
}

/** Above 0 for a win. A half is for the verdict, and up to as much again for the share of the winner that stands. */
function marginAgainst(ruleset: Ruleset, seed: string, army: Army, rival: Army): number {
  const armies = [army, rival] as const;
  if (army.units.length === 0) return -1;
  const { winner, sides } = fightWithOrders(ruleset, seed, armies);
  if (winner === null) return 0;
  const shareOf = (side: 0 | 1) =>
    sides[side].cost / costsOfUnits(ruleset, armies[side]).reduce((sum, { alone }) => sum + alone, 0);
  const lead = shareOf(winner) - shareOf(winner === 0 ? 1 : 0) / 2;
  return ((winner === 0 ? 1 : -1) * (1 + lead)) / 2;
}
