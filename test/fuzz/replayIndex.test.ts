import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { listedReplaySchema } from '../../sim/replay/format.ts';
import { ReplayIndex } from '../../sim/replay/listIndex.ts';
import { readReplay } from '../../sim/replay/reading.ts';
import { anyHarm, damage } from './damage.ts';
import { fuzz } from './fuzz.ts';

const { replay } = readReplay(readFileSync('test/sim/replay/fixtures/version-2-skirmish.json', 'utf8'));
const stored = ['a', 'b'].map((file) => ({ file, stamp: '1', read: async () => replay }));
const whole = new ReplayIndex('');
await whole.update(stored);

fuzz(
  'a damaged index neither hides a replay nor adds one',
  { cases: 100, meets: ['kept', 'remade'] },
  anyHarm,
  async (harm) => {
    const { listed, isChanged } = await new ReplayIndex(String(damage(whole.text, harm))).update(stored);
    expect(listed.map((line) => listedReplaySchema.parse(line).file).toSorted()).toEqual(['a', 'b']);
    return isChanged ? 'remade' : 'kept';
  },
);
