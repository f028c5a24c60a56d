/** The articles on the game's own words: the glossary, stats, statuses, elements and damage types. */
import type { IconType } from 'react-icons';
import {
  BODY_STATS,
  DAMAGE_TYPES,
  ELEMENTS,
  STATUSES,
  WEAPON_STATS,
  type Status,
} from '../../../content/schema/terms.ts';
import codexText from '../../../content/text/en/codex.json';
import uiText from '../../../content/text/en/ui.json';
import { ELEMENT_ICONS, STAT_ICONS, STATUS_ICONS } from '../../kit/gameIcons.ts';
import { ICONS } from '../../kit/icons.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { helpOf, nameOf, type TermKind } from '../../text/describe/index.ts';
import { t, type Values } from '../../text/i18n.ts';
import type { Article } from './article.ts';
import { codex } from './text.ts';

/** The tuning that a word's help quotes. Those not listed quote what leaks cost, or nothing. */
function tuningQuotedBy(word: string): Values {
  const { leaks, assault, commandPoints, redeploy, charge } = shownRuleset().battle;
  const quoted: Record<string, Values> = {
    bossBar: assault,
    commandPoints,
    supply: redeploy,
    charge,
    brownOut: charge,
    leak: { ...leaks, cap: shownRuleset().expedition.leakCap },
    bench: shownRuleset().expedition.room,
  };
  return quoted[word] ?? leaks;
}

export function ruleArticles(): Article[] {
  // Where a tooltip speaks of one unit or one battle, the codex has a general wording of its own.
  const words = new Map([
    ...Object.keys(uiText.glossary).map((word) => [word, 'ui:glossary'] as const),
    ...Object.keys(codexText.rules).map((word) => [word, 'codex:rules'] as const),
  ]);
  return [
    ...[...words].map(([word, section]) => wordArticle(word, section)),
    ...[...BODY_STATS, ...WEAPON_STATS].map((stat) => termArticle('stat', stat, STAT_ICONS[stat])),
    ...DAMAGE_TYPES.map((type) => termArticle('damage', type, STAT_ICONS.attack)),
    ...STATUSES.filter(isInPlay).map((status) => termArticle('status', status, STATUS_ICONS[status])),
    ...ELEMENTS.map((element) => termArticle('element', element, ELEMENT_ICONS[element])),
  ];
}

/** A ruleset from before terrain gives its statuses no strength. */
function isInPlay(status: Status): boolean {
  const isOfTerrain = status === 'soaked' || status === 'sliding' || status === 'covered';
  return !isOfTerrain || shownRuleset().battle.statuses[`${status}Percent`] > 0;
}

function wordArticle(word: string, section: string): Article {
  const icons: Record<string, IconType> = ICONS;
  return {
    key: `rule:${word}`,
    category: 'rule',
    name: t(`${section}.${word}.name`),
    note: codex('notes.rule'),
    picture: { icon: icons[word] ?? ICONS.briefing },
    linesAt: () => [t(`${section}.${word}.help`, tuningQuotedBy(word))],
  };
}

function termArticle(kind: TermKind, id: string, icon: IconType): Article {
  return {
    key: `${kind}:${id}`,
    category: 'rule',
    name: nameOf(kind, id),
    note: codex(`notes.${kind}`),
    picture: { icon },
    linesAt: () => [helpOf(kind, id)],
  };
}
