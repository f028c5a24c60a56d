import { join } from 'node:path';
import { expect } from '@playwright/test';
import { playFirstRound, shell, test } from './support.ts';

test('installed from npm pack, last-plateau simulates and serves a game that can be played', async ({
  page,
  folder,
}) => {
  const [{ filename, files }] = JSON.parse(
    shell(`npm pack --json --ignore-scripts --pack-destination "${folder}"`),
  );
  const topLevel = new Set(files.map(({ path }) => path.split('/')[0]));
  expect(topLevel).toEqual(
    new Set(['CHANGELOG.md', 'CONTRIBUTING.md', 'LICENSE', 'README.md', 'dist', 'docs', 'package.json']),
  );

  shell(`npm install --global --prefix "${folder}" --prefer-offline --no-audit "${join(folder, filename)}"`);
  const bin = join(folder, 'bin/last-plateau');
  const { matches } = JSON.parse(shell(`"${bin}" simulate --matches 2 --jobs 2 --bot idle --json`));
  expect(matches).toMatchObject([
    { seed: 1, won: false },
    { seed: 2, won: false },
  ]);
  await playFirstRound(page, bin);
});
