import { base64 } from '@scure/base';
import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { builtInPack } from '../../content/builtIn.ts';
import { FIRST_RELEASE_RULESET_ID, firstReleaseRuleset } from '../../content/releases/firstRelease.ts';
import { loadRuleset } from '../../content/ruleset.ts';
import { RULESET_VERSION } from '../../content/upgrades.ts';
import { playExpedition } from '../../sim/bots/play.ts';
import { packRuleset, unpackRuleset } from '../../sim/stored/packedRuleset.ts';
import { editedRuleset, ruleset } from '../support/ruleset.ts';

describe('a ruleset', () => {
  it.each([
    ['rules', 'tuning', (pack) => pack['data/battle-tuning.json'].effectDepth++],
    ['rules', 'a unit', (pack) => pack['data/units/anvil.json'][0].tier++],
    ['presentation', 'the director', (pack) => pack['data/director-tuning.json'].lingerSeconds++],
    ['presentation', 'a name', (pack) => (pack['text/en/roster.json'].units.rivet.name = 'Nail')],
    ['presentation', 'a colour', (pack) => (pack['shapes/colours.json'].ranks[0] = '#123456')],
    ['presentation', 'an icon', (pack) => (pack['icons.json'].bonds.anvil = 'owl')],
  ])('has another hash of its %s alone when %s changes', (changed, _what, edit) => {
    const { id, hashes } = editedRuleset(edit);
    expect(Object.keys(hashes).filter((key) => hashes[key] !== ruleset.hashes[key])).toEqual([changed]);
    expect(id).not.toBe(ruleset.id);
  });

  it('is the same in whatever order its files are listed', () => {
    expect(loadRuleset([Object.fromEntries(Object.entries(builtInPack).toReversed())]).id).toBe(ruleset.id);
  });

  it('cannot be changed, and does not follow its pack', () => {
    const pack = structuredClone(builtInPack);
    const loaded = loadRuleset([pack]);
    pack['data/battle-tuning.json'].effectDepth++;
    expect(loaded.source).toEqual(ruleset.source);
    expect(() => loaded.battle.effectDepth++).toThrow(TypeError);
    expect(() => (loaded.units.get('rivet').tier = 6)).toThrow(TypeError);
  });

  it('is as it was after a match, its lists too', () => {
    const loaded = loadRuleset([builtInPack]);
    const before = JSON.stringify(loaded);
    playExpedition(loaded, { seed: '1', players: 2, difficulty: 'easy', length: 'short', bot: 'random' });
    expect(JSON.stringify(loaded)).toBe(before);
  });

  it('of the first release has the id by which its saves are upgraded', async () => {
    expect((await firstReleaseRuleset()).id).toBe(FIRST_RELEASE_RULESET_ID);
  });
});

describe('a ruleset from outside', () => {
  const packed = packRuleset(ruleset);
  const holding = (text) => ({ ...packed, files: base64.encode(deflateSync(strToU8(text))) });
  const withFile = (path, json) => holding(JSON.stringify({ ...builtInPack, [path]: json }));
  const ringed = (lines) => ({ solids: Array(lines).fill('body 0 0 0 1x1x1 both ends ring=12') });

  it('opens as it was packed', () => {
    expect(unpackRuleset(packed).data.source).toEqual(ruleset.source);
  });

  it.each([
    ['is newer', { ...packed, version: RULESET_VERSION + 1 }, 'documentNewer', {}],
    ['is cut short', { ...packed, files: packed.files.slice(0, 4000) }, 'documentGarbled', undefined],
    ['is no base 64', { ...packed, files: '!' }, 'documentGarbled', undefined],
    ['swells', holding(' '.repeat(20_000_000)), 'documentTooLarge', { limit: 2 }],
    ['nests without end', holding('['.repeat(1000)), 'documentTooDeep', {}],
    [
      'is not what its id says',
      withFile('data/units/more.json', []),
      'documentDamaged',
      { field: 'ruleset.id' },
    ],
    ['breaks a schema', withFile('data/maps.json', [{}]), 'documentDamaged', { field: 'maps.json: [0].id' }],
    [
      'asks for too many solids',
      withFile(
        'shapes/more/all.json',
        Object.fromEntries(Array.from({ length: 270 }, (_, index) => [`s${index}`, ringed(8)])),
      ),
      'documentDamaged',
      { field: expect.stringContaining('more/all.json') },
    ],
    [
      'asks for too many in one shape',
      withFile('shapes/more/one.json', { dense: ringed(9) }),
      'documentDamaged',
      { field: 'more/one.json: dense.solids' },
    ],
    [
      'names what it lacks',
      packRuleset(editedRuleset((pack) => (pack['data/expedition-tuning.json'].defaultDoctrine = 'none'))),
      'documentDamaged',
      { field: 'expedition-tuning.json: defaultDoctrine' },
    ],
  ])('is refused if it %s', (_what, given, code, values) => {
    expect(unpackRuleset(given).refusal).toMatchObject({ code, values });
  });
});
