import { Argument, Command } from 'commander';
import type { BalanceTable, RowResult } from '../../sim/bench/balance.ts';
import { jsonOption, wholeNumber } from './options.ts';
import { clearProgress, printJson, showProgress } from './terminal.ts';

const TABLES: Record<BalanceTable, string> = {
  solo: 'the standard bot alone, on each difficulty',
  four: 'four standard bots, on each difficulty',
  weak: 'the random and the idle bot, on normal',
  foundries: 'a bot forced into each foundry, on normal',
  cost: 'a random army against one that it costs 30% more than',
  parts: 'armies built round each open part, against random ones of the same cost',
  signatures: "the strongest signature machine found, as a share of the tier's best recruit",
};

interface BalanceOptions {
  seed: number;
  seeds: number;
  json?: boolean;
}

export function balanceCommand(): Command {
  const list = Object.entries(TABLES).map(([name, what]) => `  ${name.padEnd(10)} ${what}`);
  return new Command('balance')
    .summary('measure win rates')
    .description(`Measures win rates by play. The tables are:\n${list.join('\n')}`)
    .addArgument(
      new Argument('[tables...]', 'which to measure; all if none is named').choices(Object.keys(TABLES)),
    )
    .option('--seed <number>', 'the first seed', wholeNumber(0, 1e15), 1)
    .option('--seeds <number>', 'how many seeds for each row', wholeNumber(1, 1_000_000), 20)
    .addOption(jsonOption())
    .action(balance);
}

async function balance(named: BalanceTable[], { seed, seeds, json }: BalanceOptions): Promise<void> {
  const { BALANCE_TABLES, rowsOf, summarise } = await import('../../sim/bench/balance.ts');
  const tables: Partial<Record<BalanceTable, RowResult[]>> = {};
  for (const table of named.length > 0 ? named : BALANCE_TABLES) {
    if (!json) console.log(`${table}: ${TABLES[table]}`);
    tables[table] = rowsOf(table).map(({ name, play }) => {
      const trials = Array.from({ length: seeds }, (_, index) => {
        showProgress(`${table}, ${name}: seed ${index + 1} of ${seeds}`);
        return play(String(seed + index));
      });
      clearProgress();
      const result = summarise(name, trials);
      if (!json) console.log(lineOf(result));
      return result;
    });
  }
  if (json) printJson({ seed, seeds, tables });
}

function lineOf({ name, score, losses }: RowResult): string {
  const rounds = Object.entries(losses).map(([round, count]) => `${count} in ${round}`);
  const lost = rounds.length > 0 ? `   lost, by round: ${rounds.join(', ')}` : '';
  return `  ${name.padEnd(16)} ${(score * 100).toFixed(1).padStart(5)}%${lost}`;
}
