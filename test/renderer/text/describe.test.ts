import { afterEach, describe, expect, it } from 'vitest';
import { TRIGGERS, effectSchema } from '../../../content/schema/effects.ts';
import { PERKS, RUN_TRIGGERS, runEffectsSchema } from '../../../content/schema/runEffects.ts';
import { DAMAGE_TYPES, ELEMENTS, STATS, STATUSES } from '../../../content/schema/terms.ts';
import { effectLines, grantLines } from '../../../renderer/text/describe/effects.ts';
import * as text from '../../../renderer/text/describe/index.ts';
import { runEffectLines } from '../../../renderer/text/describe/runEffects.ts';
import { i18n } from '../../../renderer/text/i18n.ts';
import { ruleset } from '../../support/ruleset.ts';

const LEVELS = [1, 2, 3] as const;

/** A missing entry shows as its key, a missing value as its placeholder, and a bad one as itself. */
const UNFINISHED = /\{\{|[a-z]\.[a-zA-Z]|_|undefined|NaN|\[object| {2}|^$/;

const spaced = (lines) => lines.map((line) => line.replaceAll('\u00a0', ' '));
const read = (effect, level = 1) => spaced(effectLines([effectSchema.parse(effect)], { level }))[0];
const readRun = (effect, inTrait = false) =>
  runEffectLines([runEffectsSchema.element.parse(effect)], { level: 1 }, inTrait)[0];
const chill = { act: 'status', status: 'chill', seconds: 2 };

describe('every piece of content', () => {
  const atEachLevel = (describer) => (id) => LEVELS.flatMap((level) => describer(id, level));

  it.each([
    ['part', ruleset.parts, atEachLevel(text.describePart)],
    ['unit', ruleset.units, atEachLevel(text.describeTrait)],
    ['summon', ruleset.summons, atEachLevel(text.describeSummon)],
    ['item', ruleset.items, atEachLevel(text.describeItem)],
    ['bond', ruleset.bonds, (id) => text.describeBond(id, 40).flatMap((step) => step.lines)],
    ['doctrine', ruleset.doctrines, text.describeDoctrine],
    ['card', ruleset.cards, text.describeCard],
    ['art', ruleset.arts, text.describeArt],
    ['enemy', ruleset.enemies, text.describeEnemy],
    ['boss', ruleset.bosses, text.describeBoss],
  ] as const)('has a name and a finished description: each %s', (kind, table, describer) => {
    for (const { id } of table.all) {
      const lines = describer(id);
      expect(lines, id).not.toEqual([]);
      for (const line of [text.nameOf(kind, id), ...lines]) expect(line, id).not.toMatch(UNFINISHED);
    }
  });
});

describe('every word of the vocabulary', () => {
  it.each([
    ['stat', STATS],
    ['status', STATUSES],
    ['element', ELEMENTS],
    ['damage', DAMAGE_TYPES],
  ] as const)('has a name and help: each %s', (kind, ids) => {
    for (const id of ids) expect(`${text.nameOf(kind, id)} ${text.helpOf(kind, id)}`).not.toMatch(UNFINISHED);
  });

  it.each(TRIGGERS)('words the trigger %s', (on) => {
    const effect = { on, seconds: on === 'every' ? 3 : undefined, to: 'other', do: [chill] };
    for (const variant of [{}, { nth: 2 }, { ifOther: [{ is: 'flying' }] }, { nth: 2, within: 2 }]) {
      expect(read({ ...effect, ...variant })).not.toMatch(UNFINISHED);
    }
  });

  it.each(RUN_TRIGGERS)('words the run trigger %s', (on) => {
    const effect = { on, do: [{ act: 'credits', amount: 1 }] };
    for (const variant of [{}, { nth: 2 }])
      expect(readRun({ ...effect, ...variant })).not.toMatch(UNFINISHED);
  });

  it.each(PERKS)('words the perk %s', (perk) => {
    const [more, less] = [2, -2].map((amount) =>
      readRun({ on: 'always', do: [{ act: 'perk', perk, amount }] }),
    );
    for (const line of [more, less]) expect(line).toMatch(/^[^{]*\b2\b[^{]*\.$/);
    expect(more).not.toBe(less);
  });
});

describe('an effect', () => {
  it('reads as trigger, then deed', () => {
    expect(read({ on: 'hit', nth: 3, to: 'other', do: [chill] })).toBe(
      'Every third hit: chills the target for 2 s.',
    );
  });

  it('names its targets once, and lists like actions under one verb', () => {
    const actions = [
      { act: 'damage', amount: { percent: 150, of: 'attack' }, type: 'energy' },
      { act: 'buildUp', element: 'burn', amount: 300 },
      chill,
    ];
    expect(read({ on: 'cast', to: { who: 'foes', radius: 2 }, do: actions })).toBe(
      'On cast: deals 150% attack as energy damage and 300 burn to foes within 2 tiles and chills them for 2 s.',
    );
  });

  it('shows the values of its level', () => {
    const effect = { on: 'kill', to: 'self', do: [{ act: 'credits', amount: [1, 2, 4] }] };
    expect(LEVELS.map((level) => read(effect, level))).toEqual([
      'On kill: gain 1 credit.',
      'On kill: gain 2 credits.',
      'On kill: gain 4 credits.',
    ]);
  });

  it('states each of its conditions and limits', () => {
    const line = read({
      on: 'hurt',
      if: [{ is: 'healthBelow', percent: 40 }],
      ifOther: [{ is: 'elite' }],
      within: 2,
      chance: 25,
      cooldown: 3,
      limit: 1,
      to: 'other',
      do: [chill],
    });
    expect(line).toBe(
      'When hurt by an elite foe within 2 tiles while below 40% health (25% chance, at most every 3 s): ' +
        'chills the attacker for 2 s (once a battle).',
    );
  });

  it('shows what a bond gives at its present layers, and how that grows', () => {
    const percent = { percent: 25, of: 'layers', bond: 'cinder', plus: 10 };
    const effect = { on: 'always', to: 'self', do: [{ act: 'modify', stat: 'attack', percent }] };
    const grants = [{ holders: 'members', effects: [effectSchema.parse(effect)] }];
    expect(grantLines(grants, { level: 1, bond: { id: 'cinder', layers: 40 } })).toEqual([
      'Each member has +20% attack (+1% per 4 layers).',
    ]);
    expect(read(effect)).toBe('Has +10% attack (+1% per 4 Cinder layers).');
  });

  it('tells a unit being bought from any unit being bought', () => {
    const effect = { on: 'buy', do: [{ act: 'item' }, { act: 'item' }], limit: 1 };
    expect(readRun(effect, true)).toBe('When bought: gain 2 random items (once a round).');
    expect(readRun(effect)).toBe('For each machine you buy: gain 2 random items (once a round).');
  });

  it('states the cap that the shop puts on every trade trigger', () => {
    const cap = ruleset.expedition.shop.tradeTriggersPerPrep;
    expect(readRun({ on: 'sellOther', do: [{ act: 'item' }] })).toContain(`(up to ${cap} times a round)`);
    expect(readRun({ on: 'reroll', do: [{ act: 'item' }] })).not.toContain('a round');
  });
});

describe('a card', () => {
  it('of an item says that it is never sold, and where it comes from, only if that is so', () => {
    for (const { id, origin } of ruleset.items.all) {
      const unsold = text.describeItem(id, 1).filter((line) => line.startsWith('Never sold'));
      expect(unsold, id).toEqual(
        origin ? [expect.stringContaining(text.nameOf(origin.kind, origin.id))] : [],
      );
    }
  });

  it('of a skill that summons says what the summon is', () => {
    expect(text.describeSkill('swarm', 2).at(-1)).toBe(`Gnat: ${text.describeSummon('gnat', 2).join(' ')}`);
  });

  it('names a design by the name that its player gave it', () => {
    expect(text.nameOfLook({ kind: 'machine', id: 'scamp', name: 'Old Faithful' })).toBe('Old Faithful');
    expect(text.nameOfLook({ kind: 'machine', id: 'scamp', name: '' })).toBe('Scamp');
    expect(text.nameOfLook({ kind: 'machine', id: 'anchor' })).toBe('Anchor');
  });
});

describe('another language', () => {
  afterEach(() => i18n.changeLanguage('en'));

  it('reorders the words through its templates alone', async () => {
    i18n.addResourceBundle('ja', 'rules', {
      sentence: '{{text}}。',
      line: { when: '{{when}}、{{does}}' },
      lasting: '{{seconds}}秒間{{text}}',
      ordinal_ordinal_other: '{{count}}回',
      on: { hit: { nth: '{{nth}}命中するごとに' } },
      who: { other: '対象' },
      statuses: { chill: { verb: '{{who}}を冷やす' } },
    });
    await i18n.changeLanguage('ja');
    expect(read({ on: 'hit', nth: 3, to: 'other', do: [chill] })).toBe(
      '3回命中するごとに、2秒間対象を冷やす。',
    );
  });

  it('joins clauses, states and sentences in its own way', async () => {
    await i18n.changeLanguage('zh-CN');
    const line = read({
      on: 'hit',
      if: [{ is: 'perched' }, { is: 'alone' }],
      ifOther: [{ is: 'flying' }],
      to: 'other',
      do: [{ act: 'damage', type: 'energy', amount: 40 }, chill],
    });
    expect(line).toBe('若在高台上且身旁没有友军，命中飞行敌人时：对目标造成40能量伤害，使其受寒2秒。');
    expect(text.paragraph(['甲。', '乙。', '丙。'])).toBe('甲。乙。丙。');
  });
});
