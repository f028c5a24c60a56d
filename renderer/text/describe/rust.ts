/** What a player is up against. Health and attack grow with the round, so they are left to the unit card. */
import type { Part } from '../../../content/schema/parts.ts';
import type { Boss, Enemy } from '../../../content/schema/rust.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { creatures } from './actions.ts';
import { effectLines } from './effects.ts';
import { nameOf } from './names.ts';
import { featureLine, fittedLines, rangeText, skillLines, weaponFeatures } from './parts.ts';
import { paragraph, phrase, present, sentence } from './phrases.ts';
import { describePairRule } from './pairRule.ts';

export function describeEnemy(id: string): string[] {
  const enemy = shownRuleset().enemies.get(id);
  const { escort, salvage } = enemy;
  return present([
    ...buildLines(enemy),
    escort && sentence(phrase('rust.escort', { pack: creatures(escort.enemy, escort.count) })),
    salvage && sentence(phrase('rust.salvage', { item: nameOf('item', salvage) })),
  ]);
}

/** With `isPaired`, as two armies on one field meet it. */
export function describeBoss(id: string, isPaired = false): string[] {
  const boss = shownRuleset().bosses.get(id);
  const phases = boss.phases.map(({ below, effects }) =>
    phrase('rust.phase', {
      below,
      text: paragraph(effectLines(effects, { level: 1, phase: true })),
    }),
  );
  return [...(isPaired ? describePairRule(id) : []), ...buildLines(boss), ...phases];
}

function buildLines({ chassis, parts, effects }: Enemy | Boss): string[] {
  const fitted = [chassis, ...parts].map((id) => shownRuleset().parts.get(id));
  return [...fitted.flatMap(notableLines), ...fittedLines(fitted, 1), ...effectLines(effects, { level: 1 })];
}

/** Only what sets it apart from a plain walker that marches on the beacon. */
function notableLines(part: Part): string[] {
  switch (part.kind) {
    case 'chassis':
      return featureLine(
        present([
          (part.locomotion === 'flyer' || part.locomotion === 'hover') && phrase(`rust.${part.locomotion}`),
          part.size > 1 && phrase('rust.giant', { size: part.size }),
        ]),
      );
    case 'weapon':
      return featureLine([
        phrase(`damage.${part.type}.word`),
        rangeText(part.range),
        ...weaponFeatures(part, 1),
      ]);
    case 'skill':
      return [
        phrase('line.named', {
          name: nameOf('part', part.id),
          text: paragraph(skillLines(part, 1)),
        }),
      ];
    case 'brain':
      return featureLine(
        present([
          part.targeting !== 'nearest' && phrase(`part.targeting.${part.targeting}`),
          part.standoff !== undefined && phrase('part.standoff', { count: part.standoff }),
        ]),
      );
    case 'armour':
    case 'battery':
    case 'augment':
      return [];
  }
}
