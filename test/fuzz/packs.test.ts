/** Whatever a pack holds, it is refused with its place, or it plays. */
import fc from 'fast-check';
import { expect } from 'vitest';
import { builtInPack } from '../../content/builtIn.ts';
import { measureRun } from '../../sim/balance/measureRun.ts';
import { playEntries } from '../../sim/packs/playEntries.ts';
import { PackError } from '../../sim/packs/problems.ts';
import { readPack } from '../../sim/packs/read.ts';
import { readPackZip } from '../../sim/packs/zip.ts';
import { applied, bytesOf, MANIFEST } from '../sim/packs/packs.ts';
import { CLEAN, zipOf } from '../sim/packs/zips.ts';
import { anyEdits, anyHarm, anyWound, damage, spoil } from './damage.ts';
import { fuzz } from './fuzz.ts';

function unlessRefused(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    expect(error.message).toMatch(/^mine\b.*: \S/);
    return 'refused';
  } finally {
    expect({}.polluted).toBeUndefined();
  }
}

const zip = zipOf(CLEAN);
const { hash } = readPackZip('mine', zip);

fuzz('a damaged zip is never misread', { cases: 600, meets: ['refused', 'read'] }, anyWound, (wound) =>
  unlessRefused(() => {
    expect(readPackZip('mine', damage(zip, wound)).hash).toBe(hash);
    return 'read';
  }),
);

fuzz(
  "a pack's damaged file is read as JSON is, or refused",
  { cases: 400, meets: ['refused', 'read'] },
  fc.tuple(fc.constantFrom(...Object.keys(CLEAN)), anyHarm),
  ([file, harm]) =>
    unlessRefused(() => {
      const bytes = damage(CLEAN[file], harm);
      const { files } = readPack('mine', { ...bytesOf(CLEAN), [file]: bytes });
      if (Array.isArray(harm)) expect(files[file]).toEqual(JSON.parse(bytes.toString()));
      return 'read';
    }),
);

/** One of the game's own files, or one entry of it. */
const anyOwn = fc
  .tuple(fc.constantFrom(...Object.keys(builtInPack).filter((file) => !file.startsWith('text/'))), fc.nat())
  .map(([file, roll]) => {
    const json = builtInPack[file];
    return [file, Array.isArray(json) ? json[roll % json.length] : json, Array.isArray(json)];
  });

const RUN = { seed: 'fuzz', difficulty: 'normal', length: 'short', bot: 'random', players: 2 } as const;

fuzz(
  'a pack that changes or removes anything is refused or played',
  { cases: 8, meets: ['refused', 'played'] },
  fc.tuple(anyOwn, fc.option(anyEdits, { freq: 6 })),
  ([[file, own, isEntry], edits]) =>
    unlessRefused(() => {
      const changed = edits ? spoil(own, edits) : { id: own.id, remove: true };
      const text = JSON.stringify(isEntry ? [changed] : changed);
      const { ruleset } = applied(readPack('mine', bytesOf({ 'pack.json': MANIFEST, [file]: text })));
      const changes = ruleset.packs[0].changes;
      if (changes.some(({ kind, change }) => kind === 'tuning' || change === 'removed'))
        measureRun(ruleset, RUN, true);
      else if (isEntry && changes.length > 0) {
        const [{ isFault, kind, outcome }] = playEntries(ruleset);
        // A trial's solution may well stop working.
        if (kind !== 'trials') expect(isFault, outcome).toBe(false);
      }
      return 'played';
    }),
);
