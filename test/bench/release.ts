/** Times today's sim in turns with that of the first release, which is taken from git and bundled. Both play by its rules. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { firstReleaseRuleset } from '../../content/releases/firstRelease.ts';
import { median, millisecondsOf, yardstickMilliseconds } from '../../electron/cli/timing.ts';
import { crowdSpec } from '../../sim/bench/crowd.ts';
import { playFramed } from '../../sim/bench/traffic.ts';
import { playExpedition } from '../../sim/bots/play.ts';
import { checkOutRelease, RELEASE_COMMIT } from './releaseTree.ts';
import { report } from './report.ts';

const WARM_TURNS = 40;
const TIMED_TURNS = 101;
const TEAM_SEEDS = ['1', '2', '3'];

/** What these files of its sim export. */
async function releasedSim(name, files) {
  const root = checkOutRelease(name, ['content', 'sim', 'package.json']);
  const input = files.map((file) => join(root, 'sim', file));
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'warn',
    build: { ssr: true, rolldownOptions: { input, output: { entryFileNames: '[name].mjs' } } },
  });
  const entries = output.filter(({ isEntry }) => isEntry);
  const modules = entries.map(({ fileName }) => import(pathToFileURL(join(root, 'dist', fileName)).href));
  return Object.assign({}, ...(await Promise.all(modules)));
}

export async function benchCrowdAgainstRelease() {
  const released = await releasedSim('release', ['bench/crowd.ts', 'bench/traffic.ts']);
  const ruleset = await firstReleaseRuleset();
  const [oldSpec, spec] = [released.crowdSpec(1), crowdSpec(ruleset, 1)];
  const turns = Array.from({ length: WARM_TURNS + TIMED_TURNS }, () => ({
    yardstick: yardstickMilliseconds(),
    before: millisecondsOf(() => released.playFramed(oldSpec)) / oldSpec.limit,
    now: millisecondsOf(() => playFramed(ruleset, spec)) / spec.limit,
  })).slice(WARM_TURNS);
  const ratio = (one, other) => median(turns.map((turn) => turn[one] / turn[other]));
  report(`A crowd tick of ${RELEASE_COMMIT}`, ratio('before', 'yardstick'), 'yardsticks');
  report("Today's against it", ratio('now', 'before'), 'times', 1);
}

/** Each has its own bot, so the runs differ. The rounds show whether one ended early. */
export async function benchTeamAgainstRelease() {
  const released = await releasedSim('team', ['bots/play.ts']);
  const ruleset = await firstReleaseRuleset();
  const sims = [released.playExpedition, (options) => playExpedition(ruleset, options)];
  const [before, now] = sims.map((play) => ({ play, milliseconds: 0, rounds: 0 }));
  for (const seed of TEAM_SEEDS) {
    const options = { seed, players: 4, difficulty: 'normal', length: 'full', bot: 'standard' };
    for (const sim of [before, now])
      sim.milliseconds += millisecondsOf(() => (sim.rounds += sim.play(options).round));
  }
  const runs = TEAM_SEEDS.length;
  report(
    `A four-seat bot run of ${RELEASE_COMMIT}, ${before.rounds} rounds in ${runs}`,
    before.milliseconds / runs,
    'ms',
  );
  report(
    `Today's against it, ${now.rounds} rounds in ${runs}`,
    now.milliseconds / before.milliseconds,
    'times',
    1,
  );
}
