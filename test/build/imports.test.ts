/** Imports run one way, those of types too. */
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';

const ROOT = new URL('../../', import.meta.url);

/** Their folders group one engine's files by subject, and use each other freely. */
const GROUPED_BY_SUBJECT = /^sim\/(battle|expedition)\//;

const files = ['content', 'electron', 'renderer', 'sim']
  .flatMap((top) =>
    readdirSync(new URL(top, ROOT), { recursive: true, encoding: 'utf8' }).map((path) => `${top}/${path}`),
  )
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path));

const imports = files.flatMap((file) =>
  [...readFileSync(new URL(file, ROOT), 'utf8').matchAll(/(?:from|import)\s*\(?\s*'(\.[^']*\.tsx?)'/g)].map(
    ([, path]) => [file, posix.join(posix.dirname(file), path)],
  ),
);

/** An import as one between the two sibling folders that it leaves and enters, if it is. */
function betweenFolders([from, to]) {
  const paths = [from, to].map((file) => posix.dirname(file).split('/'));
  const fork = paths[0].findIndex((folder, depth) => folder !== paths[1][depth]);
  return fork < 0 || fork >= paths[1].length ? [] : [paths.map((path) => path.slice(0, fork + 1).join('/'))];
}

function circlesIn(edges) {
  const next = new Map();
  for (const [from, to] of edges) next.set(from, (next.get(from) ?? new Set()).add(to));
  const circles = [];
  const seen = new Set();
  const visit = (node, path) => {
    if (path.includes(node)) circles.push([...path.slice(path.indexOf(node)), node].join(' > '));
    if (seen.has(node)) return;
    seen.add(node);
    for (const to of next.get(node) ?? []) visit(to, [...path, node]);
  };
  for (const node of next.keys()) visit(node, []);
  return circles;
}

const folderCirclesIn = (edges) =>
  circlesIn(edges.flatMap(betweenFolders).filter(([from]) => !GROUPED_BY_SUBJECT.test(from)));

it('no files import each other in a circle', () => {
  expect(circlesIn(imports)).toEqual([]);
});

it('no folders import each other in a circle', () => {
  expect(folderCirclesIn(imports)).toEqual([]);
});

it('one import the wrong way would be found', () => {
  const wrong = [...imports, ['sim/board/tile.ts', 'sim/battle/step.ts']];
  expect(circlesIn(wrong)).not.toEqual([]);
  expect(folderCirclesIn(wrong)).not.toEqual([]);
});
