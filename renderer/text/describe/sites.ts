/** What a site brings: its terrain, its objective and its warden. */
import { shownRuleset } from '../../shownRuleset.ts';
import { actsText } from '../acts.ts';
import { t } from '../i18n.ts';
import { paragraph } from './phrases.ts';
import { runEffectLines } from './runEffects.ts';

export function describeTerrain(id: string): string[] {
  return [t(`campaign:terrain.${id}.help`)];
}

export function describeObjectivePay(id: string): string[] {
  return runEffectLines(shownRuleset().objectives.get(id).runEffects, { level: 1 });
}

/** What to do, and what that pays. */
export function describeObjective(id: string): string[] {
  const objective = shownRuleset().objectives.get(id);
  return [
    t(`campaign:objectives.${id}.help`),
    ...(objective.kind === 'outpost' ? [actsText('objective.looters', { count: objective.withstands })] : []),
    actsText('objective.pay', { pay: paragraph(describeObjectivePay(id)) }),
  ];
}

/** How to meet a warden or a boss. The bosses of release 0.1.0 have no such line. */
export function adviceAgainst(id: string): string {
  const key = `campaign:${shownRuleset().bosses.find(id) ? 'bosses' : 'enemies'}.${id}.advice`;
  return t(key, { defaultValue: '' });
}
