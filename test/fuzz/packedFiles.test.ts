/** Files that were played with packs or on a drawn trial, changed by one who knows how they are hashed. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect } from 'vitest';
import { refusals } from '../../content/text/en/net.json';
import { faults } from '../../content/text/en/replay.json';
import { writeOwnPack } from '../../electron/host/packs/installing.ts';
import { PackLibrary } from '../../electron/host/packs/library.ts';
import { readPackAt } from '../../electron/host/storage/packFiles.ts';
import { Rulesets } from '../../electron/host/storage/rulesets.ts';
import { formatSnapshot, RUN } from '../../electron/host/storage/snapshot.ts';
import { DRAWN_FILES } from '../../sim/api/ownPack.ts';
import { fileNameOf, REPLAY } from '../../sim/replay/format.ts';
import { verifyReplay } from '../../sim/replay/playback.ts';
import { readReplay } from '../../sim/replay/reading.ts';
import { formatDocument, parseDocument } from '../../sim/stored/documents.ts';
import { textsIn, WITH_PACKS } from '../electron/host/support/withPacks.ts';
import { resealed } from '../sim/replay/recordings.ts';
import { ruleset } from '../support/ruleset.ts';
import { anyEdits, spoil } from './damage.ts';
import { fuzz, worded } from './fuzz.ts';
import { inFolder, withHouse } from './house.ts';

const stored = new Rulesets(WITH_PACKS, ruleset);
const rulesetOf = async (file) => (await stored.find(file.ruleset)).data;

const SNAPSHOTS = textsIn('runs').map((text) => parseDocument(RUN, text).data);

fuzz(
  'a saved run that is opened from a file goes on, or is refused in words and leaves nothing',
  { cases: 30, meets: ['continued', 'documentDamaged'] },
  fc.tuple(fc.nat(SNAPSHOTS.length - 1), anyEdits),
  ([which, edits]) =>
    withHouse(async (house) => {
      house.rulesets.remember(await rulesetOf(SNAPSHOTS[which]));
      const changed = JSON.parse(JSON.stringify({ ...spoil(SNAPSHOTS[which], edits) }));
      const reading = parseDocument(RUN, formatSnapshot(changed));
      const refusal = reading.ok ? await house.rooms.import(reading.data) : reading.refusal;
      const codes = [...house.rooms.saves.keys()];
      expect(codes).toHaveLength(refusal ? 0 : 1);
      if (refusal) return worded(refusals, refusal);

      const owner = house.visitor(true);
      expect(await owner.ask({ type: 'continue', code: codes[0] })).toBeNull();
      await owner.send({ type: 'ready', ready: true });
      house.pass(500);
      return 'continued';
    }),
);

const REPLAYS = textsIn('replays').map((text) => readReplay(text).replay);

fuzz(
  'a replay with packs plays to its end, or is refused in words',
  { cases: 20, meets: ['damaged', 'diverged'] },
  fc.tuple(fc.nat(REPLAYS.length - 1), anyEdits),
  async ([which, edits]) => {
    const reading = readReplay(formatDocument(REPLAY, resealed({ ...spoil(REPLAYS[which], edits) })));
    if (!reading.ok) return worded(faults, reading.fault);
    expect(fileNameOf(reading.replay)).toMatch(/^\w[\w-]{0,200}\.replay\.json$/);
    const played = verifyReplay(await rulesetOf(REPLAYS[which]), reading.replay);
    return played.ok ? 'played' : worded(faults, played.fault);
  },
);

const { 'pack.json': _, ...drawn } = (await readPackAt(join(WITH_PACKS, 'packs/my-pack'))).files;

fuzz(
  'what the map editor sends is written as a pack that applies, or is refused in words and writes nothing',
  { cases: 6, meets: ['packBroken'] },
  anyEdits,
  (edits) =>
    inFolder(async (folder) => {
      const library = new PackLibrary(ruleset, folder, []);
      const reading = parseDocument(DRAWN_FILES, formatDocument(DRAWN_FILES, spoil(drawn, edits)));
      const refusal = reading.ok ? await writeOwnPack(library, reading.data) : reading.refusal;
      expect(existsSync(library.folder)).toBe(!refusal);
      if (refusal) return worded(refusals, refusal);
      const written = library.found.find(({ file }) => file === 'my-pack');
      expect(library.examine(written).problems).toBeUndefined();
      return 'written';
    }),
);
