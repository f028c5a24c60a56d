import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const IMPORTS = 'eslint(no-restricted-imports)';
const BUILT_IN = 'plateau(no-built-in-pack)';
const importing = (path) => `export { thing } from '${path}';`;
const using = (expression) => `export const thing = (n: number) => [n, ${expression}];`;

const CASES = [
  ['content/schema', importing('../../sim/hash.ts'), IMPORTS],
  ['content', importing('../sim/hash.ts'), IMPORTS],
  ['content', importing('zod'), null],
  ['sim/board', importing('../../renderer/store/match.ts'), IMPORTS],
  ['sim/board', importing('../../electron/host/host.ts'), IMPORTS],
  ['sim/board', importing('../../content/schema/terms.ts'), null],
  ['sim', importing('./board/tile.ts'), null],
  ['sim', importing('node:fs'), IMPORTS],
  ['sim', importing('node:fs/promises'), IMPORTS],
  ['sim', importing('three'), IMPORTS],
  ['sim', importing('@react-three/fiber'), IMPORTS],
  ['sim', using('process.env'), 'eslint(no-undef)'],
  ['sim', using('document.title'), 'eslint(no-undef)'],
  ['sim', using('performance.now()'), 'eslint(no-undef)'],
  ['sim', using('setTimeout'), 'eslint(no-undef)'],
  ['sim', using('Date.now()'), 'eslint(no-restricted-globals)'],
  ['sim', using('Math.random()'), 'eslint(no-restricted-properties)'],
  ['sim', using('Math.hypot(n, n)'), 'eslint(no-restricted-properties)'],
  ['sim', using('n ** 1.5'), 'plateau(no-power-operator)'],
  ['sim', using('Math.sqrt(n), structuredClone(n)'), null],
  ['renderer/hud', importing('../../electron/host/host.ts'), IMPORTS],
  ['renderer/hud', importing('electron'), IMPORTS],
  ['renderer/hud', importing('node:path'), 'import(no-nodejs-modules)'],
  ['renderer/hud', importing('../../assets/scenery.ts'), null],
  ['renderer/hud', using('Math.random() ** 2'), null],
  ['electron/host', importing('../../renderer/net/client.ts'), IMPORTS],
  ['electron/host', importing('electron'), IMPORTS],
  ['electron/cli', importing('electron/main'), IMPORTS],
  ['electron/shell', importing('../../renderer/net/client.ts'), IMPORTS],
  ['electron/shell', importing('electron'), null],
  ['sim/board', importing('../../content/builtIn.ts'), BUILT_IN],
  ['electron/host', importing('../../content/data/maps.json'), BUILT_IN],
  ['renderer/hud', using("import('../../content/builtIn.ts')"), BUILT_IN],
  ['test/sim', importing('../../content/builtIn.ts'), null],
].map(([folder, source, rule], index) => ({ folder, source, rule, file: `${folder}/case${index}.ts` }));

const project = mkdtempSync(join(tmpdir(), 'lint-'));
let diagnostics;

beforeAll(() => {
  for (const file of ['package.json', '.oxlintrc.json', 'build/lintPlugin.js']) {
    cpSync(file, join(project, file));
  }
  for (const { file, source } of CASES) {
    mkdirSync(join(project, dirname(file)), { recursive: true });
    writeFileSync(join(project, file), source);
  }
  const oxlint = [resolve('node_modules/oxlint/bin/oxlint'), '--format=json'];
  ({ diagnostics } = JSON.parse(spawnSync(process.execPath, oxlint, { cwd: project }).stdout.toString()));
});

afterAll(() => rmSync(project, { recursive: true }));

test.each(CASES)('in $folder, $source breaks $rule', ({ file, rule }) => {
  const broken = diagnostics.filter(({ filename }) => filename === file).map(({ code }) => code);
  expect([...new Set(broken)]).toEqual(rule ? [rule] : []);
});
