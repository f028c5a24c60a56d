/** What an army pays for fielding many machines of a kind, whose salvoes, stuns and gifts of charge stack. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Blueprint } from '../../content/schema/parts.ts';

const COUNTED_KINDS = new Set(['chassis', 'weapon', 'skill']);

/** Levels do not matter, and a machine with two of a weapon counts once. */
function countedParts(ruleset: Ruleset, { chassis, parts }: Blueprint): string[] {
  const ids = new Set([chassis, ...parts].map(({ part }) => part));
  return [...ids].filter((id) => COUNTED_KINDS.has(ruleset.parts.get(id).kind));
}

export interface PricedMachine {
  blueprint: Blueprint;
  alone: number;
}

export interface CostInArmy {
  alone: number;
  /** What its dearest repeat adds. */
  percent: number;
  total: number;
}

export function withRepeats(ruleset: Ruleset, machines: PricedMachine[]): CostInArmy[] {
  const { repeats, prices } = ruleset.workshop;
  const army = machines.map(({ blueprint, alone }) => ({ parts: countedParts(ruleset, blueprint), alone }));
  return army.map((machine) => {
    const percents = machine.parts.map((part) => {
      const others = army.filter((other) => other !== machine && other.parts.includes(part));
      const theirCost = others.reduce((sum, { alone }) => sum + alone, 0);
      const byCost = Math.min(repeats.mostPercent, (theirCost * repeats.percentPerThousand) / 1000);
      return Math.floor(byCost + others.length * (prices[part]?.repeatPercent ?? 0));
    });
    const { alone } = machine;
    const percent = Math.max(...percents);
    return { alone, percent, total: alone + Math.ceil((alone * percent) / 100) };
  });
}
