import { createReadStream, existsSync } from 'node:fs';
import { Command } from 'commander';
import type { Ruleset } from '../../content/ruleset.ts';
import texts from '../../content/text/en/workshop.json';
import type { Verdict } from '../../sim/api/skirmishView.ts';
import { TICKS_PER_SECOND } from '../../sim/measures.ts';
import { fromSaved, type ImportFailure, holdsCode } from '../../sim/stored/sharing.ts';
import { costOfArmy, type Army, builtInArmy } from '../../sim/workshop/army.ts';
import { fightOut } from '../../sim/skirmish/verdict.ts';
import { parseLocated, readText } from './files.ts';
import { jsonOption, packOption, wholeNumber } from './options.ts';
import { fill, printJson, refusalText } from './terminal.ts';
import { withPacks } from './withPacks.ts';

const SIDES = ['blue', 'red'] as const;

const GROUNDS: Record<Verdict['by'], string> = {
  survival: 'it has the last machines standing',
  centre: 'it held the centre longer',
  cost: 'it has more cost left standing',
  nothing: 'nothing tells the sides apart',
};

export function skirmishCommand(ownRuleset: () => Ruleset): Command {
  const army = 'a file with an exported army or its code, or the id of a built-in army';
  return new Command('skirmish')
    .summary('let two armies fight')
    .description('Two armies fight with no caps and no orders. The same seed always gives the same result.')
    .argument('<blue>', army)
    .argument('<red>', army)
    .option('--seed <number>', 'it decides the map and the fight', wholeNumber(0, 1e15), 1)
    .addOption(packOption())
    .addOption(jsonOption())
    .action(async (blue: string, red: string, options: { seed: number; pack?: string[]; json?: boolean }) =>
      skirmish(await withPacks(ownRuleset(), options.pack), blue, red, options),
    );
}

async function skirmish(
  ruleset: Ruleset,
  blue: string,
  red: string,
  { seed, json }: { seed: number; json?: boolean },
) {
  const armies = [await readArmy(ruleset, blue), await readArmy(ruleset, red)] as const;
  const { winner, by, ending, ticks, sides } = fightOut(ruleset, String(seed), armies);
  const figuresOf = (side: 0 | 1) => {
    const { centreTicks, ...left } = sides[side];
    const army = armies[side];
    const centreSeconds = secondsOf(centreTicks);
    return {
      name: army.name,
      machines: army.units.length,
      cost: costOfArmy(ruleset, army),
      left,
      centreSeconds,
    };
  };
  const result = {
    seed,
    winner: winner === null ? 'draw' : SIDES[winner],
    blueHealth: sides[0].health,
    redHealth: sides[1].health,
    ticks,
    by,
    ending,
    seconds: secondsOf(ticks),
    blue: figuresOf(0),
    red: figuresOf(1),
  };
  if (json) return printJson(result);

  const outcome = winner === null ? 'A draw' : `The ${result.winner} side wins`;
  console.log(`${outcome} after ${result.seconds} s: ${GROUNDS[by]}`);
  for (const side of SIDES) {
    const { name, machines, cost, left, centreSeconds } = result[side];
    console.log(
      `${side}, ${name || 'unnamed'}: ${left.machines} of ${machines} machines and ${left.cost} of ${cost} cost left, ${centreSeconds} s in the centre`,
    );
  }
}

function secondsOf(ticks: number): number {
  return Math.round((ticks * 10) / TICKS_PER_SECOND) / 10;
}

/** A file wins over a built-in army of the same name. */
async function readArmy(ruleset: Ruleset, given: string): Promise<Army> {
  if (!existsSync(given)) {
    const builtIn = ruleset.armies.find(given);
    if (builtIn) return builtInArmy(builtIn);
    const ids = ruleset.armies.all.map(({ id }) => id).join(', ');
    throw new Error(`${given}: no such file, and no such built-in army (${ids})`);
  }
  const text = await readText(createReadStream(given), given);
  const imported = fromSaved(ruleset, text);
  // Only this can say on which line the JSON is broken.
  if (!imported.ok && !holdsCode(text)) parseLocated(text, given);
  if (!imported.ok) throw new Error(`${given}: ${explainFailure(imported)}`);
  if (imported.shared.kind !== 'army') throw new Error(`${given}: this is one design, and not an army`);
  if (imported.shared.army.units.length === 0) throw new Error(`${given}: the army has no units`);
  return imported.shared.army;
}

function explainFailure(failure: ImportFailure): string {
  if (failure.why === 'unreadable') return refusalText(failure.refusal);
  if (failure.why === 'codeTooLong') return fill(texts.import.codeTooLong, { limit: failure.limit });
  if (failure.why !== 'unbuildable') return texts.import[failure.why];
  const [first] = failure.faults;
  if (!first) return 'not an exported army';
  const { fault, ...details } = first;
  const facts = Object.entries(details).flatMap(([key, value]) => (key === 'unit' ? [] : `${key} ${value}`));
  const where = 'unit' in first ? `unit ${first.unit + 1}` : 'the design';
  const cause = fault.replaceAll(/[A-Z]/g, ' $&').toLowerCase();
  return `${where} cannot be built: ${[cause, ...facts].join(', ')}`;
}
