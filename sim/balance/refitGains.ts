/** Which recruits a salvaged part improves most, and by how much. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Part } from '../../content/schema/parts.ts';
import type { PieceOf } from '../api/expeditionView.ts';
import { faultsOf } from '../blueprint/validity.ts';
import { kitOfPiece } from '../expedition/queries/looks.ts';
import { partInSlot, slotsFor, withRefit } from '../expedition/queries/refitting.ts';
import { remembered } from '../lookup.ts';
import { recruitsOfTier, worthAgainst } from './waveWorth.ts';

/** Those that an army holds while salvage comes. */
const TIERS = [2, 3, 4, 5];

/** Each heat tries the recruits that are left on fresh waves, and keeps the best so far. */
export interface RefitEffort {
  heats: { waves: number; kept: number }[];
  /** The waves on which the last of them are measured. */
  measuring: number;
}

const USUAL_EFFORT: RefitEffort = {
  heats: [
    { waves: 2, kept: 10 },
    { waves: 4, kept: 6 },
  ],
  measuring: 8,
};

export interface RefitGain {
  recruit: string;
  /** How much more threat a board destroys with the part on its three copies, as a share of what the tier's average board does. */
  gain: number;
}

type Unit = PieceOf<'unit'>;

/** The best first. */
export function gainsFrom(ruleset: Ruleset, seed: string, part: string, effort = USUAL_EFFORT): RefitGain[] {
  let units = TIERS.flatMap((tier) => recruitsOfTier(ruleset, tier)).flatMap(
    (recruit) => refitted(ruleset, recruit, part) ?? [],
  );
  const tried = new Map(units.map((unit) => [unit, 0]));
  for (const [heat, { waves, kept }] of effort.heats.entries()) {
    for (const unit of units)
      tried.set(unit, (tried.get(unit) ?? 0) + waves * gainOf(ruleset, `${seed}/${heat}`, waves, unit));
    units = units.toSorted((a, b) => (tried.get(b) ?? 0) - (tried.get(a) ?? 0)).slice(0, kept);
  }
  return units
    .map((unit) => ({ recruit: unit.of, gain: gainOf(ruleset, `${seed}/measuring`, effort.measuring, unit) }))
    .toSorted((a, b) => b.gain - a.gain);
}

function sortOf(part: Part | undefined): 'mending' | 'melee' | 'ranged' | null {
  if (part?.kind !== 'weapon') return null;
  if (part.type === 'repair' || part.type === 'recharge') return 'mending';
  return part.range.max <= 1 ? 'melee' : 'ranged';
}

/** A weapon replaces only one of its own sort here. A gun for a blade makes another machine, and says little of the gun. */
function refitted(ruleset: Ruleset, recruit: string, part: string): Unit | undefined {
  const stock: Unit = {
    id: 1,
    kind: 'unit',
    of: recruit,
    level: 1,
    items: [],
    paid: 0,
    place: { on: 'bench', slot: 0 },
  };
  const sort = sortOf(ruleset.parts.get(part));
  return slotsFor(ruleset, stock, part)
    .filter((slot) => sortOf(ruleset.parts.find(partInSlot(ruleset, stock, slot) ?? '')) === sort)
    .map((slot) => withRefit(stock, part, slot))
    .find((unit) => faultsOf(kitOfPiece(ruleset, unit).look.blueprint, ruleset.parts).length === 0);
}

/** Every part is set against the same stock boards. */
const stockWorthsOf = remembered((_: Ruleset) => new Map<string, number>());

function gainOf(ruleset: Ruleset, seed: string, waves: number, { of, refits }: Unit): number {
  const { tier } = ruleset.units.get(of);
  const worthOf = (recruit: string, fitted?: Unit['refits']) =>
    meanOf(
      Array.from({ length: waves }, (_, wave) =>
        worthAgainst(ruleset, `${seed}/${wave}`, tier, recruit, fitted),
      ),
    );
  const stockWorthOf = (recruit: string) => {
    const [known, key] = [stockWorthsOf(ruleset), `${seed}/${waves}/${recruit}`];
    const worth = known.get(key) ?? worthOf(recruit);
    known.set(key, worth);
    return worth;
  };
  return (worthOf(of, refits) - stockWorthOf(of)) / meanOf(recruitsOfTier(ruleset, tier).map(stockWorthOf));
}

function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
