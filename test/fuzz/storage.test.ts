import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect } from 'vitest';
import { notices as sentences } from '../../content/text/en/net.json';
import { openProfile } from '../../electron/host/storage/profile.ts';
import { hashState } from '../../sim/hash.ts';
import { costOfArmy } from '../../sim/workshop/army.ts';
import { faultsOfDesign } from '../../sim/workshop/design.ts';
import { QUICK } from '../electron/host/support/hosts.ts';
import { ruleset } from '../support/ruleset.ts';
import { anyEdits, anyHarm, anyWound, damage } from './damage.ts';
import { fuzz, worded } from './fuzz.ts';
import { inFolder, withHouse } from './house.ts';

const fixture = (file, folder = 'version-1') =>
  readFileSync(join(import.meta.dirname, '../electron/host/fixtures', folder, file), 'utf8');

function setAsideIn(folder) {
  const aside = join(folder, 'set-aside');
  return existsSync(aside) ? readdirSync(aside).map((file) => readFileSync(join(aside, file))) : [];
}

/** It is read, written back and read again, as a page would. */
function useProfile(file, bytes) {
  return inFolder(async (folder) => {
    writeFileSync(join(folder, file), bytes);
    const notices = [];
    const document = openProfile(folder, (notice) => notices.push(notice)).get(file.split('.')[0]);
    const data = await document.read();
    const told = notices.map((notice) => worded(sentences, notice));
    if (document.newer) {
      expect([told, readFileSync(join(folder, file))]).toEqual([['needsNewerGame'], bytes]);
      return told;
    }
    expect(setAsideIn(folder)).toEqual(data ? [] : [bytes]);
    expect(told.some((code) => code.startsWith('setAside'))).toBe(!data);
    if (!data) return told;

    expect(document.notation.parse(document.notation.format(data))).toEqual({ ok: true, data });
    for (const { design, army } of Array.isArray(data) ? data : []) {
      // The Workshop prices whatever has a known chassis and known parts, buildable or not.
      const units = army?.units ?? (design ? [design] : []);
      const isForeign = units
        .flatMap((each) => faultsOfDesign(ruleset, each))
        .some(({ fault }) => /unknownPart|notAChassis/.test(fault));
      if (!isForeign) expect(costOfArmy(ruleset, { units })).toBeGreaterThanOrEqual(0);
    }
    return ['read', ...told];
  });
}

fuzz(
  "a player's damaged document is read whole, or set aside as it is",
  { cases: 40, meets: ['read', 'setAsideDamaged'] },
  fc.tuple(fc.constantFrom('designs.json', 'armies.json', 'tickets.json', 'ladder.json'), anyHarm),
  ([file, harm]) => useProfile(file, damage(fixture(file), harm)),
);

fuzz(
  'so are the drawings, the record, and the settings of the ladder and a gamepad',
  { cases: 40, meets: ['read', 'setAsideDamaged'] },
  fc.oneof(
    fc.tuple(
      fc.constantFrom(
        ['drawings.json', 'drawings-1'],
        ['record.json', 'record-1'],
        ['record.json', 'with-packs/data'],
      ),
      anyHarm,
    ),
    fc.tuple(fc.constant(['settings.ini', 'with-packs/data']), anyWound),
  ),
  ([[file, folder], harm]) => useProfile(file, damage(fixture(file, folder), harm)),
);

const anyLine = fc
  .tuple(
    fc.constantFrom(
      'name',
      'language',
      'version',
      'undo',
      'masterVolume',
      'keys',
      '__proto__',
      'constructor',
    ),
    fc.constantFrom(' = ', '[] = ', '.x = ', ''),
    fc.oneof(
      fc.constantFrom('null', '"{}"', "'[1]'", '0', 'true', 'a;b'),
      fc.string({ unit: 'binary' }),
      fc.json(),
    ),
    fc.boolean(),
  )
  .map(([key, sign, value, isHeading]) => (isHeading ? `[${key}]` : key + sign + value));

fuzz(
  'damaged settings are read with a message for each bad line, or set aside',
  { cases: 50, meets: ['read', 'badSetting', 'unknownSetting', 'setAsideDamaged'] },
  fc.tuple(fc.array(anyLine, { maxLength: 4 }), anyWound),
  ([lines, wound]) =>
    useProfile('settings.ini', damage([fixture('settings.ini'), ...lines].join('\n'), wound)),
);

let saved;

/** The files of a run that was killed in its first battle, with two snapshots and orders that only the journal has. */
function killedRun() {
  return (saved ??= withHouse(async (house) => {
    const owner = house.visitor(true);
    await owner.ask({ type: 'startSolo', name: 'Ada', options: QUICK, bots: 0 });
    const { room } = owner.client.place;
    for (const command of [
      { type: 'buy', slot: 0 },
      { type: 'ready', ready: true },
      { type: 'speed', speed: 2 },
    ]) {
      expect(await owner.send(command)).toBeNull();
      house.pass(200);
    }
    expect(await owner.send({ type: 'pause', paused: true })).toBeNull();
    const files = readdirSync(house.folder).map((file) => [
      file,
      readFileSync(join(house.folder, file), 'utf8'),
    ]);
    return { code: room.roster.code, hash: hashState(room.run.match.state), files };
  }));
}

/** Gives the hash of the match that Continue brings back, and what the player was told. */
async function continueWith(ending, spoilText) {
  const { code, files } = await killedRun();
  return withHouse(async (house) => {
    const spoilt = spoilText(files.find(([file]) => file === code + ending)[1]);
    for (const [file, text] of files)
      writeFileSync(join(house.folder, file), file === code + ending ? spoilt : text);
    await house.rooms.findSaves();
    const owner = house.visitor(true);
    const refusal = await owner.ask({ type: 'continue', code });
    if (house.rooms.saves.get(code).isNewer) {
      expect([refusal?.code, readFileSync(join(house.folder, code + ending))]).toEqual([
        'noSuchRoom',
        spoilt,
      ]);
      return { hash: null, told: ['needsNewerGame'] };
    }
    expect(refusal).toBeNull();
    const hash = hashState(owner.client.place.room.run.match.state);

    await owner.send({ type: 'speed', speed: 1 });
    house.pass(200);
    const told = house.notices.map((notice) => worded(sentences, notice));
    expect(setAsideIn(house.folder)).toEqual(told.length > 0 ? [spoilt] : []);
    return { hash, told };
  });
}

fuzz(
  'a damaged snapshot is set aside, and costs nothing',
  { cases: 6, meets: ['setAsideDamaged', 'usedPrevious'] },
  anyHarm,
  async (harm) => {
    const { hash, told } = await continueWith('.json', (text) => damage(text, harm));
    if (hash) expect(hash).toBe((await killedRun()).hash);
    return told;
  },
);

fuzz(
  'a run goes on from a damaged journal, and loses nothing that the player is not told of',
  { cases: 10, meets: ['journalLostMoves', 'journalLostNothing'] },
  fc.oneof(anyWound, fc.tuple(fc.nat(6), anyEdits)),
  async (harm) => {
    const withEditedLine = (text) =>
      Buffer.from(
        text
          .split('\n')
          .map((line, at) => (at === harm[0] ? damage(line, harm[1]) : line))
          .join('\n'),
      );
    const { hash, told } = await continueWith('.journal', (text) =>
      harm.wound ? damage(text, harm) : withEditedLine(text),
    );
    if (told.every((code) => code === 'journalLostNothing')) expect(hash).toBe((await killedRun()).hash);
    return told.length > 0 ? told : 'read';
  },
);
