/** What a player can own. */
import type { Action, Grant, Step } from '../../../content/schema/effects.ts';
import type { RunEffect } from '../../../content/schema/runEffects.ts';
import type { Level } from '../../../content/schema/terms.ts';
import { summonKit } from '../../../sim/blueprint/catalogue.ts';
import { recruitOf } from '../../../sim/blueprint/recruits.ts';
import { finalStats } from '../../../sim/blueprint/stats.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { creatures, stepText } from './actions.ts';
import { effectLines, grantLines } from './effects.ts';
import { leadOf, nameOf } from './names.ts';
import { describePart, featureLine, skillLines } from './parts.ts';
import { paragraph, phrase, present, sentence } from './phrases.ts';
import type { EffectUsage } from './usage.ts';
import { runEffectLines } from './runEffects.ts';
import type { Card, Doctrine } from '../../../content/schema/roster.ts';
import type { SharedEntry } from '../../../sim/api/teamwork.ts';

export interface BondStepText {
  members: number;
  exact: boolean;
  lines: string[];
}

export function describeSkill(id: string, level: Level): string[] {
  const skill = shownRuleset().parts.get(id);
  if (skill.kind !== 'skill') throw new Error(`The part "${id}" is not a skill`);
  return [...skillLines(skill, level), ...summonNotes(summonedBy(skill.steps), level)];
}

export function describeTrait(id: string, level: Level): string[] {
  const { trait, placedSummon } = recruitOf(shownRuleset(), id);
  return [
    ...effectLines(trait.effects, { level }),
    ...runEffectLines(trait.runEffects, { level }, true),
    ...present([placedSummon && sentence(phrase('placedSummon', { summon: creatures(placedSummon, 1) }))]),
    ...summonNotes([...summonedBy(trait.effects), ...present([placedSummon])], level),
  ];
}

/** An enemy that has changed sides is a summon too, and has no entry among them. */
export function describeSummon(id: string, level: Level): string[] {
  if (!shownRuleset().summons.find(id)) return [sentence(phrase('summon.converted'))];
  const { effects, apart } = shownRuleset().summons.get(id);
  const kit = summonKit(shownRuleset(), id, level);
  const { health, block } = finalStats(shownRuleset(), kit, kit.modifiers);
  return [
    ...featureLine([
      phrase('summon.health', { health }),
      kit.locomotion === 'flyer' ? phrase('summon.flies') : phrase('summon.blocks', { count: block }),
      ...kit.weapons.map(({ attack, type, interval }) =>
        phrase('summon.weapon', {
          what: phrase('worth', { value: attack, thing: phrase(`damage.${type}.word`) }),
          count: interval,
        }),
      ),
    ]),
    ...effectLines(effects, { level }),
    ...(kit.skill ? describeSkill(kit.skill.part, level) : []),
    ...present([apart && sentence(phrase('summon.apart'))]),
  ];
}

/** The values are those that the bond has at `layers`. */
export function describeBond(id: string, layers = 0): BondStepText[] {
  const explained = new Set<string>();
  return shownRuleset()
    .bonds.get(id)
    .steps.map((step) => {
      const summoned = summonedBy(step.grants.flatMap((grant) => grant.effects));
      const fresh = summoned.filter((summon) => !explained.has(summon));
      for (const summon of fresh) explained.add(summon);
      return {
        members: step.members,
        exact: step.exact,
        lines: [...passiveLines(step, { level: 1, bond: { id, layers } }), ...summonNotes(fresh, 1)],
      };
    });
}

export function describeItem(id: string, level: Level): string[] {
  const { origin } = shownRuleset().items.get(id);
  const part = shownRuleset().parts.get(id);
  return present([
    part.kind === 'weapon' && sentence(phrase('item.weapon')),
    ...describePart(id, level),
    ...summonNotes(summonedBy(part.effects), level),
    origin && sentence(phrase(`item.origin.${origin.kind}`, { name: nameOf(origin.kind, origin.id) })),
  ]);
}

export function describeDoctrine(id: string): string[] {
  return entryLines(shownRuleset().doctrines.get(id));
}

export function describeCard(id: string): string[] {
  return present([leadOf(id), ...entryLines(shownRuleset().cards.get(id))]);
}

export function describeArt(id: string): string[] {
  const { steps, radius, min, max, needsSight } = shownRuleset().arts.get(id);
  return [
    ...steps.map((step) => sentence(stepText(step, { level: 1, spot: radius, aimed: true }))),
    sentence(phrase(needsSight ? 'art.inSight' : 'art.blind', { min, max })),
  ];
}

/** As a seat that it reaches holds it. */
export function describeShared({ kind, id }: SharedEntry): string[] {
  const { shared } = shownRuleset()[kind === 'card' ? 'cards' : 'doctrines'].get(id);
  return shared ? passiveLines(shared, { level: 1 }) : [];
}

function entryLines({ shared, ...own }: Card | Doctrine): string[] {
  return present([
    shared && phrase(`line.${shared.with}`, { text: paragraph(passiveLines(shared, { level: 1 })) }),
    ...passiveLines(own, { level: 1 }),
  ]);
}

export function passiveLines(
  entry: { grants: Grant[]; runEffects: RunEffect[] },
  usage: EffectUsage,
): string[] {
  const atOnce = entry.runEffects.filter((effect) => effect.on === 'gain');
  const later = entry.runEffects.filter((effect) => effect.on !== 'gain');
  return [
    ...runEffectLines(atOnce, usage),
    ...grantLines(entry.grants, usage),
    ...runEffectLines(later, usage),
  ];
}

function summonedBy(steps: readonly Step[]): string[] {
  const named = (action: Action): string[] => {
    if (action.act === 'summon') return shownRuleset().summons.find(action.unit) ? [action.unit] : [];
    return 'steps' in action ? summonedBy(action.steps) : [];
  };
  return [...new Set(steps.flatMap((step) => step.do.flatMap(named)))];
}

/** A card that calls a summon also says what the summon is. */
function summonNotes(summons: readonly string[], level: Level): string[] {
  return summons.map((id) =>
    phrase('line.named', { name: nameOf('summon', id), text: paragraph(describeSummon(id, level)) }),
  );
}

/** What a reserve does when it has dropped on a teammate's field. */
export function describeReserve(): string[] {
  return effectLines(shownRuleset().expedition.teamwork.reserves?.effects ?? [], { level: 1, phase: true });
}
