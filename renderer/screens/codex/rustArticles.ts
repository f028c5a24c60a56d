/** The articles on what a player is up against. */
import type { Boss, Enemy, Family, Warden } from '../../../content/schema/rust.ts';
import { bossKit, enemyKit } from '../../../sim/blueprint/catalogue.ts';
import { groupKit } from '../../../sim/expedition/fights/growth.ts';
import { salvageOf } from '../../../sim/expedition/salvage.ts';
import { answerLines } from '../../hud/wave/answerLines.ts';
import { answersTo } from '../../hud/wave/matchup.ts';
import { familyIcon } from '../../kit/gameIcons.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { actsText } from '../../text/acts.ts';
import { describeBoss, describeEnemy, nameOf, adviceAgainst } from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import { formatList } from '../../text/numbers.ts';
import { ui } from '../../text/ui.ts';
import type { Article } from './article.ts';
import { headingOf, partLinks } from './rosterArticles.ts';
import { biomeName } from './siteArticles.ts';
import { codex } from './text.ts';
import { useMatch } from '../../store/match.ts';
import { showsPairRule } from '../../hud/useHasPartner.ts';

export function rustArticles(): Article[] {
  return [
    ...shownRuleset().families.all.flatMap((family) => [
      familyArticle(family),
      ...shownRuleset()
        .enemies.all.filter((enemy) => enemy.family === family.id && !shownRuleset().wardens.find(enemy.id))
        .map(enemyArticle),
    ]),
    ...shownRuleset().bosses.all.map(bossArticle),
    ...shownRuleset().wardens.all.map(wardenArticle),
  ];
}

function familyArticle({ id, question }: Family): Article {
  const answers = answersTo(question);
  return {
    key: `family:${id}`,
    category: 'enemy',
    name: nameOf('family', id),
    note: `${codex('notes.family')} · ${ui(`questions.${question}.name`)}`,
    picture: { icon: familyIcon(id), colour: 'var(--red)' },
    linesAt: () => [
      ui(`questions.${question}.ask`),
      ui(`questions.${question}.answer`),
      ...(answers.length > 0 ? [codex('answeredBy')] : []),
      ...answerLines(answers),
    ],
    links:
      answers.length > 0 ? ['rule:answers', ...answers.map(({ kind, of }) => `${kind}:${of}` as const)] : [],
    flavour: t(`campaign:families.${id}.flavour`),
  };
}

function enemyArticle(enemy: Enemy): Article {
  const { id, family, elite } = enemy;
  return {
    ...headingOf('enemy', id),
    note: [nameOf('family', family), ...(elite ? [ui('glossary.elite.name')] : [])].join(' · '),
    picture: { kitAt: () => enemyKit(shownRuleset(), id) },
    linesAt: () => [...describeEnemy(id), ...salvageLines(id)],
    footnotes: salvageLines(id),
    flavour: t(`campaign:enemies.${id}.flavour`),
    links: [`family:${family}`, ...partLinks(enemy)],
  };
}

function salvageLines(enemy: string): string[] {
  const parts = salvageOf(shownRuleset(), enemy).map(({ id }) => nameOf('part', id));
  return parts.length > 0 ? [codex('salvageOf', { parts: formatList(parts) })] : [];
}

function wardenArticle({ id, biome }: Warden): Article {
  const article = enemyArticle(shownRuleset().enemies.get(id));
  return {
    ...article,
    category: 'boss',
    note: `${actsText('words.warden.name')} · ${biomeName(biome)}`,
    picture: {
      kitAt: () =>
        groupKit(shownRuleset(), { count: 1, gate: 0, second: 0, bounty: 0, enemy: id, role: 'warden' }, []),
    },
    linesAt: () => [adviceAgainst(id), ...article.linesAt(1)],
    links: ['rule:warden', ...(article.links ?? [])],
  };
}

function bossArticle(boss: Boss): Article {
  const { id, family, hidden } = boss;
  return {
    ...headingOf('boss', id),
    note: ui(hidden ? 'glossary.core.name' : 'glossary.boss.name'),
    picture: { kitAt: () => bossKit(shownRuleset(), id) },
    linesAt: () => describeBoss(id, showsPairRule(useMatch.getState())),
    flavour: t(`campaign:bosses.${id}.flavour`),
    links: [`family:${family}`, 'rule:bossBar', ...partLinks(boss)],
  };
}
