import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Replays } from '../../../electron/host/storage/replays.ts';
import { Rulesets } from '../../../electron/host/storage/rulesets.ts';
import { VERSION } from '../../../sim/protocol/version.ts';
import { ReplayIndex } from '../../../sim/replay/listIndex.ts';
import { ruleset } from '../../support/ruleset.ts';
import { writeFiles } from './support/files.ts';
import { tempFolder } from './support/hosts.ts';

const INDEX = 'replays.index.json';
const REPLAY = readFileSync(join(import.meta.dirname, '../../sim/replay/fixtures/version-1.json'), 'utf8');

function replayOfSeed(seed, startedAt) {
  const file = JSON.parse(REPLAY);
  Object.assign(file.data, { startedAt, summary: { ...file.data.summary, seed } });
  return JSON.stringify(file);
}

const folderOfTwo = () =>
  writeFiles(tempFolder(), {
    'replays/a.replay.json': replayOfSeed('first', 1),
    'replays/b.replay.json': replayOfSeed('second', 2),
  });

/** As a host that has just started lists them. */
async function seedsIn(folder) {
  const replays = new Replays(join(folder, 'replays'), new Rulesets(folder, ruleset), expect.unreachable);
  const listed = await replays.list();
  await replays.settled();
  return listed.map(({ summary }) => summary.seed);
}

/** Marks the index's lines, so that a list shows which came from it. */
function markIndex(folder, edit = (text) => text) {
  const text = readFileSync(join(folder, INDEX), 'utf8');
  writeFiles(folder, { [INDEX]: edit(text.replaceAll('"seed":"', '"seed":"indexed ')) });
}

test('a replay is read for the list once, and again when its file is changed, added or gone', async () => {
  const folder = folderOfTwo();
  expect(await seedsIn(folder)).toEqual(['second', 'first']);
  markIndex(folder);
  writeFiles(folder, {
    'replays/a.replay.json': replayOfSeed('changed', 1),
    'replays/c.replay.json': replayOfSeed('added', 3),
  });
  expect(await seedsIn(folder)).toEqual(['added', 'indexed second', 'changed']);
  rmSync(join(folder, 'replays/b.replay.json'));
  expect(await seedsIn(folder)).toEqual(['added', 'changed']);
  expect(readFileSync(join(folder, INDEX), 'utf8')).not.toContain('second');
});

test.each([
  ['damaged', (text) => text.slice(0, -9)],
  ["another version's", (text) => text.replace(`"game":"${VERSION.game}"`, '"game":"0.0.1"')],
])('an index that is %s is made again, with no message', async (_, edit) => {
  const folder = folderOfTwo();
  await seedsIn(folder);
  markIndex(folder, edit);
  expect(await seedsIn(folder)).toEqual(['second', 'first']);
  expect(readFileSync(join(folder, INDEX), 'utf8')).not.toContain('indexed');
});

test('replays are listed where no index can be read or written', async () => {
  const folder = folderOfTwo();
  mkdirSync(join(folder, INDEX));
  expect(await seedsIn(folder)).toEqual(['second', 'first']);
});

test('a stored index of version 1 gives its lines', async () => {
  const file = JSON.parse(readFileSync(join(import.meta.dirname, 'fixtures/replay-index-1', INDEX), 'utf8'));
  file.data.game = VERSION.game;
  const [{ stamp, listed }] = file.data.lines;
  const stored = [{ file: listed.file, stamp, read: expect.unreachable }];
  expect(await new ReplayIndex(JSON.stringify(file)).update(stored)).toEqual({
    listed: [listed],
    isChanged: false,
  });
});
