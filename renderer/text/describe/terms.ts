import { shownRuleset } from '../../shownRuleset.ts';
import { i18n } from '../i18n.ts';

const SECTIONS = { stat: 'stats', status: 'statuses', element: 'elements', damage: 'damage' } as const;
export type TermKind = keyof typeof SECTIONS;

/** A term's tooltip. It quotes the battle tuning by path, so it cannot fall out of date. */
export function helpOf(kind: TermKind, id: string): string {
  return i18n.t(`rules:${SECTIONS[kind]}.${id}.help`, { replace: shownRuleset().battle });
}
