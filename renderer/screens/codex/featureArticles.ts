/** The articles on salvage, relics, answers and teamwork. A ruleset that lacks a thing has none on it. */
import type { IconType } from 'react-icons';
import type entries from '../../../content/text/en/codex.json';
import { TEAM_ICONS } from '../../hud/team/icons.ts';
import { hasAnswers } from '../../hud/wave/matchup.ts';
import { ICONS } from '../../kit/icons.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { describeReserve } from '../../text/describe/index.ts';
import type { Article, ArticleKey } from './article.ts';
import { codex } from './text.ts';

type Feature = keyof typeof entries.features;

export function featureArticles(): Article[] {
  const { expedition, refits, cards } = shownRuleset();
  const { teamwork } = expedition;
  const hasRefits = refits.all.length > 0;
  const values = { perUnit: expedition.refits.perUnit, wishes: teamwork.wishes };
  const feature = (
    name: Feature,
    isInPlay: boolean,
    icon: IconType,
    links: ArticleKey[],
    more: string[] = [],
  ) => {
    const article: Article = {
      key: `rule:${name}`,
      category: 'rule',
      name: codex(`features.${name}.name`),
      note: codex('notes.rule'),
      picture: { icon },
      linesAt: () => [codex(`features.${name}.help`, values), ...more],
      links,
    };
    return isInPlay ? [article] : [];
  };
  const hasRelics = cards.all.some(({ kind }) => kind === 'relic');
  return [
    ...feature('salvage', hasRefits, ICONS.salvage, ['rule:rack', 'rule:refit', 'rule:lure', 'rule:warden']),
    ...feature('rack', hasRefits, ICONS.supply, ['rule:refit', 'rule:bench']),
    ...feature('refit', hasRefits, ICONS.refit, ['rule:merge']),
    ...feature('relic', hasRelics, ICONS.relic, ['rule:warden', 'rule:objective', 'rule:site']),
    ...feature('answers', hasAnswers(), ICONS.done, []),
    ...feature('trade', teamwork.trades, TEAM_ICONS.trade, ['rule:leak', 'rule:answers']),
    ...feature(
      'reserve',
      teamwork.reserves !== null,
      TEAM_ICONS.reserve,
      ['rule:commandPoints'],
      describeReserve(),
    ),
    ...feature('wish', teamwork.wishes > 0, TEAM_ICONS.wish, ['rule:gift']),
    ...feature('casting', teamwork.leakersCast, TEAM_ICONS.defence, ['rule:jointDefence', 'rule:orders']),
  ];
}
