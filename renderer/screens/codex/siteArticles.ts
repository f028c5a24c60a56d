/** The articles on acts, and on what their sites and rounds bring. A ruleset that lacks a thing has none on it. */
import type { GameMap, Terrain } from '../../../content/schema/maps.ts';
import type { Objective } from '../../../content/schema/rust.ts';
import type { Biome } from '../../../content/schema/terms.ts';
import { ICONS } from '../../kit/icons.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { actsRule, actsText, type ActsWord } from '../../text/acts.ts';
import { describeObjective, describeTerrain, nameOf } from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import type { Article, ArticleKey } from './article.ts';
import { codex } from './text.ts';

const WORD_ICONS = {
  act: ICONS.site,
  site: ICONS.site,
  terrain: ICONS.terrain,
  warden: ICONS.warden,
  objective: ICONS.objective,
  lure: ICONS.lure,
  lastStand: ICONS.lastStand,
  forecast: ICONS.forecast,
} satisfies Partial<Record<ActsWord, unknown>>;

export function siteArticles(): Article[] {
  const { expedition, terrain, wardens, objectives, cards, maps } = shownRuleset();
  const hasActs = Object.values(expedition.lengths).some(({ acts }) => acts.length > 1);
  const word = (name: keyof typeof WORD_ICONS, isInPlay: boolean) => (isInPlay ? [wordArticle(name)] : []);
  return [
    ...word('act', hasActs),
    ...word('site', hasActs),
    ...word('terrain', terrain.all.length > 0),
    ...word('warden', wardens.all.length > 0),
    ...word('objective', objectives.all.length > 0),
    ...objectives.all.map(objectiveArticle),
    ...word('lure', expedition.lures.perAct > 0),
    ...word(
      'lastStand',
      cards.all.some(({ kind }) => kind === 'bargain'),
    ),
    ...word('forecast', true),
    ...terrain.all.map(terrainArticle),
    ...(hasActs ? maps.all.map(mapArticle) : []),
  ];
}

export function biomeName(biome: Biome): string {
  return t(`gallery:biomes.${biome}`);
}

function wordArticle(word: keyof typeof WORD_ICONS): Article {
  return {
    key: `rule:${word}`,
    category: 'rule',
    name: actsText(`words.${word}.name`),
    note: codex('notes.rule'),
    picture: { icon: WORD_ICONS[word] },
    linesAt: () => [actsRule(`words.${word}.help`)],
    links: word === 'site' ? ['rule:act'] : [],
  };
}

function objectiveArticle(objective: Objective): Article {
  const { id } = objective;
  return {
    key: `objective:${id}`,
    category: 'rule',
    name: nameOf('objective', id),
    note: actsText('words.objective.name'),
    picture: { icon: ICONS.objective },
    linesAt: () => describeObjective(id),
    links: ['rule:objective', ...('enemy' in objective ? [`enemy:${objective.enemy}` as const] : [])],
  };
}

function terrainArticle({ id, biome }: Terrain): Article {
  return {
    key: `terrain:${id}`,
    category: 'plateau',
    name: nameOf('terrain', id),
    note: `${actsText('words.terrain.name')} · ${biomeName(biome)}`,
    picture: { icon: ICONS.terrain },
    linesAt: () => describeTerrain(id),
    links: ['rule:terrain'],
  };
}

function mapArticle({ id, biome, rows }: GameMap): Article {
  const terrain = shownRuleset().terrain.all.filter(({ symbol }) => rows.some((row) => row.includes(symbol)));
  return {
    key: `map:${id}`,
    category: 'plateau',
    name: nameOf('map', id),
    note: `${codex('notes.map')} · ${biomeName(biome)}`,
    picture: { icon: ICONS.site },
    linesAt: () => [t(`campaign:maps.${id}.flavour`)],
    flavour: t(`campaign:maps.${id}.story`, { defaultValue: '' }),
    links: ['rule:site', ...terrain.map((each): ArticleKey => `terrain:${each.id}`)],
  };
}
