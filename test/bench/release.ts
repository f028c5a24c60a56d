/** Times today's crowd tick in turns with that of the first release, which is taken from git and bundled. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { firstReleaseRuleset } from '../../content/releases/firstRelease.ts';
import { crowdSpec } from '../../sim/bench/crowd.ts';
import { playFramed } from '../../sim/bench/traffic.ts';
import { checkOutRelease, RELEASE_COMMIT } from './releaseTree.ts';
import { report } from './report.ts';

const WARM_TURNS = 40;
const TIMED_TURNS = 201;

async function releasedCrowd() {
  const root = checkOutRelease('release', ['content', 'sim', 'package.json']);
  const input = ['crowd', 'traffic'].map((name) => join(root, `sim/bench/${name}.ts`));
  await build({
    root,
    configFile: false,
    logLevel: 'warn',
    build: { ssr: true, rolldownOptions: { input, output: { entryFileNames: '[name].mjs' } } },
  });
  const load = (name) => import(pathToFileURL(join(root, `dist/${name}.mjs`)).href);
  const [crowd, traffic] = [await load('crowd'), await load('traffic')];
  const spec = crowd.crowdSpec(1);
  return () => traffic.playFramed(spec);
}

function millisecondsOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export async function benchAgainstRelease() {
  const before = await releasedCrowd();
  const ruleset = await firstReleaseRuleset();
  const spec = crowdSpec(ruleset, 1);
  const now = () => playFramed(ruleset, spec);
  const ratios = Array.from(
    { length: WARM_TURNS + TIMED_TURNS },
    () => millisecondsOf(now) / millisecondsOf(before),
  )
    .slice(WARM_TURNS)
    .toSorted((a, b) => a - b);
  report(`A crowd tick against that of ${RELEASE_COMMIT}`, ratios[TIMED_TURNS >> 1], 'times', 1.1);
}
