/** Every run effect that a seat holds, in the order in which they fire: twists, doctrine, cards, shared, bonds, units. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { RunEffect, RunTrigger } from '../../../content/schema/runEffects.ts';
import type { Level } from '../../../content/schema/terms.ts';
import { recruitOf } from '../../blueprint/recruits.ts';
import type { PieceOf } from '../../api/expeditionView.ts';
import { bondsOf, stepsReached } from '../bonds.ts';
import { unitsOf } from '../pieces/holdings.ts';
import type { Seat } from '../state.ts';
import { fittedPartsOf } from '../pieces/fittedParts.ts';
import { sharedWith } from '../team/sharing.ts';

export type Holdings = Pick<Seat, 'twists' | 'doctrine' | 'cards' | 'shared' | 'pieces'>;

export interface HeldEffect {
  effect: RunEffect;
  level: Level;
  /** Names the effect in the content; every copy of a unit or an item has the same. */
  name: string;
  /** What a player knows it by. */
  source: { kind: 'twist' | 'doctrine' | 'card' | 'bond' | 'unit' | 'item'; id: string };
  /** The bond whose step it is. */
  bond?: string;
  /** The unit that it belongs to, and the item of that unit's. */
  unit?: PieceOf<'unit'>;
  item?: number;
}

export function heldEffectsOf(ruleset: Ruleset, holdings: Holdings): HeldEffect[] {
  const { twists = [], doctrine, cards, pieces } = holdings;
  const held: HeldEffect[] = [];
  const hold = (name: string, effects: RunEffect[], holder: Omit<HeldEffect, 'name' | 'effect'>) =>
    effects.forEach((effect, index) => held.push({ effect, name: `${name}/${index}`, ...holder }));

  for (const id of twists)
    hold(`twist/${id}`, ruleset.twists.get(id).runEffects, { level: 1, source: { kind: 'twist', id } });
  if (doctrine !== null)
    hold('doctrine', ruleset.doctrines.get(doctrine).runEffects, {
      level: 1,
      source: { kind: 'doctrine', id: doctrine },
    });
  cards.forEach((id, index) =>
    hold(`card/${index}`, ruleset.cards.get(id).runEffects, { level: 1, source: { kind: 'card', id } }),
  );
  for (const { source, runEffects } of sharedWith(ruleset, holdings))
    hold(`shared/${source.kind}/${source.id}`, runEffects, { level: 1, source });
  for (const { id, members } of bondsOf(ruleset, { pieces, layers: {} })) {
    const bond = ruleset.bonds.get(id);
    const holder = { level: 1, source: { kind: 'bond', id }, bond: id } as const;
    for (const step of stepsReached(bond, members))
      hold(`bond/${id}/${bond.steps.indexOf(step)}`, step.runEffects, holder);
  }
  for (const unit of unitsOf(pieces)) {
    const { trait, chassis } = recruitOf(ruleset, unit.of);
    const holder = { level: unit.level, source: { kind: 'unit', id: unit.of }, unit } as const;
    hold(`unit/${unit.of}`, trait.runEffects, holder);
    for (const part of [chassis, ...fittedPartsOf(ruleset, unit)])
      hold(`part/${part}`, ruleset.parts.get(part).runEffects, holder);
    unit.items.forEach(({ part: id, level }, item) =>
      hold(`item/${id}`, ruleset.parts.get(id).runEffects, {
        level,
        source: { kind: 'item', id },
        unit,
        item,
      }),
    );
  }
  return held.filter(isAwake);
}

export function hasEffectOn(ruleset: Ruleset, holdings: Holdings, trigger: RunTrigger): boolean {
  return heldEffectsOf(ruleset, holdings).some(({ effect }) => effect.on === trigger);
}

function isAwake({ effect, unit, item }: HeldEffect): boolean {
  const isOwnTrade = item === undefined && (effect.on === 'buy' || effect.on === 'sell');
  return !unit || unit.place.on === 'board' || effect.benched === true || isOwnTrade;
}
