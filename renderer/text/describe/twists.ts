import type { RustChange } from '../../../content/schema/challenges.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { challengeText } from '../challenges.ts';
import { t } from '../i18n.ts';
import { formatList } from '../numbers.ts';
import { effectLines } from './effects.ts';
import { nameOf } from './names.ts';
import { paragraph, present } from './phrases.ts';
import { passiveLines } from './roster.ts';

/** What it does, and what to do about it. */
export function twistHelp(id: string): string {
  return t(`campaign:twists.${id}.help`);
}

/** Its exact rule. */
export function describeTwist(id: string): string[] {
  const twist = shownRuleset().twists.get(id);
  const extra = twist.waves.lateGate ?? twist.waves.strangers;
  return present([
    ...passiveLines(twist, { level: 1 }),
    ...twist.rust.map(rustLine),
    extra && challengeText('twists.extraGroup', { percent: extra.threatPercent }),
  ]);
}

function rustLine({ who, oneOf, effects }: RustChange): string {
  const parts = formatList(oneOf.map((part) => nameOf('part', part)));
  const lines = [
    ...(oneOf.length > 0 ? [challengeText('twists.oneOf', { parts })] : []),
    ...effectLines(effects, { level: 1 }),
  ];
  return challengeText(`twists.rust.${who}`, { text: paragraph(lines) });
}
