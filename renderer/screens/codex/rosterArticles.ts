/** The articles on what a player can own. */
import type { Part } from '../../../content/schema/parts.ts';
import type { Art, Bond, Card, Doctrine, Item, Recruit, Summon } from '../../../content/schema/roster.ts';
import { recruitKit, summonKit } from '../../../sim/blueprint/catalogue.ts';
import { isForSale } from '../../../sim/expedition/shop/forSale.ts';
import { carriersOf } from '../../hud/refit/origin.ts';
import { artIcon, bondIcon, cardIcon, doctrineIcon, itemIcon, PART_ICONS } from '../../kit/gameIcons.ts';
import { liveryColour } from '../../models/liveries.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import {
  describeArt,
  describeBond,
  describeCard,
  describeDoctrine,
  describeItem,
  describePart,
  describeSkill,
  describeSummon,
  describeTrait,
  nameOf,
  traitName,
  paragraph,
} from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import { formatList } from '../../text/numbers.ts';
import { refitText } from '../../text/refit.ts';
import { ui } from '../../text/ui.ts';
import type { Article, ArticleKey, Category } from './article.ts';
import { codex } from './text.ts';

export function rosterArticles(): Article[] {
  return [
    ...shownRuleset()
      .units.all.toSorted((a, b) => a.tier - b.tier)
      .map(recruitArticle),
    ...shownRuleset().bonds.all.map(bondArticle),
    ...shownRuleset()
      .items.all.toSorted((a, b) => a.tier - b.tier)
      .map(itemArticle),
    ...shownRuleset().summons.all.map(summonArticle),
    ...shownRuleset().doctrines.all.map(doctrineArticle),
    ...shownRuleset().cards.all.map(cardArticle),
    ...shownRuleset().arts.all.map(artArticle),
  ];
}

export function partArticles(): Article[] {
  return Object.keys(PART_ICONS)
    .flatMap((kind) => shownRuleset().parts.all.filter((part) => part.kind === kind))
    .map(partArticle);
}

export function headingOf(
  category: Exclude<Category, 'rule' | 'plateau' | 'relic' | 'salvage'>,
  id: string,
): Pick<Article, 'key' | 'category' | 'name'> {
  return { key: `${category}:${id}`, category, name: nameOf(category, id) };
}

export function partLinks({ chassis, parts }: { chassis: string; parts: string[] }): ArticleKey[] {
  return [chassis, ...parts].map((part) => `part:${part}` as const);
}

function recruitArticle(recruit: Recruit): Article {
  const { id, tier, foundry, roles, parts } = recruit;
  const bonds = [foundry, ...roles];
  const skills = parts.filter((part) => shownRuleset().parts.get(part).kind === 'skill');
  return {
    ...headingOf('unit', id),
    note: [ui('common.tier', { tier }), ...bonds.map((bond) => nameOf('bond', bond))].join(' · '),
    picture: { kitAt: (rank) => recruitKit(shownRuleset(), id, rank) },
    hasLevels: true,
    linesAt: (rank) => [
      ...skills.flatMap((skill) => [nameOf('part', skill), ...describeSkill(skill, rank)]),
      traitName(id),
      ...describeTrait(id, rank),
    ],
    flavour: t(`roster:units.${id}.flavour`),
    foundry,
    links: [...bonds.map((bond) => `bond:${bond}` as const), ...partLinks(recruit)],
  };
}

function bondArticle({ id, kind }: Bond): Article {
  return {
    ...headingOf('bond', id),
    note: ui(`bonds.kinds.${kind}`),
    picture: { icon: bondIcon(id), colour: kind === 'foundry' ? liveryColour(id) : undefined },
    linesAt: () =>
      describeBond(id).map(({ members, exact, lines }) =>
        codex(exact ? 'exactStep' : 'step', { count: members, text: paragraph(lines) }),
      ),
    flavour: t(`roster:bonds.${id}.motto`),
    foundry: id,
  };
}

function itemArticle(item: Item): Article {
  const { id, tier, price, origin } = item;
  return {
    ...headingOf('item', id),
    note: codex(isForSale(item) ? 'itemPrice' : 'itemTier', { tier, count: price }),
    picture: { icon: itemIcon(id) },
    hasLevels: true,
    linesAt: (grade) => describeItem(id, grade),
    links: origin && [`${origin.kind}:${origin.id}`],
  };
}

function summonArticle(summon: Summon): Article {
  return {
    ...headingOf('summon', summon.id),
    note: ui('glossary.summon.name'),
    picture: { kitAt: (rank) => summonKit(shownRuleset(), summon.id, rank) },
    hasLevels: true,
    linesAt: (rank) => describeSummon(summon.id, rank),
    links: partLinks(summon),
  };
}

function partArticle({ id, kind }: Part): Article {
  const refit = shownRuleset().refits.find(id);
  const carriers = refit ? carriersOf(id) : [];
  const enemies = formatList(carriers.map((enemy) => nameOf('enemy', enemy)));
  const origin = refit ? [refitText(refit.from ? 'part.takenFrom' : 'part.fromShop', { enemies })] : [];
  return {
    ...headingOf('part', id),
    category: refit?.from ? 'salvage' : 'part',
    note: [ui(`partKinds.${kind}`), ...(refit?.from ? [refitText('part.salvage')] : [])].join(' · '),
    picture: { icon: itemIcon(id) },
    hasLevels: true,
    linesAt: (level) => [...describePart(id, level), ...origin],
    links: refit
      ? [refit.from ? 'rule:salvage' : 'rule:refit', ...carriers.map((enemy) => `enemy:${enemy}` as const)]
      : [],
  };
}

function doctrineArticle({ id, life }: Doctrine): Article {
  return {
    ...headingOf('doctrine', id),
    note: ui('draft.life', { life }),
    picture: { icon: doctrineIcon(id) },
    linesAt: () => describeDoctrine(id),
    flavour: t(`campaign:doctrines.${id}.flavour`),
  };
}

function cardArticle({ id, kind, rounds }: Card): Article {
  return {
    ...headingOf('card', id),
    category: kind === 'relic' ? 'relic' : 'card',
    note: ui(`cardKinds.${kind}`),
    picture: { icon: cardIcon(id), colour: kind === 'relic' ? 'var(--gold)' : undefined },
    linesAt: () => [...describeCard(id), cardSource(kind, rounds)],
    links: CARD_RULES[kind],
  };
}

const CARD_RULES: Partial<Record<Card['kind'], ArticleKey[]>> = {
  prize: ['rule:site'],
  repair: ['rule:warden'],
  relic: ['rule:relic'],
  bargain: ['rule:lastStand'],
};

function cardSource(kind: Card['kind'], rounds: Card['rounds']): string {
  return kind === 'prize' || kind === 'repair' || kind === 'relic' || kind === 'bargain'
    ? codex(`cardSources.${kind}`, shownRuleset().expedition.lastStand)
    : codex('cardRounds', rounds);
}

function artArticle({ id, points }: Art): Article {
  return {
    ...headingOf('art', id),
    note: ui('orders.cost', { count: points }),
    picture: { icon: artIcon(id) },
    linesAt: () => describeArt(id),
    links: ['rule:orders'],
  };
}
