import { describe, expect, it, onTestFinished } from 'vitest';
import { firstReleaseRuleset } from '../../../content/releases/firstRelease.ts';
import { ELEMENTS, STATUSES } from '../../../content/schema/terms.ts';
import { articleIndex } from '../../../renderer/screens/codex/articleIndex.ts';
import { showRuleset } from '../../../renderer/shownRuleset.ts';
import { nameOf } from '../../../renderer/text/describe/index.ts';
import { i18n } from '../../../renderer/text/i18n.ts';
import { salvageOf } from '../../../sim/expedition/salvage.ts';
import { ruleset } from '../../support/ruleset.ts';

const { articles, search, related } = articleIndex();
const keysOf = (found) => found.map(({ key }) => key);
const keys = keysOf(articles);
const articleOf = (key) => articles.find((article) => article.key === key);
const relatedTo = (key) => keysOf(related(articleOf(key)));
const textOf = (key) => articleOf(key).linesAt(1).join(' ');

describe('the codex', () => {
  it('has one article on each thing in the content', () => {
    const { units, summons, parts, bonds, items, doctrines, cards, arts, families, enemies, bosses } =
      ruleset;
    const tables = {
      unit: units,
      summon: summons,
      part: parts,
      bond: bonds,
      item: items,
      doctrine: doctrines,
      card: cards,
      art: arts,
      family: families,
      enemy: enemies,
      boss: bosses,
      terrain: ruleset.terrain,
      objective: ruleset.objectives,
      map: ruleset.maps,
    };
    const wanted = [
      ...Object.entries(tables).flatMap(([kind, table]) => table.all.map(({ id }) => `${kind}:${id}`)),
      ...STATUSES.map((status) => `status:${status}`),
      ...ELEMENTS.map((element) => `element:${element}`),
    ];
    expect(wanted.filter((key) => !keys.includes(key))).toEqual([]);
    expect(new Set(keys).size).toBe(keys.length);
  });

  it('shows no bare key or unfilled value, at any rank', () => {
    const lines = articles.flatMap(({ name, note, flavour = '', linesAt }) => [
      name,
      note,
      flavour,
      ...[1, 2, 3].flatMap((level) => linesAt(level)),
    ]);
    expect(lines.filter((line) => /\{\{|undefined|NaN|[a-z]\.[a-z-]+\.[a-z]/.test(line))).toEqual([]);
  });

  it('links only to articles that it has', () => {
    expect(articles.flatMap(({ links = [] }) => links).filter((key) => !keys.includes(key))).toEqual([]);
  });

  it('links a machine and its foundry both ways', () => {
    const [{ id, foundry }] = ruleset.units.all;
    expect(relatedTo(`unit:${id}`)).toContain(`bond:${foundry}`);
    expect(relatedTo(`bond:${foundry}`)).toContain(`unit:${id}`);
  });

  it('says nothing of acts under a ruleset that has none', async () => {
    onTestFinished(() => showRuleset(null));
    showRuleset(await firstReleaseRuleset());
    const ofActs =
      /^(terrain|objective|map):|^rule:(act|site|terrain|warden|objective|lure|lastStand)$|soaked/;
    expect(keys.filter((key) => ofActs.test(key))).not.toEqual([]);
    expect(keysOf(articleIndex().articles).filter((key) => ofActs.test(key))).toEqual([]);
  });

  it('says nothing of salvage, relics, answers or teamwork under a ruleset that has none', async () => {
    const ofNewRules = ({ key, category }) =>
      ['salvage', 'relic'].includes(category) ||
      /^rule:(salvage|rack|refit|relic|answers|trade|reserve|wish|casting)$/.test(key);
    expect(articles.filter(ofNewRules).filter(({ category }) => category === 'rule')).toHaveLength(9);
    onTestFinished(() => showRuleset(null));
    showRuleset(await firstReleaseRuleset());
    const old = articleIndex().articles;
    expect(keysOf(old.filter(ofNewRules))).toEqual([]);
    expect(old.flatMap(({ links = [] }) => links).filter((key) => !keysOf(old).includes(key))).toEqual([]);
  });

  it('lists the relics apart from the other cards', () => {
    expect(keysOf(articles.filter(({ category }) => category === 'relic'))).toEqual(
      ruleset.cards.all.filter(({ kind }) => kind === 'relic').map(({ id }) => `card:${id}`),
    );
  });

  it('names each enemy and its salvage in each other’s article', () => {
    const finds = ruleset.enemies.all.flatMap(({ id }) =>
      salvageOf(ruleset, id).map((part) => [id, part.id]),
    );
    expect(finds).not.toEqual([]);
    for (const [enemy, part] of finds) {
      expect(textOf(`enemy:${enemy}`)).toContain(nameOf('part', part));
      expect(textOf(`part:${part}`)).toContain(nameOf('enemy', enemy));
      expect(articleOf(`part:${part}`).links).toContain(`enemy:${enemy}`);
    }
  });

  it('lists the loose parts that answer each family', () => {
    for (const { id, question } of ruleset.families.all) {
      const answers = ruleset.refits.all.filter((part) =>
        ruleset.parts.get(part.id).answers.includes(question),
      );
      expect(answers).not.toEqual([]);
      for (const part of answers) expect(textOf(`family:${id}`)).toContain(nameOf('part', part.id));
    }
  });

  it('links a summon to what calls it', () => {
    expect(relatedTo('summon:drake')).toContain('bond:cinder');
  });
});

describe('a search', () => {
  it('puts a name before a mention', () => {
    const found = keysOf(search('drake'));
    expect(found[0]).toBe('summon:drake');
    expect(found).toContain('bond:cinder');
  });

  it('ignores case, accents, width and the order of words', () => {
    expect(search(' MÖTHER  ｄｅｎ ')[0].key).toBe('boss:den-mother');
  });

  it.each([
    ['brown-out', 'rule:brownOut'],
    ['brownout', 'rule:brownOut'],
    ['brown out', 'rule:brownOut'],
    ['leaks', 'rule:leak'],
    ['signatures', 'rule:signature'],
    ['cost', 'rule:cost'],
    ['acts', 'rule:act'],
    ['site', 'rule:site'],
    ['wardens', 'rule:warden'],
    ['terrain', 'rule:terrain'],
    ['objective', 'rule:objective'],
    ['lured', 'rule:lure'],
    ['last stand', 'rule:lastStand'],
    ['salvaged', 'rule:salvage'],
    ['rack', 'rule:rack'],
    ['refits', 'rule:refit'],
    ['relics', 'rule:relic'],
    ['counters', 'rule:answers'],
    ['trade', 'rule:trade'],
    ['reinforce', 'rule:reserve'],
    ['wishes', 'rule:wish'],
    ['forecast', 'rule:forecast'],
    ['joint defense', 'rule:jointDefence'],
  ])('for "%s" leads with %s', (query, key) => {
    expect(search(query)[0].key).toBe(key);
  });

  it('finds the same for either spelling', () => {
    expect(keysOf(search('armor'))).toContain('stat:armour');
    expect(search('armor')).toEqual(search('armour'));
  });

  it('finds the rules by their Chinese names, and by other words for them', async () => {
    onTestFinished(() => i18n.changeLanguage('en'));
    await i18n.changeLanguage('zh-CN');
    const wanted = {
      'rule:brownOut': ['断电', '停电'],
      'rule:leak': ['漏网', '漏怪'],
      'rule:signature': ['王牌', '专属'],
      'rule:cost': ['造价', '费用'],
      'rule:salvage': ['回收件', '掉落'],
      'rule:reserve': ['援军', '增援'],
      'stat:armour': ['护甲', '装甲', 'armor'],
    };
    for (const [key, queries] of Object.entries(wanted))
      for (const query of queries) expect(keysOf(articleIndex().search(query)), query).toContain(key);
  });

  it('takes its words as text, and needs them all', () => {
    expect(search('.*')).toEqual([]);
    expect(search('drake xyzzy')).toEqual([]);
  });
});
