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

type Holder = Omit<HeldEffect, 'effect'>;

/** Every view and every command asks, and few holders have the trigger, so a holder is described only once it has. */
export function heldEffectsOf(ruleset: Ruleset, holdings: Holdings, trigger: RunTrigger): HeldEffect[] {
  const held: HeldEffect[] = [];
  const hold = (effects: RunEffect[], holder: Holder) =>
    effects.forEach((effect, index) => {
      if (effect.on === trigger) held.push({ effect, ...holder, name: `${holder.name}/${index}` });
    });
  holdSeatEffects(ruleset, holdings, trigger, hold);
  for (const unit of unitsOf(holdings.pieces)) holdUnitEffects(ruleset, unit, trigger, hold);
  return held.filter(isAwake);
}

type Hold = (effects: RunEffect[], holder: Holder) => void;

function holdSeatEffects(ruleset: Ruleset, holdings: Holdings, trigger: RunTrigger, hold: Hold): void {
  const { twists = [], doctrine, cards, pieces } = holdings;
  const offer = (effects: RunEffect[], name: string, source: HeldEffect['source']) => {
    if (hasTrigger(effects, trigger)) hold(effects, { name, level: 1, source });
  };
  for (const id of twists) offer(ruleset.twists.get(id).runEffects, `twist/${id}`, { kind: 'twist', id });
  if (doctrine !== null)
    offer(ruleset.doctrines.get(doctrine).runEffects, 'doctrine', { kind: 'doctrine', id: doctrine });
  cards.forEach((id, index) =>
    offer(ruleset.cards.get(id).runEffects, `card/${index}`, { kind: 'card', id }),
  );
  for (const { source, runEffects } of sharedWith(ruleset, holdings))
    offer(runEffects, `shared/${source.kind}/${source.id}`, source);
  for (const bond of giversOf(ruleset)[trigger].bonds) {
    const { id, steps } = bond;
    for (const step of stepsReached(bond, memberCountOf(ruleset, pieces, bond))) {
      const name = `bond/${id}/${steps.indexOf(step)}`;
      hold(step.runEffects, { name, level: 1, source: { kind: 'bond', id }, bond: id });
    }
  }
}

function holdUnitEffects(ruleset: Ruleset, unit: PieceOf<'unit'>, trigger: RunTrigger, hold: Hold): void {
  const { of, level, items } = unit;
  const { trait, chassis } = recruitOf(ruleset, of);
  if (hasTrigger(trait.runEffects, trigger))
    hold(trait.runEffects, { name: `unit/${of}`, level, source: { kind: 'unit', id: of }, unit });
  const { parts } = giversOf(ruleset)[trigger];
  if (parts.size === 0) return;
  for (const part of [chassis, ...fittedPartsOf(ruleset, unit)]) {
    const effects = parts.get(part);
    if (effects) hold(effects, { name: `part/${part}`, level, source: { kind: 'unit', id: of }, unit });
  }
  items.forEach((worn, item) => {
    const id = worn.part;
    const effects = parts.get(id);
    if (effects)
      hold(effects, { name: `item/${id}`, level: worn.level, source: { kind: 'item', id }, unit, item });
  });
}

function hasTrigger(effects: RunEffect[], trigger: RunTrigger): boolean {
  return effects.some(({ on }) => on === trigger);
}

export function hasEffectOn(ruleset: Ruleset, holdings: Holdings, trigger: RunTrigger): boolean {
  return heldEffectsOf(ruleset, holdings, trigger).length > 0;
}

/** The bonds, in the content's order, and the parts that have an effect on some trigger. */
interface Givers {
  bonds: Bond[];
  parts: Map<string, RunEffect[]>;
}

const giversOf = remembered(({ bonds, parts }: Ruleset) => {
  const giversOn = (trigger: RunTrigger): Givers => ({
    bonds: bonds.all.filter(({ steps }) => steps.some(({ runEffects }) => hasTrigger(runEffects, trigger))),
    parts: new Map(
      parts.all.flatMap(({ id, runEffects }) => (hasTrigger(runEffects, trigger) ? [[id, runEffects]] : [])),
    ),
  });
  const entries = RUN_TRIGGERS.map((trigger) => [trigger, giversOn(trigger)]);
  return Object.fromEntries(entries) as Record<RunTrigger, Givers>;
});

function isAwake({ effect, unit, item }: HeldEffect): boolean {
  const isOwnTrade = item === undefined && (effect.on === 'buy' || effect.on === 'sell');
  return !unit || unit.place.on === 'board' || effect.benched === true || isOwnTrade;
}
