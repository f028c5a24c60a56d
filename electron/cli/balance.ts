import { Argument, Command } from 'commander';
import type { Ruleset } from '../../content/ruleset.ts';
import { type RowResult, type Sample, summarise } from '../../sim/balance/rowResult.ts';
import { BALANCE_TABLES, type BalanceTable, rowsOf } from '../../sim/balance/tables.ts';
import type { Census } from '../../sim/balance/census.ts';
import type { LadderFind } from '../../sim/balance/ladderSearch.ts';
import { fittingsOf } from '../../sim/balance/oneDesignArmies.ts';
import type { RunawayFind } from '../../sim/balance/runawaySearch.ts';
import { highestOf } from '../../sim/balance/runawayWatch.ts';
import { jobsOption, jsonOption, packOption, wholeNumber } from './options.ts';
import { runJobs, type Pool } from './pool.ts';
import { clearProgress, printJson, showProgress } from './terminal.ts';
import { withPacks } from './withPacks.ts';

const TABLES: Record<BalanceTable, string> = {
  solo: 'the standard bot alone, on each difficulty',
  four: 'four standard bots, on each difficulty',
  teams: 'two and three standard bots, on each difficulty',
  ladder: 'the standard bot alone, on steps 1, 4, 8 and 12',
  short: 'one and four standard bots on a short run, on normal',
  lures: 'a bot that chooses when to lure, always lures and never does, on normal',
  abilities: 'the bot alone with and without refits and scouting, and as a beginner plays',
  teamwork: 'two bots with and without teamwork, on normal',
  comeback: 'a bot whose life is set to a third in round 8, on normal',
  weak: 'the random and the idle bot, on normal',
  foundries: 'a bot forced into each foundry, on normal',
  doctrines: 'a bot given each doctrine, on normal',
  cost: 'a random army against one that it costs 30% more than',
  parts: 'armies built round each open part, against random ones of the same cost',
  armies: 'the share of the Skirmish ladder that the best army found of one design beats',
  signatures: "the strongest signature machine found, as a share of the tier's best recruit",
  refits: 'what each salvaged part adds to a board of the fifth recruit that it suits best',
  counters: 'the life that each family costs armies with its answers, as a share of those without',
  runaways: "how much of brutal's last fights a mid-game army destroys with the best refits and two relics",
};

interface BalanceOptions {
  seed: number;
  seeds: number;
  check?: boolean;
  uptake?: boolean;
  pack?: string[];
  jobs: number;
  json?: boolean;
}

export function balanceCommand(ownRuleset: () => Ruleset, workerScript: string): Command {
  const list = Object.entries(TABLES).map(([name, what]) => `  ${name.padEnd(10)} ${what}`);
  return new Command('balance')
    .summary('measure win rates')
    .description(`Measures win rates by play. The tables are:\n${list.join('\n')}`)
    .addArgument(
      new Argument('[tables...]', 'which to measure; all if none is named').choices(Object.keys(TABLES)),
    )
    .option('--seed <number>', 'the first seed', wholeNumber(0, 1e15), 1)
    .option('--seeds <number>', 'how many seeds for each row', wholeNumber(1, 1_000_000), 20)
    .option('--check', 'check the invariants of the battles and the match along the way')
    .option('--uptake', 'list how often each unit, item, doctrine and card is taken, and wins')
    .addOption(jobsOption())
    .addOption(packOption())
    .addOption(jsonOption())
    .action(async (named: BalanceTable[], options: BalanceOptions) =>
      balance(
        { ruleset: await withPacks(ownRuleset(), options.pack), workerScript, threads: options.jobs },
        named,
        options,
      ),
    );
}

/** All the tables go to the pool together, so that no thread waits at the end of a row, or compiles the sim twice. */
async function balance(pool: Pool, named: BalanceTable[], options: BalanceOptions): Promise<void> {
  const { seed, seeds, json } = options;
  const names = named.length > 0 ? named : BALANCE_TABLES;
  const samples = runJobs(pool, 'playSample', sampleJobsOf(pool.ruleset, names, options));
  const tables: Partial<Record<BalanceTable, RowResult[]>> = {};
  try {
    for (const table of names) {
      if (!json) console.log(`${table}: ${TABLES[table]}`);
      tables[table] = await measureTable(pool.ruleset, table, samples, options);
    }
  } finally {
    await samples.return(undefined);
  }
  if (json) printJson({ seed, seeds, tables });
}

/** Takes its own samples from the head of `coming`. */
async function measureTable(
  ruleset: Ruleset,
  table: BalanceTable,
  coming: AsyncIterator<Sample>,
  { seeds, json, uptake }: BalanceOptions,
): Promise<RowResult[]> {
  const results: RowResult[] = [];
  for (const { name } of rowsOf(ruleset, table)) {
    const samples: Sample[] = [];
    while (samples.length < seeds) {
      showProgress(`${table}, ${name}: seed ${samples.length + 1} of ${seeds}`);
      const next = await coming.next();
      if (next.done) throw new Error(`The samples ran out in ${table}, ${name}`);
      samples.push(next.value);
    }
    const result = summarise(ruleset, name, samples);
    results.push(result);
    if (result.faults.length > 0) process.exitCode = 1;
    clearProgress();
    if (!json) console.log(linesOf(result, uptake).join('\n'));
  }
  return results;
}

function* sampleJobsOf(ruleset: Ruleset, tables: readonly BalanceTable[], options: BalanceOptions) {
  for (const table of tables) {
    for (const [row, { skips }] of rowsOf(ruleset, table).entries()) {
      for (let seed = options.seed, left = options.seeds; left > 0; seed++) {
        if (skips?.(String(seed))) continue;
        left--;
        yield { table, row, seed: String(seed), check: options.check ?? false };
      }
    }
  }
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function linesOf(
  { name, score, losses, meanRound, faults, census, lifeLost, finds, ladderFinds = [] }: RowResult,
  withUptake = false,
): string[] {
  const lost = Object.values(losses).reduce((sum, count) => sum + count, 0);
  const rounds = Object.entries(losses).map(([round, count]) => `${percent(count / lost)} in ${round}`);
  const details = [
    ...(lost > 0 ? [`${lost} lost: ${rounds.join(', ')}`] : []),
    ...(meanRound === null
      ? []
      : [`mean round reached ${meanRound.toFixed(1)}, a win being one past the last`]),
    ...(lifeLost
      ? [
          `life lost to a wave: ${lifeLost.withAnswers.toFixed(2)} with answers, ${lifeLost.withoutAnswers.toFixed(2)} without`,
        ]
      : []),
    ...(census ? censusLines(census) : []),
    ...(census && withUptake ? uptakeLines(census) : []),
    ...(finds ? findLines(finds) : []),
    ...ladderFinds.slice(0, FINDS_SHOWN).flatMap(ladderLines),
    ...faults.map((fault) => `FAULT on ${fault}`),
  ];
  return [
    `  ${name.padEnd(16)} ${(score * 100).toFixed(1).padStart(5)}%`,
    ...details.map((line) => `    ${line}`),
  ];
}

const FINDS_SHOWN = 5;

function findLines(finds: RunawayFind[]): string[] {
  const extremes = Object.entries(highestOf(finds.map((find) => find.extremes)));
  return [
    ...finds
      .slice(0, FINDS_SHOWN)
      .flatMap(({ seed, relics, refits, before, after }) => [
        `seed ${seed}: wave ${percent(before.wave)} to ${percent(after.wave)}, boss ${percent(before.boss)} to ${percent(after.boss)}, with ${relics.join(' and ')}`,
        `  ${refits.join(' ')}`,
      ]),
    `extremes: ${extremes.map(([measure, value]) => `${measure} ${value}`).join(', ')}`,
  ];
}

function ladderLines({ seed, blueprint, formation, copies, beaten, unbeaten, fights }: LadderFind): string[] {
  const parts = fittingsOf(blueprint).map(({ part, level }) => `${part}:${level}`);
  return [
    `seed ${seed}, after ${fights} fights: it beats ${beaten.length}, and not ${unbeaten.join(', ')}`,
    `  ${copies} in the ${formation} formation: ${parts.join(' ')}`,
  ];
}

function censusLines(census: Census): string[] {
  const { core, rankThree, mostCredits, mostLayers, fastestBossSeconds, longestStunSeconds } = census;
  const boss = fastestBossSeconds === null ? '' : `, a boss in ${Math.round(fastestBossSeconds)} s`;
  return [
    `hidden core opened in ${percent(core)} of runs, rank 3 reached by ${percent(rankThree)} of seats`,
    `${census.bountiesLeaked} of ${census.bountiesSent} bounty enemies leaked, and ${census.luresLeaked} of ${census.lured} lured elites`,
    `${percent(census.halfLife)} of winners ended with half their life`,
    `with every clock run down, the longest run takes ${census.mostMinutes.toFixed(1)} minutes`,
    `waves held clean, by round: ${census.cleanWaves.map(percent).join(' ')}`,
    `extremes: ${mostCredits} credits in a prep, ${mostLayers} layers, a stun of up to ${longestStunSeconds} s${boss}`,
  ];
}

function uptakeLines({ uptake }: Census): string[] {
  const row = (name: string, ...cells: (string | number)[]) =>
    name.padEnd(24) + cells.map((cell) => String(cell).padStart(6)).join('');
  return Object.entries(uptake).flatMap(([kind, entries]) => [
    row(kind, 'taken', 'won', 'kept'),
    ...entries.map(({ id, taken, won, kept }) => row(`  ${id}`, taken, won, kept)),
  ]);
}
