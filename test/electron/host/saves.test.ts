import {
  appendFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { seatOf } from '../../../electron/host/run/roster.ts';
import { playOn } from '../../../electron/host/storage/recovery.ts';
import { Rulesets } from '../../../electron/host/storage/rulesets.ts';
import { RunSave } from '../../../electron/host/storage/runSave.ts';
import { formatSnapshot, RUN } from '../../../electron/host/storage/snapshot.ts';
import { parseDocument } from '../../../sim/stored/documents.ts';
import { opened } from '../../sim/replay/recordings.ts';
import { ruleset } from '../../support/ruleset.ts';
import { until } from './support/client.ts';
import { asOwner, blockFile, filesOf, writeFiles } from './support/files.ts';
import {
  coopRun,
  done,
  heldBattle,
  lobby,
  QUICK,
  soloRun,
  stepBattle,
  tempFolder,
  testHost,
  visit,
} from './support/hosts.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures/version-1');
const RELEASE = join(import.meta.dirname, '../../fixtures/release-0.1.0/data');

const read = (path) => readFileSync(path, 'utf8');
const edit = (path, change) => writeFileSync(path, change(read(path)));

async function playToSecondRound() {
  const host = await testHost();
  const player = await soloRun(host);
  await done(player.send('ready', { ready: true }));
  await done(player.send('skipBattle'));
  await until(() => player.view.round === 2);
  if (player.view.draft) await done(player.send('pick', { choice: player.view.draft.highlight }));
  await done(player.send('buy', { slot: 0 }));
  return { files: filesOf(host.dataDir), code: player.room.code, view: player.view };
}

let played;

/** A run in its second round, as a kill would leave it: with two snapshots, and a purchase in the journal alone. */
async function killedRun() {
  const { files, code, view } = await (played ??= playToSecondRound());
  const dataDir = writeFiles(tempFolder(), files);
  const runs = join(dataDir, 'runs');
  const setAside = () =>
    readdirSync(join(runs, 'set-aside')).map((file) => read(join(runs, 'set-aside', file)));
  return {
    dataDir,
    code,
    view,
    snapshot: join(runs, `${code}.json`),
    journal: join(runs, `${code}.journal`),
    setAside,
  };
}

async function continued({ dataDir, code }) {
  const player = await visit((await testHost({ dataDir })).ownerUrl);
  await done(player.ask('continue', { code }));
  return player;
}

const blockJournal = ({ dataDir }, code) => blockFile(join(dataDir, 'runs', `${code}.journal`));

function emptySnapshots(dataDir, code) {
  for (const file of [`${code}.json`, `${code}.json.previous`])
    writeFileSync(join(dataDir, 'runs', file), '');
}

const codesOf = ({ notices }) => notices.map(({ code }) => code);

describe('Continue', () => {
  test('restores a killed run, which remembers the commands that it answered', async () => {
    const run = await killedRun();
    const { sender } = JSON.parse(read(run.journal).trim().split('\n').at(-1));
    const player = await continued(run);
    expect(await player.listSaves()).toMatchObject([{ id: run.code, round: 2, rounds: 9, shared: false }]);
    await done(player.ask('command', { id: sender.id, command: { type: 'buy', slot: 0 } }));
    expect([player.view, player.notices]).toEqual([run.view, []]);
  });

  test('restores a battle as far as its last command', async () => {
    const { host, player } = await heldBattle();
    await stepBattle(host, player, 30);
    await done(player.send('pause', { paused: true }));

    const next = await testHost({ dataDir: tempFolder(host.dataDir) });
    await done((await visit(next.ownerUrl)).ask('continue', { code: player.room.code }));
    expect(next.matches[0].state).toEqual(host.matches[0].state);
  });

  test('opens a save that was killed between the two steps of a write, and in the middle of a line', async () => {
    const run = await killedRun();
    renameSync(run.snapshot, `${run.snapshot}.previous`);
    writeFileSync(`${run.snapshot}.12345`, '{"format":"last-pl');
    appendFileSync(run.journal, '{"index":9,"tick":');
    const player = await continued(run);
    expect([player.view, player.notices]).toEqual([run.view, []]);

    await done(player.send('reroll'));
    const again = await continued({ ...run, dataDir: tempFolder(run.dataDir) });
    expect([again.view, again.notices]).toEqual([player.view, []]);
  });

  test.each([
    ['a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['blank lines', (text) => text.replaceAll('\n', '\n\n')],
    ['no last line break', (text) => text.trimEnd()],
  ])('reads and extends a journal that an editor saved with %s', async (_, resave) => {
    const run = await killedRun();
    edit(run.journal, resave);
    const player = await continued(run);
    expect(player.view).toEqual(run.view);
    await done(player.send('reroll'));
    const again = await continued({ ...run, dataDir: tempFolder(run.dataDir) });
    expect([again.view, again.notices]).toEqual([player.view, []]);
  });

  test.each([
    [
      'at a tick that never comes',
      { tick: 1e15, input: { type: 'command', seat: 0, command: { type: 'skipTurn' } } },
    ],
    ['for a seat that the run lacks', { tick: 0, input: { type: 'closeSeat', seat: 3 } }],
  ])('passes over an entry %s', async (_, entry) => {
    const dataDir = tempFolder(FIXTURES);
    appendFileSync(join(dataDir, 'runs/BCDF.journal'), `${JSON.stringify({ index: 2, ...entry })}\n`);
    expect((await continued({ dataDir, code: 'BCDF' })).view.own.frozen).toBe(true);
  });

  test.each(['killed', 'closed'])(
    'brings back a %s room on its old port, where its guests are still knocking',
    async (how) => {
      const host = await testHost();
      const [, bo] = await coopRun(host);
      await done(bo.send('buy', { slot: 0 }));
      const { view, room } = bo;
      const dataDir = how === 'killed' ? tempFolder(host.dataDir) : host.dataDir;
      await host.close({ leavingOpen: [bo] });
      await until(() => !bo.isUp);

      await continued({ dataDir, code: room.code });
      await until(() => bo.isUp);
      expect([bo.view, bo.room.links]).toEqual([view, room.links]);
      await done(bo.send('undo'));
    },
  );

  test("is the owner's to press: a guest's ticket does not load a saved run", async () => {
    const host = await testHost();
    const [ada, bo] = await coopRun(host);
    const { ticket } = bo;
    await done(bo.ask('leave'));
    bo.close();
    await done(ada.ask('leave'));
    const [other] = await lobby(host);
    expect(await (await visit(other.room.links[0])).ask('rejoin', { ticket })).toEqual({
      code: 'notResumed',
    });
  });
});

describe('a file that cannot be used is set aside, and the player is told', () => {
  test.each([
    ['cut short', 'setAsideDamaged', (text) => text.slice(0, 500)],
    ['changed', 'setAsideDamaged', (text) => text.replace(/"credits":\d+/, '"credits":99')],
    ['changed outside its match', 'setAsideDamaged', (text) => text.replace('"member":1', '"member":7')],
  ])('a snapshot that is %s: the previous copy and the journal lose nothing', async (_, code, spoil) => {
    const run = await killedRun();
    edit(run.snapshot, spoil);
    const spoilt = read(run.snapshot);
    const player = await continued(run);
    expect([player.view, codesOf(player), run.setAside()]).toEqual([
      run.view,
      [code, 'usedPrevious'],
      [spoilt],
    ]);
  });

  test.each([
    ['has a changed word', (text) => text.replace('"buy"', '"bye"'), { lost: 1 }],
    ['has a changed digit', (text) => text.replace('"slot":0', '"slot":1'), { lost: 1 }],
    ['has lost its last line', (text) => text.replace(/.*\n$/, ''), { lost: 1 }],
    ['is cut inside its last line', (text) => text.slice(0, -20), { lost: 1 }],
    ['is cut in half', (text) => text.slice(0, text.length / 2), { lost: 1 }],
    ['is cut inside its first line', (text) => text.slice(0, 50), { round: 2 }],
    ['is empty', () => '', { round: 2 }],
  ])(
    'a journal that %s: the run goes on from what is sound, less what is named',
    async (_, spoil, values) => {
      const run = await killedRun();
      edit(run.journal, spoil);
      const spoilt = read(run.journal);
      const player = await continued(run);
      const code = values.lost ? 'journalLostMoves' : 'journalLostEnd';
      expect(player.notices).toMatchObject([{ code, values }]);
      expect([player.view.round, player.seat.pieces, run.setAside()]).toEqual([2, [], [spoilt]]);
      await done(player.send('buy', { slot: 0 }));

      const dataDir = tempFolder(run.dataDir);
      emptySnapshots(dataDir, run.code);
      expect((await continued({ ...run, dataDir })).view).toEqual(run.view);
    },
  );

  test.each([
    ['its first line', (text) => text.replace('"seed":"', '"seed":"1')],
    [
      'an entry that the snapshot includes',
      (text) => text.replace('"index":0,"tick":0', '"index":0,"tick":1'),
    ],
    ['its roster', (text) => text.replace('"membersEver":1', '"membersEver":2')],
  ])('a journal with a change in %s loses nothing', async (_, spoil) => {
    const run = await killedRun();
    edit(run.journal, spoil);
    const player = await continued(run);
    expect([player.view, codesOf(player)]).toEqual([run.view, ['journalLostNothing']]);
  });

  test('a journal that is missing is named', async () => {
    const run = await killedRun();
    rmSync(run.journal);
    expect((await continued(run)).notices).toEqual([{ code: 'journalMissing', values: { round: 2 } }]);
  });

  test('a recording that cannot be read is kept, and the run goes on', async () => {
    const run = await killedRun();
    const recording = { tape: 'of a shape that this game does not know' };
    edit(run.snapshot, (text) => formatSnapshot({ ...parseDocument(RUN, text).data, recording }));
    const player = await continued(run);
    expect([player.view, codesOf(player)]).toEqual([run.view, ['recordingSetAside']]);
    expect(JSON.parse(read(player.notices[0].values.keptAs))).toEqual(recording);
  });
});

function makeInvalid(path) {
  edit(path, (text) => {
    const snapshot = parseDocument(RUN, text).data;
    snapshot.match.seats[0].credits = 'many';
    return formatSnapshot(snapshot);
  });
}

test.each([
  ['the previous one', [''], 'usedPrevious'],
  ['the journal', ['', '.previous'], 'restoredFromJournal'],
])('a snapshot whose match cannot be played is set aside for %s', async (_, copies, notice) => {
  const run = await killedRun();
  for (const copy of copies) makeInvalid(run.snapshot + copy);
  const invalid = read(run.snapshot);
  const player = await continued(run);
  expect([player.view, codesOf(player)]).toEqual([run.view, ['setAsideDamaged', notice]]);
  expect(run.setAside()).toEqual([invalid]);
});

test('one that nothing can replace is refused by its field, and left as it is', async () => {
  const run = await killedRun();
  for (const path of [run.snapshot, `${run.snapshot}.previous`]) makeInvalid(path);
  rmSync(run.journal);
  const body = read(run.snapshot);
  const host = await testHost({ dataDir: run.dataDir });
  const refusal = { code: 'documentDamaged', values: { field: 'match.seats.0.credits' } };
  expect(await (await visit(host.ownerUrl)).ask('continue', { code: run.code })).toEqual(refusal);
  const imported = await asOwner(host, 'storage/runs', { method: 'POST', body });
  expect([imported.status, await imported.json(), read(run.snapshot)]).toEqual([422, refusal, body]);
});

test.each(['snapshot', 'journal'])(
  'a run with a newer %s is left as it is, and is not offered',
  async (file) => {
    const run = await killedRun();
    edit(run[file], (text) => text.replace('"version":3', '"version":4'));
    const before = filesOf(join(run.dataDir, 'runs'));
    const host = await testHost({ dataDir: run.dataDir });
    const player = await visit(host.ownerUrl);
    expect([await player.listSaves(), codesOf(player)]).toEqual([[], ['needsNewerGame']]);
    await host.close();
    expect(filesOf(join(run.dataDir, 'runs'))).toEqual(before);
  },
);

describe('with both snapshots empty, the journal restores', () => {
  test('the run, and its replay', async () => {
    const run = await killedRun();
    emptySnapshots(run.dataDir, run.code);
    const player = await continued(run);
    expect([player.view, codesOf(player)]).toEqual([
      run.view,
      ['setAsideDamaged', 'setAsideDamaged', 'restoredFromJournal'],
    ]);
    expect(opened(await player.link.replay()).ok).toBe(true);
  });

  test('each member to their own place', async () => {
    const host = await testHost();
    const [ada, bo] = await coopRun(host);
    await done(bo.send('buy', { slot: 0 }));
    await done(ada.lead('passcode', { passcode: 'late' }));
    const { view, room, ticket } = bo;
    const dataDir = tempFolder(host.dataDir);
    await host.close();
    emptySnapshots(dataDir, room.code);

    const owner = await continued({ dataDir, code: room.code });
    const guest = await visit(owner.room.links[0], { ticket });
    expect([guest.view, owner.room.passcode]).toEqual([view, 'late']);
  });

  const released = readdirSync(join(RELEASE, 'runs')).filter((file) => file.endsWith('.journal'));
  test.each(released)("the release's %s as its snapshots would", async (journal) => {
    const [code] = journal.split('.');
    async function load(dataDir, lastTick) {
      const save = new RunSave(new Rulesets(dataDir, ruleset), join(dataDir, 'runs'), code, () => {});
      const { match, tick, roster } = await playOn(await save.open(), lastTick);
      await save.settled();
      const owner = roster.members.find(({ isOwner }) => isOwner);
      // The release did not note who helped whom, or a chain of stuns, so only what is played again can say.
      const noted = (key, value) =>
        ['help', 'gift', 'rescued', 'helpless'].includes(key) ? undefined : value;
      const played = JSON.parse(JSON.stringify(match, noted));
      return { match: played, tick, seat: seatOf(roster, owner), shared: roster.shared };
    }
    const whole = await load(tempFolder(RELEASE));
    const dataDir = tempFolder(RELEASE);
    emptySnapshots(dataDir, code);
    // Version 1 does not say how long the match ran on after its last entry.
    expect(await load(dataDir, whole.tick)).toEqual(whole);
  });

  test('a run of version 1 to the owner', async () => {
    const whole = await continued({ dataDir: tempFolder(FIXTURES), code: 'BCDF' });
    const dataDir = tempFolder(FIXTURES);
    emptySnapshots(dataDir, 'BCDF');
    const player = await continued({ dataDir, code: 'BCDF' });
    expect(player.view).toMatchObject({ you: 0, seed: '7', own: { frozen: true } });
    expect(player.seat.pieces).toHaveLength(whole.seat.pieces.length);
    await done(player.send('freeze', { frozen: false }));
  });
});

test('a roster that changes without end does not grow the journal without end', async () => {
  const { snapshot, dataDir, code, view, journal } = await killedRun();
  const save = new RunSave(new Rulesets(dataDir, ruleset), dirname(snapshot), code, () => {});
  const latest = await playOn(await save.open());
  for (let change = 0; change < 300; change++)
    save.saveSnapshot(ruleset, {
      ...latest,
      roster: { ...latest.roster, passcode: String(change).padEnd(5000) },
    });
  await save.settled();
  expect(read(journal).length).toBeLessThan(600_000);
  emptySnapshots(dataDir, code);
  expect((await continued({ dataDir, code })).view).toEqual(view);
});

test('a failed write is shown once, the game goes on, and the save catches up', async () => {
  const host = await testHost();
  const player = await soloRun(host);
  const { code } = player.room;
  const mend = blockJournal(host, code);
  await done(player.send('reroll'));
  await done(player.send('buy', { slot: 0 }));
  expect(player.notices).toEqual([{ code: 'saveFailed', values: { cause: 'EISDIR' } }]);

  mend();
  await done(player.send('freeze', { frozen: true }));
  expect(codesOf(player)).toEqual(['saveFailed', 'saveRecovered']);
  expect((await continued({ dataDir: tempFolder(host.dataDir), code })).view).toEqual(player.view);
});

test('a run that was left while the disk refused writes loses nothing once it takes them again', async () => {
  const host = await testHost();
  const player = await soloRun(host);
  const { code } = player.room;
  const mend = blockJournal(host, code);
  await done(player.send('buy', { slot: 0 }));
  const { view } = player;
  await done(player.ask('leave'));
  mend();
  await done(player.ask('continue', { code }));
  expect(player.view).toEqual(view);
});

test('past 1,000 saved runs, a new one is refused', async () => {
  const dataDir = tempFolder(FIXTURES);
  const snapshot = read(join(dataDir, 'runs/BCDF.json'));
  const letters = Array.from('BCDFGHJKLM');
  const codes = letters.flatMap((a) => letters.flatMap((b) => letters.map((c) => `B${a}${b}${c}`)));
  for (const code of codes) writeFileSync(join(dataDir, `runs/${code}.json`), snapshot);

  const player = await visit((await testHost({ dataDir })).ownerUrl);
  const start = () => player.ask('startSolo', { name: 'Ada', options: QUICK, bots: 0 });
  expect(await start()).toEqual({ code: 'tooManySaves', values: { limit: 1000 } });
  await done(player.ask('deleteSave', { code: (await player.listSaves()).at(-1).id }));
  await done(start());
});

test('a second host on a data folder is refused, by whatever path, until the first has closed', async () => {
  const first = await testHost();
  const link = join(tempFolder(), 'link');
  symlinkSync(first.dataDir, link, 'junction');
  await expect(testHost({ dataDir: link })).rejects.toThrow(`Another Last Plateau is using ${link}`);
  await first.close();
  await soloRun(await testHost({ dataDir: link }));
});

test('a save is deleted only when nobody is playing it, and leaves no file', async () => {
  const host = await testHost();
  const player = await soloRun(host);
  const { code } = player.room;
  expect(await player.ask('deleteSave', { code })).toEqual({ code: 'saveInUse' });
  await done(player.ask('leave'));
  await done(player.ask('deleteSave', { code }));
  expect([await player.listSaves(), readdirSync(join(host.dataDir, 'runs'))]).toEqual([[], []]);
});

describe('each version of a run still opens', () => {
  test.each(['version-1', 'version-2', 'journal-2', 'version-3'])('%s, with its journal', async (version) => {
    const player = await continued({ dataDir: tempFolder(join(FIXTURES, '..', version)), code: 'BCDF' });
    expect(player.notices).toEqual([]);
    expect(player.view).toMatchObject({ seed: '7', phase: 'prep', own: { frozen: true } });
    await done(player.send('ready', { ready: true }));
    await done(player.send('skipBattle'));
    await until(() => player.view.history.length === 1);
  });
});
