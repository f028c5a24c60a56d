/** A boss's pair rule as one sentence. */
import type { PairRule } from '../../../content/schema/pairRule.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { t } from '../i18n.ts';
import { stepText } from './actions.ts';

export function pairRuleName(boss: string): string {
  return t(`campaign:bosses.${boss}.pairRule`);
}

export function pairRuleSentence(rule: PairRule): string {
  const every = rule.kind === 'deadline' ? undefined : rule.everySeconds;
  const isKeptUp = rule.kind !== 'deadline' && every === undefined;
  const does = stepText(rule.penalty, { level: 1, trigger: isKeptUp ? 'always' : 'every' });
  const { do: task, ...numbers } = rule.task;
  return t(`pairRule:kinds.${rule.kind}`, {
    task: t(`pairRule:tasks.${task}`, numbers),
    penalty: every === undefined ? does : t('pairRule:every', { does, seconds: every }),
    ...(rule.kind === 'deadline' && { seconds: rule.seconds }),
  });
}

/** One line, or none for a boss with no such rule. */
export function describePairRule(boss: string): string[] {
  const rule = shownRuleset().bosses.get(boss).pairRule;
  return rule ? [t('pairRule:line', { name: pairRuleName(boss), text: pairRuleSentence(rule) })] : [];
}
