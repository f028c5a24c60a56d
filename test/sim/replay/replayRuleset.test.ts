import { base64 } from '@scure/base';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { firstReleaseRuleset } from '../../../content/releases/firstRelease.ts';
import { verifyReplay } from '../../../sim/replay/playback.ts';
import { readReplay } from '../../../sim/replay/reading.ts';
import { rulesetOf } from '../../../sim/replay/replayRuleset.ts';
import { packRuleset } from '../../../sim/stored/packedRuleset.ts';
import { refuse } from '../../../sim/validation/check.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { changedRuleset } from '../../support/changedPack.ts';
import { ruleset } from '../../support/ruleset.ts';
import { recorded } from './recordings.ts';

const findNone = async () => refuse('rulesetMissing');

describe('in a game that has never seen its ruleset', () => {
  test.each([
    ['other content', () => changedRuleset],
    ['the oldest vocabulary', firstReleaseRuleset],
  ])('an exported replay of %s plays by the one that it carries', async (_, rulesetToUse) => {
    const original = await rulesetToUse();
    const { replay } = readReplay(recorded({ untilRound: 2 }, original).exported);
    const found = await rulesetOf(replay, findNone);
    expect(found.ruleset.id).toBe(original.id);
    expect(packRuleset(found.ruleset)).toEqual(replay.packedRuleset);
    expect(verifyReplay(found.ruleset, replay).battleList.battles).toHaveLength(1);
  });

  const packed = packRuleset(changedRuleset);
  const tooLarge = base64.encode(deflateSync(new Uint8Array(LIMITS.rulesetBytes + 1)));

  test.each([
    ['none', undefined, { code: 'rulesetMissing', values: { id: changedRuleset.id.slice(0, 8) } }],
    ['another', packRuleset(ruleset), { code: 'rulesetDamaged', values: { field: 'ruleset.id' } }],
    ['half of it', { ...packed, files: packed.files.slice(0, 4000) }, { code: 'rulesetDamaged' }],
    ['something else', 'rules', { code: 'rulesetDamaged' }],
    ["a newer game's", { ...packed, version: 99 }, { code: 'rulesetNewer', values: { version: 99 } }],
    ['one past the limit', { ...packed, files: tooLarge }, { code: 'rulesetTooLarge', values: { limit: 2 } }],
  ])('a replay that carries %s is refused with the cause', async (_, packedRuleset, fault) => {
    expect(await rulesetOf({ ruleset: changedRuleset.id, packedRuleset }, findNone)).toMatchObject({ fault });
  });
});

test('a damaged copy does no harm where the ruleset is known', async () => {
  const findOwn = async () => ({ ok: true, data: ruleset });
  expect((await rulesetOf({ ruleset: ruleset.id, packedRuleset: 'rules' }, findOwn)).ruleset).toBe(ruleset);
});
