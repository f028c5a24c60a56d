import { Command } from 'commander';
import { firstReleaseRuleset } from '../../content/releases/firstRelease.ts';
import type { Ruleset } from '../../content/ruleset.ts';
import type { BattleSpec } from '../../sim/battle/spec.ts';
import { crowdSpec } from '../../sim/bench/crowd.ts';
import { bytesPerSecondOfBattle, bytesPerSecondOfRun, playFramed } from '../../sim/bench/traffic.ts';
import { playExpedition } from '../../sim/bots/play.ts';
import { LIMITS } from '../../sim/validation/limits.ts';
import { jsonOption } from './options.ts';
import { clearProgress, printJson, showProgress } from './terminal.ts';
import { median, millisecondsOf, yardstickMilliseconds } from './timing.ts';

export function benchCommand(ownRuleset: () => Ruleset): Command {
  return new Command('bench')
    .summary('time the sim against its budgets')
    .description(
      "Times the crowd tick, ten times the crowd and a bot's whole Expedition, and counts the traffic of both.",
    )
    .addOption(jsonOption())
    .action((options: { json?: boolean }) => bench(ownRuleset(), options));
}

const SOLO_SEEDS = ['1', '2', '3', '4', '5'];

/** The first rounds are not counted: the engine is still compiling the tick. */
const WARM_ROUNDS = 5;
const TIMED_ROUNDS = 9;

function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

async function bench(ruleset: Ruleset, { json }: { json?: boolean }): Promise<void> {
  // The crowd stays the same load whatever becomes of the content, so that its figures can be compared.
  const released = await firstReleaseRuleset();
  const [one, ten] = [crowdSpec(released, 1), crowdSpec(released, 10)];
  const microsPerTick = (spec: BattleSpec) =>
    (millisecondsOf(() => playFramed(released, spec)) * 1000) / spec.limit;
  // All three take turns, so that a change in the machine's speed does not pass for a change in a ratio.
  const timeCrowds = (round: number) => {
    showProgress(`Timing the crowds, ${round + 1} of ${WARM_ROUNDS + TIMED_ROUNDS}`);
    return {
      yardstick: yardstickMilliseconds() * 1000,
      one: median(Array.from({ length: 5 }, () => microsPerTick(one))),
      ten: microsPerTick(ten),
    };
  };
  const solo = (seed: string) =>
    ({ seed, players: 1, difficulty: 'normal', length: 'full', bot: 'standard' }) as const;
  const timeSolo = (seed: string) => {
    showProgress(`Timing the Expedition of seed ${seed}`);
    const milliseconds = millisecondsOf(() => playExpedition(ruleset, solo(seed)));
    return { milliseconds, yardsticks: milliseconds / yardstickMilliseconds() };
  };

  const rounds = Array.from({ length: WARM_ROUNDS + TIMED_ROUNDS }, (_, round) => timeCrowds(round));
  const timed = rounds.slice(WARM_ROUNDS);
  const solos = SOLO_SEEDS.map(timeSolo);
  const figures = {
    yardstickMicros: toHundredths(median(timed.map((round) => round.yardstick))),
    crowdMicrosPerTick: Math.round(median(timed.map((round) => round.one))),
    crowdYardsticks: toHundredths(median(timed.map((round) => round.one / round.yardstick))),
    crowd10xMicrosPerTick: Math.round(median(timed.map((round) => round.ten))),
    crowd10xTimes: toHundredths(median(timed.map((round) => round.ten / round.one))),
    soloMatchMs: Math.round(median(solos.map((run) => run.milliseconds))),
    soloMatchYardsticks: Math.round(median(solos.map((run) => run.yardsticks))),
    crowdBytesPerSecond: Math.round(bytesPerSecondOfBattle(released, one)),
    matchBytesPerSecond: Math.round(bytesPerSecondOfRun(ruleset, solo('1'))),
    teamBytesPerSecond: Math.round(bytesPerSecondOfRun(ruleset, { ...solo('1'), players: LIMITS.seats })),
  };
  clearProgress();
  if (json) return printJson(figures);

  const rows = [
    [`A crowd tick, ${figures.crowdMicrosPerTick} µs`, figures.crowdYardsticks, 0.8, 'yardsticks'],
    [`Ten times the crowd, ${figures.crowd10xMicrosPerTick} µs`, figures.crowd10xTimes, 12, 'times that'],
    [
      `A solo bot's Expedition, ${figures.soloMatchMs} ms`,
      figures.soloMatchYardsticks,
      200_000,
      'yardsticks',
    ],
    ['Traffic in the crowd', figures.crowdBytesPerSecond, 15_000, 'B/s'],
    ["Traffic over a run's battles", figures.matchBytesPerSecond, 5000, 'B/s'],
    ['The same with four seats', figures.teamBytesPerSecond, 5000, 'B/s'],
  ] as const;
  console.log(`A yardstick: ${figures.yardstickMicros} µs`);
  for (const [name, value, budget, unit] of rows) {
    console.log(`${name}: ${value} ${unit}, ${value <= budget ? 'within' : 'OVER'} its budget of ${budget}`);
  }
}
