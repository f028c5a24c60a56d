/** Armies of one design, as many copies as the caps allow, and small changes to them. */
import type { Ruleset } from '../../content/ruleset.ts';
import { SLOT_KINDS, type Blueprint, type Fitting, type Part } from '../../content/schema/parts.ts';
import type { Level } from '../../content/schema/terms.ts';
import type { Tile } from '../board/tile.ts';
import { at } from '../lookup.ts';
import { below, chance, type Stream } from '../random.ts';
import type { Army } from '../workshop/army.ts';
import { costOf } from '../workshop/cost.ts';
import { faultsOfDesign, kitOfDesign, type Design } from '../workshop/design.ts';
import { withRepeats, type PricedMachine } from '../workshop/repeats.ts';
import { anyOf, LEVELS, openParts } from './randomDesigns.ts';

const MIDDLE_FIRST = [3, 2, 4, 1, 5, 0, 6];
const FRONT_FIRST = [3, 2, 1, 0];

function tilesOf(columns: number[], rows: number): Tile[] {
  return columns.flatMap((x) => MIDDLE_FIRST.slice(0, rows).map((z) => ({ x, z })));
}

/** The tiles of the start zone, in the order in which each fills them. */
const FORMATIONS = {
  line: tilesOf(FRONT_FIRST, 7),
  ranks: tilesOf(FRONT_FIRST, 5),
  column: tilesOf(FRONT_FIRST, 3),
  spread: tilesOf(FRONT_FIRST, 7).filter(({ x, z }) => (x + z) % 2 === 1),
  rear: tilesOf([1, 0], 7),
};
const FORMATION_NAMES = Object.keys(FORMATIONS) as (keyof typeof FORMATIONS)[];

export interface OneDesign {
  blueprint: Blueprint;
  formation: keyof typeof FORMATIONS;
}

function designOf(blueprint: Blueprint): Design {
  return { name: '', paint: 'plain', blueprint };
}

/** None of a design that cannot be built. */
function copiesOf(ruleset: Ruleset, blueprint: Blueprint): number {
  const design = designOf(blueprint);
  if (faultsOfDesign(ruleset, design).length > 0) return 0;
  const { costCap, unitCap } = ruleset.workshop.skirmish;
  const { total } = costOf(ruleset, kitOfDesign(ruleset, design));
  const costOfCopies = (copies: number) =>
    copies *
    at(withRepeats(ruleset, Array<PricedMachine>(copies).fill({ blueprint, alone: total })), 0).total;
  let copies = Math.min(unitCap, Math.floor(costCap / total));
  while (copies > 0 && costOfCopies(copies) > costCap) copies--;
  return copies;
}

export function armyOf(ruleset: Ruleset, { blueprint, formation }: OneDesign): Army {
  const tiles = FORMATIONS[formation].slice(0, copiesOf(ruleset, blueprint));
  return { name: '', units: tiles.map((tile) => ({ ...designOf(blueprint), tile, facing: 'east' })) };
}

/** One or two changes. Half of the new parts are taken from `known`, and the others from all that are open. */
export function changed(ruleset: Ruleset, stream: Stream, parent: OneDesign, known: Fitting[]): OneDesign {
  const draw = (kind: Part['kind']): Fitting => {
    const proven = known.filter(({ part }) => ruleset.parts.get(part).kind === kind);
    if (proven.length > 0 && chance(stream, 50)) return anyOf(stream, proven);
    return { part: anyOf(stream, openParts(ruleset, kind)).id, level: anyOf(stream, LEVELS) };
  };
  if (chance(stream, 5)) return { ...parent, formation: anyOf(stream, FORMATION_NAMES) };
  for (;;) {
    let fittings = changedOnce(ruleset, stream, fittingsOf(parent.blueprint), draw);
    if (chance(stream, 30)) fittings = changedOnce(ruleset, stream, fittings, draw);
    if (copiesOf(ruleset, blueprintOf(fittings)) > 0)
      return { ...parent, blueprint: blueprintOf(toppedUp(ruleset, stream, fittings)) };
  }
}

/** The chassis comes first. */
export function fittingsOf({ chassis, parts }: Blueprint): Fitting[] {
  return [chassis, ...parts];
}

function blueprintOf(fittings: Fitting[]): Blueprint {
  return { chassis: at(fittings, 0), parts: fittings.slice(1) };
}

/** Swaps a part, adds one, changes a level or takes one off. */
function changedOnce(
  ruleset: Ruleset,
  stream: Stream,
  fittings: Fitting[],
  draw: (kind: Part['kind']) => Fitting,
): Fitting[] {
  const index = below(stream, fittings.length);
  const { part } = at(fittings, index);
  const roll = below(stream, 100);
  if (roll < 45) return fittings.with(index, draw(ruleset.parts.get(part).kind));
  if (roll < 70) return [...fittings, draw(anyOf(stream, SLOT_KINDS))];
  if (roll < 88 || index === 0) return fittings.with(index, { part, level: anyOf(stream, LEVELS) });
  return fittings.toSpliced(index, 1);
}

const TOP_UP_TRIES = 10;

/** Spends what is left under the cap on levels, without losing a copy. */
function toppedUp(ruleset: Ruleset, stream: Stream, fittings: Fitting[]): Fitting[] {
  const copies = copiesOf(ruleset, blueprintOf(fittings));
  let best = fittings;
  for (let tries = 0; tries < TOP_UP_TRIES; tries++) {
    const index = below(stream, best.length);
    const { part, level } = at(best, index);
    if (level === 3) continue;
    const raised = best.with(index, { part, level: (level + 1) as Level });
    if (copiesOf(ruleset, blueprintOf(raised)) >= copies) best = raised;
  }
  return best;
}
