/** The files that a host keeps for itself, beside its runs. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { notices as noticeSentences, refusals } from '../../content/text/en/net.json';
import { Awards } from '../../electron/host/room/awards.ts';
import { DocumentFile } from '../../electron/host/storage/documentFile.ts';
import { OWNER } from '../../electron/host/storage/ownerFormat.ts';
import { rulesetPath, Rulesets } from '../../electron/host/storage/rulesets.ts';
import { recordFromFile } from '../../sim/record/sharing.ts';
import { ruleset } from '../support/ruleset.ts';
import { anyHarm, damage } from './damage.ts';
import { fuzz, worded } from './fuzz.ts';
import { inFolder } from './house.ts';

const FIXTURES = join(import.meta.dirname, '../electron/host/fixtures');
const fixture = (...path) => readFileSync(join(FIXTURES, ...path), 'utf8');

/** `use` gets the folder and a `notify`. Gives its ending, and the codes of what was told. */
function withFile(file, bytes, use) {
  return inFolder(async (folder) => {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), bytes);
    const told = [];
    const ending = await use(folder, (notice) => told.push(worded(noticeSentences, notice)));
    return [ending, ...told];
  });
}

const unclaimed = fixture('unclaimed-1', 'unclaimed.json');

fuzz(
  'damaged awards are set aside, or are delivered as a record that a page can read',
  { cases: 30, meets: ['delivered', 'setAsideDamaged'] },
  anyHarm,
  (harm) =>
    withFile('unclaimed.json', damage(unclaimed, harm), async (folder, notify) => {
      const awards = new Awards(folder, notify, expect.unreachable, 1000);
      const sent = [];
      await awards.load();
      awards.deliver(
        { send: (_, text) => sent.push(text) },
        JSON.parse(unclaimed).data.map(({ holder }) => holder),
      );
      await awards.close();
      for (const text of sent) expect(recordFromFile(text).refusal).toBeUndefined();
      return sent.length > 0 ? 'delivered' : 'none';
    }),
);

fuzz(
  "the owner's damaged file is read, or its loss is told",
  { cases: 20, meets: ['read', 'setAsideDamaged'] },
  anyHarm,
  async (harm) => {
    const endings = await withFile(
      'owner.json',
      damage(fixture('owner-1', 'owner.json'), harm),
      async (folder, notify) => {
        return (await new DocumentFile(OWNER, join(folder, 'owner.json'), notify).read()) ? 'read' : 'lost';
      },
    );
    expect(endings.length > 1).toBe(endings[0] === 'lost');
    return endings;
  },
);

const [rulesetFile] = readdirSync(join(FIXTURES, 'ruleset-1', 'rulesets'));
const id = rulesetFile.replace('.json', '');

fuzz(
  'a damaged ruleset is refused in words or is still the same one, and its file is left alone',
  { cases: 6, meets: ['rulesetDamaged'] },
  anyHarm,
  (harm) => {
    const bytes = damage(fixture('ruleset-1', rulesetPath(id)), harm);
    return withFile(rulesetPath(id), bytes, async (folder) => {
      const found = await new Rulesets(folder, ruleset).find(id);
      expect(readFileSync(join(folder, rulesetPath(id))).equals(bytes)).toBe(true);
      if (!found.ok) return worded(refusals, found.refusal);
      expect(found.data.id).toBe(id);
      return 'read';
    });
  },
);
