/** The articles on twists, the ladder, the daily and the score. */
import type { IconType } from 'react-icons';
import type { Twist } from '../../../content/schema/challenges.ts';
import { NAMED_STEPS, TOP_STEP } from '../../../content/schema/terms.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { twistIcon } from '../../kit/gameIcons.ts';
import { ICONS } from '../../kit/icons.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { challengeText } from '../../text/challenges.ts';
import { describeTwist, nameOf, twistHelp } from '../../text/describe/index.ts';
import { formatChange } from '../../text/numbers.ts';
import type { Article } from './article.ts';
import { codex } from './text.ts';

const RULE_ICONS = {
  twist: ICONS.event,
  ladder: ICONS.ladder,
  daily: ICONS.daily,
  score: ICONS.title,
} satisfies Record<string, IconType>;

/** A ruleset with no twists has only the score. */
export function challengeArticles(): Article[] {
  const { all } = shownRuleset().twists;
  const rules = all.length > 0 ? (['twist', 'ladder', 'daily', 'score'] as const) : (['score'] as const);
  return [...all.map(twistArticle), ...rules.map(ruleArticle)];
}

function ruleArticle(rule: keyof typeof RULE_ICONS): Article {
  const values = { twists: LIMITS.twists, steps: TOP_STEP, ...shownRuleset().challenge.score.points };
  return {
    key: `rule:${rule}`,
    category: 'rule',
    name: challengeText(`codex.${rule}.name`),
    note: codex('notes.rule'),
    picture: { icon: RULE_ICONS[rule] },
    linesAt: () => [challengeText(`codex.${rule}.help`, values)],
    links: rule === 'ladder' || rule === 'daily' ? ['rule:twist', 'rule:score'] : [],
  };
}

function twistArticle({ id, temper, score }: Twist): Article {
  const place = shownRuleset().challenge.stepTwists.indexOf(id);
  const notes = [
    challengeText(`twists.${temper}`),
    challengeText('twists.worth', { percent: formatChange(score) }),
    ...(place < 0 ? [] : [challengeText('twists.ofStep', { step: NAMED_STEPS.normal + 1 + place })]),
  ];
  return {
    key: `twist:${id}`,
    category: 'twist',
    name: nameOf('twist', id),
    note: notes.join(' · '),
    picture: { icon: twistIcon(id), colour: temper === 'cruel' ? 'var(--red)' : 'var(--mint)' },
    linesAt: () => [twistHelp(id), ...describeTwist(id)],
    links: place < 0 ? ['rule:twist'] : ['rule:twist', 'rule:ladder'],
  };
}
