import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import credits from '../../assets/credits.json';

const read = (path) => readFileSync(path, 'utf8');
const works = [...credits.fonts, ...credits.libraries];
const packageOf = (work) => work.package ?? work.name;

test('every package that the game imports is credited, and no other', () => {
  const sources = ['content', 'sim', 'electron', 'renderer'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => /\.(tsx?|css)$/.test(path))
      .map((path) => read(`${folder}/${path}`)),
  );
  const imports = sources.join('\n').matchAll(/(?:from |@import |url\()'((?:@[\w-]+\/)?\w[\w.-]*)[/']/g);
  const imported = new Set(Array.from(imports, ([, name]) => name));
  expect(new Set(works.map(packageOf))).toEqual(imported);
});

test.each(works)('$name has the licence that its package states, in the game and in CREDITS.md', (work) => {
  expect(work.licence).toBe(JSON.parse(read(`node_modules/${packageOf(work)}/package.json`)).license);
  const row = read('CREDITS.md')
    .split('\n')
    .find((line) => line.startsWith('|') && line.includes(`\`${packageOf(work)}\``));
  expect(row).toContain(work.licence);
});
