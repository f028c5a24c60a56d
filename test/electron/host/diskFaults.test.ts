/** Every stored format, with each fault at each step of each of its writes. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { writeText } from '../../../electron/cli/files.ts';
import { OWNER } from '../../../electron/host/storage/ownerFormat.ts';
import { summaryOf } from '../../../electron/host/run/summary.ts';
import { createRoster, addMember, takenSeats } from '../../../electron/host/run/roster.ts';
import { Run } from '../../../electron/host/run/run.ts';
import { DocumentFile } from '../../../electron/host/storage/documentFile.ts';
import { openProfile } from '../../../electron/host/storage/profile.ts';
import { playOn } from '../../../electron/host/storage/recovery.ts';
import { Replays } from '../../../electron/host/storage/replays.ts';
import { Rulesets } from '../../../electron/host/storage/rulesets.ts';
import { RunSave } from '../../../electron/host/storage/runSave.ts';
import { clearStrays } from '../../../electron/host/storage/strays.ts';
import { hashNumber, hashState } from '../../../sim/hash.ts';
import { MODES } from '../../../sim/match/modes.ts';
import { startRecording } from '../../../sim/replay/recording.ts';
import { readReplay } from '../../../sim/replay/reading.ts';
import { ruleset } from '../../support/ruleset.ts';
import { disk } from './support/faultyDisk.ts';
import { filesOf } from './support/files.ts';
import { QUICK, tempFolder } from './support/hosts.ts';

vi.mock('node:fs', async (real) => (await import('./support/faultyDisk.ts')).faultyFs(await real()));
vi.mock('node:fs/promises', async (real) =>
  (await import('./support/faultyDisk.ts')).faultyPromises(await real()),
);
vi.mock('node:timers/promises', async (real) => ({ ...(await real()), setTimeout: async () => {} }));
// With no time or token that differs, many faults leave the same files, which are then opened only once.
vi.setSystemTime(Date.UTC(2026, 0, 2));

const SEED = 14;
const FIXTURES = join(import.meta.dirname, 'fixtures');
const quiet = () => {};
const succeeds = (write) => write.then(() => true, quiet);

/**
 * `play` stores one content after another. It calls `offer` with each before it writes, and `acknowledge` if the write
 * succeeded. It may return what tries a failed write again. `read` gives the content that a new host finds.
 */
const FORMATS = {};

for (const name of openProfile('', quiet).keys())
  FORMATS[name] = {
    async play(folder, offer, acknowledge) {
      const fixture = ['record', 'drawings'].includes(name) ? `${name}-1` : 'version-1';
      const full = await openProfile(join(FIXTURES, fixture), quiet).get(name).read();
      const file = openProfile(folder, quiet).get(name);
      const empty = Array.isArray(full) ? [] : name === 'record' ? { runs: [], trials: [] } : { keys: {} };
      for (const data of [full, empty, full]) {
        offer(data);
        if (await succeeds(file.write(file.notation.format(data)))) acknowledge();
      }
    },
    read: (folder, notify) => openProfile(folder, notify).get(name).read(),
  };

FORMATS.owner = {
  async play(folder, offer, acknowledge) {
    const file = new DocumentFile(OWNER, join(folder, 'owner.json'), quiet);
    for (const port of [1, 22, 333]) {
      const data = { port, tokenHashes: ['ab'] };
      offer(data);
      if (await succeeds(file.write(file.notation.format(data)))) acknowledge();
    }
  },
  read: (folder, notify) => new DocumentFile(OWNER, join(folder, 'owner.json'), notify).read(),
};

FORMATS.replay = {
  async play(folder, offer, acknowledge) {
    const path = join(import.meta.dirname, '../../sim/replay/fixtures/version-1.json');
    const { replay } = readReplay(readFileSync(path, 'utf8'));
    const replays = new Replays(join(folder, 'replays'), new Rulesets(folder, ruleset), quiet);
    for (const round of [1, 2, 3]) {
      offer(round);
      replays.keep({ ...replay, summary: { ...replay.summary, round } }, ruleset);
      await replays.settled();
      if (replays.unsaved.length === 0) acknowledge();
    }
    return () => replays.retry();
  },
  async read(folder, notify) {
    const replays = new Replays(join(folder, 'replays'), new Rulesets(folder, ruleset), notify);
    const [first] = await replays.list();
    // Listing writes the index.
    await replays.settled();
    return first?.summary.round ?? null;
  },
};

FORMATS["a command's output"] = {
  async play(folder, offer, acknowledge) {
    for (const text of ['first', 'second, and longer', 'third']) {
      offer(text);
      if (await succeeds(writeText(join(folder, 'a.replay.json'), text))) acknowledge();
    }
  },
  read: (folder) =>
    readdirSync(folder).includes('a.replay.json')
      ? readFileSync(join(folder, 'a.replay.json'), 'utf8')
      : null,
};

const contentOf = (state, roster) => [hashState(state), roster.members.map(({ name }) => name)];

async function readRun(folder, notify) {
  // A write that stopped in the journal's second line leaves it unable to vouch for its end.
  const harmless = ['journalLostEnd', 'journalLostNothing', 'restoredFromJournal', 'journalMissing'];
  const save = new RunSave(
    new Rulesets(folder, ruleset),
    join(folder, 'runs'),
    'BCDF',
    (notice) => harmless.includes(notice.code) || notify(notice),
  );
  await save.readHeader();
  if (!save.header) return null;
  const { match, roster } = await playOn(await save.open());
  await save.settled();
  return contentOf(match, roster);
}

async function playRun(save, run, roster, offer, acknowledge) {
  const { match } = run;
  const keep = () => {
    const { tick, inputs, recording } = run;
    const summary = summaryOf(roster, match);
    save.saveSnapshot(match.ruleset, {
      summary,
      roster,
      port: null,
      tick,
      inputs,
      match: match.state,
      recording,
    });
  };
  const freeze = () => {
    const command = { type: 'freeze', frozen: !match.state.seats[0].frozen };
    expect(run.apply({ type: 'command', seat: 0, command }, { member: 1, id: 100 + run.inputs })).toBeNull();
  };
  const admit = () => {
    addMember(roster, 'Zoë', { isOwner: false }, null).token = 'zoe';
    keep();
  };
  for (const change of [keep, freeze, admit, freeze]) {
    change();
    offer(contentOf(match.state, roster));
    await save.settled();
    if (!save.failure) acknowledge();
  }
  return () => save.retry();
}

FORMATS['a new run'] = {
  play(folder, offer, acknowledge) {
    const roster = createRoster('BCDF', true, QUICK);
    addMember(roster, 'Ada', { isOwner: true }, 0).token = 'ada';
    const setup = { options: QUICK, seats: takenSeats(roster) };
    const save = new RunSave(new Rulesets(folder, ruleset), join(folder, 'runs'), 'BCDF', quiet);
    const run = new Run(
      MODES.expedition.start(ruleset, setup),
      (entry) => save.append(entry),
      startRecording(ruleset, setup, 0),
    );
    save.begin(setup);
    return playRun(save, run, roster, offer, acknowledge);
  },
  read: readRun,
};

FORMATS['a run with a journal of version 1'] = {
  from: join(FIXTURES, 'version-2'),
  async play(folder, offer, acknowledge) {
    const save = new RunSave(new Rulesets(folder, ruleset), join(folder, 'runs'), 'BCDF', quiet);
    const saved = await save.open();
    const { match, roster, recording, tick, inputs } = await playOn(saved);
    const run = new Run(
      MODES.expedition.restore(saved.ruleset, match),
      (entry) => save.append(entry),
      recording,
      tick,
      inputs,
    );
    return playRun(save, run, roster, offer, acknowledge);
  },
  read: readRun,
};

function mendDisk() {
  Object.assign(disk, { onStep: quiet, isShort: false });
}
afterEach(mendDisk);

const failure = (code) => Object.assign(new Error(code), { code });

describe.each(Object.entries(FORMATS))('%s', (_, { from, play, read }) => {
  const opened = new Map();
  let original, stepCount;

  /** What a new host finds in a folder as it is now. The folder is copied at once, and opened when asked. */
  function contentNow(folder) {
    const key = createHash('sha1')
      .update(JSON.stringify([readdirSync(folder, { recursive: true }), filesOf(folder)]))
      .digest('hex');
    if (!opened.has(key)) {
      const copy = tempFolder(folder);
      let content;
      opened.set(key, () => (content ??= open(copy)));
    }
    return opened.get(key);
  }

  async function open(copy) {
    await clearStrays(copy, expect.unreachable);
    const notices = [];
    const content = await read(copy, (notice) => notices.push(notice));
    expect(notices).toEqual([]);
    const strays = readdirSync(copy, { recursive: true }).filter((file) => /(?<!^a\..*)\.tmp$/.test(file));
    expect(strays).toEqual([]);
    return content;
  }

  /** `atStep` gets the step's number, and a function that notes the folder as a kill would leave it now. */
  async function playWith(atStep) {
    const folder = tempFolder(from);
    const offered = [await (original ??= read(tempFolder(from), quiet))];
    const kills = [];
    let acknowledged = 0;
    let steps = 0;
    const kill = () => kills.push({ content: contentNow(folder), allowed: offered.slice(acknowledged) });
    disk.partOf = (length) => Math.min(length, 1 + (hashNumber(`${SEED} ${steps}`) % Math.max(1, length)));
    disk.onStep = () => atStep(steps++, kill);
    const retry = await play(
      folder,
      (content) => offered.push(content),
      () => (acknowledged = offered.length - 1),
    );
    mendDisk();
    kill();
    const wasAllAcknowledged = acknowledged === offered.length - 1;
    if (retry) {
      await retry();
      acknowledged = offered.length - 1;
      kill();
    }

    for (const { content, allowed } of kills) expect(allowed).toContainEqual(await content());
    return { steps, wasAllAcknowledged };
  }

  async function atEachStep(attempt) {
    stepCount ??= (await playWith(quiet)).steps;
    expect(stepCount).toBeGreaterThan(15);
    for (let step = 0; step < stepCount; step++) await attempt(step);
  }

  test('a kill', async () => {
    expect((await playWith((_step, kill) => kill())).wasAllAcknowledged).toBe(true);
  });

  test('short writes', async () => {
    Object.assign(disk, { isShort: true, shortWrites: 0 });
    expect((await playWith((_step, kill) => kill())).wasAllAcknowledged).toBe(true);
    expect(disk.shortWrites).toBeGreaterThan(2);
  });

  test.each(['ENOSPC', 'EPERM'])('%s from one step on', (code) =>
    atEachStep(async (first) => {
      const { wasAllAcknowledged } = await playWith((step) => {
        if (step >= first) throw failure(code);
      });
      expect(wasAllAcknowledged).toBe(false);
    }),
  );

  test('ENOSPC at one step', () =>
    atEachStep((only) =>
      playWith((step) => {
        if (step === only) throw failure('ENOSPC');
      }),
    ));

  test('a file that is held for a moment fails no write', () =>
    atEachStep(async (first) => {
      const { wasAllAcknowledged } = await playWith((step) => {
        if (step === first || step === first + 1) throw failure(step % 2 ? 'EPERM' : 'EBUSY');
      });
      expect(wasAllAcknowledged).toBe(true);
    }));
});
