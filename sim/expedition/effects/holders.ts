/** The run effects that a seat holds for a trigger, in firing order: twists, doctrine, cards, shared, bonds, units. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Bond } from '../../../content/schema/roster.ts';
import { RUN_TRIGGERS, type RunEffect, type RunTrigger } from '../../../content/schema/runEffects.ts';
import type { Level } from '../../../content/schema/terms.ts';
import { recruitOf } from '../../blueprint/recruits.ts';
import type { PieceOf } from '../../api/expeditionView.ts';
import { remembered } from '../../lookup.ts';
import { memberCountOf, stepsReached } from '../bonds.ts';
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

export function heldEffectsOf(ruleset: Ruleset, holdings: Holdings, trigger: RunTrigger): HeldEffect[] {
  const { twists = [], doctrine, cards, pieces } = holdings;
  const held: HeldEffect[] = [];
  // Every view and every command asks, and few holders have the trigger, so a holder is described only once it has.
  const hold = (effects: RunEffect[], describe: () => Omit<HeldEffect, 'effect'>) =>
    effects.forEach((effect, index) => {
      if (effect.on !== trigger) return;
      const holder = describe();
      held.push({ effect, ...holder, name: `${holder.name}/${index}` });
    });
  const ofSeat = (name: string, source: HeldEffect['source']) => ({ name, level: 1, source }) as const;

  for (const id of twists)
    hold(ruleset.twists.get(id).runEffects, () => ofSeat(`twist/${id}`, { kind: 'twist', id }));
  if (doctrine !== null)
    hold(ruleset.doctrines.get(doctrine).runEffects, () =>
      ofSeat('doctrine', { kind: 'doctrine', id: doctrine }),
    );
  for (const [index, id] of cards.entries())
    hold(ruleset.cards.get(id).runEffects, () => ofSeat(`card/${index}`, { kind: 'card', id }));
  for (const { source, runEffects } of sharedWith(ruleset, holdings))
    hold(runEffects, () => ofSeat(`shared/${source.kind}/${source.id}`, source));
  for (const bond of bondsWithRunEffectsOf(ruleset).get(trigger) ?? []) {
    const { id, steps } = bond;
    for (const step of stepsReached(bond, memberCountOf(ruleset, pieces, bond)))
      hold(step.runEffects, () => ({
        ...ofSeat(`bond/${id}/${steps.indexOf(step)}`, { kind: 'bond', id }),
        bond: id,
      }));
  }
  for (const unit of unitsOf(pieces)) {
    const { trait, chassis } = recruitOf(ruleset, unit.of);
    const ofUnit = (name: string) =>
      ({ name, level: unit.level, source: { kind: 'unit', id: unit.of }, unit }) as const;
    hold(trait.runEffects, () => ofUnit(`unit/${unit.of}`));
    for (const part of [chassis, ...fittedPartsOf(ruleset, unit)])
      hold(ruleset.parts.get(part).runEffects, () => ofUnit(`part/${part}`));
    for (const [item, { part: id, level }] of unit.items.entries())
      hold(ruleset.parts.get(id).runEffects, () => ({
        name: `item/${id}`,
        level,
        source: { kind: 'item', id },
        unit,
        item,
      }));
  }
  return held.filter(isAwake);
}

export function hasEffectOn(ruleset: Ruleset, holdings: Holdings, trigger: RunTrigger): boolean {
  return heldEffectsOf(ruleset, holdings, trigger).length > 0;
}

/** By trigger, in the content's order. */
const bondsWithRunEffectsOf = remembered(({ bonds }: Ruleset) => {
  const has = (bond: Bond, trigger: RunTrigger) =>
    bond.steps.some(({ runEffects }) => runEffects.some(({ on }) => on === trigger));
  return new Map(RUN_TRIGGERS.map((trigger) => [trigger, bonds.all.filter((bond) => has(bond, trigger))]));
});

function isAwake({ effect, unit, item }: HeldEffect): boolean {
  const isOwnTrade = item === undefined && (effect.on === 'buy' || effect.on === 'sell');
  return !unit || unit.place.on === 'board' || effect.benched === true || isOwnTrade;
}
