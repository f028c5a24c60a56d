/** Feats and goals in words. */
import type { Feat } from '../../content/schema/feats.ts';
import { TOP_STEP } from '../../content/schema/terms.ts';
import { openSteps } from '../../sim/challenge/steps.ts';
import type { Goal } from '../../sim/record/goals.ts';
import type { Standing } from '../../sim/record/standing.ts';
import { ownRuleset } from '../shownRuleset.ts';
import { stepName } from '../text/challenges.ts';
import { t } from '../text/i18n.ts';
import { formatNumber } from '../text/numbers.ts';
import { recordText } from '../text/record.ts';
import { trialLine } from '../text/trial.ts';
import type { WordedGoal } from './store.ts';

export function featName({ id }: Feat): string {
  return t(`record:feats.${id}.name`);
}

/** Its numbers come from its bounds. */
export function featHelp({ id, least, most }: Feat): string {
  return t(`record:feats.${id}.help`, { ...least, ...most });
}

export function rewardName({ id }: Feat): string {
  return t(`record:feats.${id}.reward`);
}

/** With its kind: "Parade livery". */
export function rewardText(feat: Feat): string {
  return recordText(`feat.${feat.unlocks.kind}`, { name: rewardName(feat) });
}

export function wordedGoal(goal: Goal, standing: Standing): WordedGoal {
  const [title, detail] = wordsOf(goal, standing);
  return { goal, title, detail };
}

function wordsOf(goal: Goal, standing: Standing): [title: string, detail: string] {
  switch (goal.kind) {
    case 'step':
      return [recordText('goal.step', { step: stepName(goal.step) }), whyClimb(goal.step, standing)];
    case 'daily': {
      const best = standing.dailies.get(goal.date);
      const detail = best
        ? recordText('goal.dailyAgain', { score: formatNumber(best.score) })
        : recordText('goal.dailyNew');
      return [recordText('goal.daily'), detail];
    }
    case 'trial':
      return [
        recordText('goal.trial', { name: trialLine(goal.id, 'name') }),
        recordText(standing.medals.has(goal.id) ? 'goal.trialAgain' : 'goal.trialNew'),
      ];
    case 'feat': {
      const feat = ownRuleset().feats.get(goal.id);
      return [recordText('goal.feat', { name: featName(feat) }), featHelp(feat)];
    }
  }
}

function whyClimb(step: number, { wonSteps, feats }: Standing): string {
  if (feats.size === 0) return recordText('goal.stepFirst');
  const opensNext = step < TOP_STEP && !openSteps(wonSteps).includes(step + 1);
  return opensNext ? recordText('goal.stepOpens', { step: step + 1 }) : recordText('goal.stepClimbs');
}
