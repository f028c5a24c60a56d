/** When run effects fire.  */
import type { Ruleset } from '../../../content/ruleset.ts';
import { TRADE_TRIGGERS, type RunEffect, type RunTrigger } from '../../../content/schema/runEffects.ts';
import type { PieceOf } from '../../api/expeditionView.ts';
import { bondIdsOf } from '../bonds.ts';
import type { Expedition, Seat } from '../state.ts';
import { perform, type Firing } from './actions.ts';
import { heldEffectsOf, type HeldEffect } from './holders.ts';

/** `subject` is the unit that was bought, sold or merged. */
export function fire(match: Expedition, seat: Seat, trigger: RunTrigger, subject?: PieceOf<'unit'>): void {
  for (const held of heldEffectsOf(match.ruleset, seat, trigger)) {
    if (concerns(match.ruleset, held, subject) && isDue(match.ruleset, seat, held)) run(match, seat, held);
  }
}

export function fireGain(match: Expedition, seat: Seat, effects: RunEffect[]): void {
  for (const effect of effects) if (effect.on === 'gain') run(match, seat, { effect, level: 1 });
}

/** Pays one multiple of layers that an active bond has passed and not yet been paid for. */
export function fireLayerMilestone(match: Expedition, seat: Seat): boolean {
  const owed = heldEffectsOf(match.ruleset, seat, 'layers').find(({ effect, bond, name }) => {
    if (bond === undefined) return false;
    return Math.floor((seat.layers[bond] ?? 0) / (effect.nth ?? 1)) > (seat.occasions[name] ?? 0);
  });
  if (!owed) return false;
  countUp(seat.occasions, owed.name);
  run(match, seat, owed);
  return true;
}

function run(match: Expedition, seat: Seat, firing: Firing): void {
  const done = perform(match, seat, firing);
  if (match.ruleset.expedition.effectsFireTriggers) for (const trigger of done) fire(match, seat, trigger);
}

function isAboutItself({ effect, unit, item }: HeldEffect): boolean {
  return unit !== undefined && item === undefined && (effect.on === 'buy' || effect.on === 'sell');
}

function concerns(ruleset: Ruleset, held: HeldEffect, subject?: PieceOf<'unit'>): boolean {
  if (!subject) return true;
  const { on, tag } = held.effect;
  if (tag !== undefined && !bondIdsOf(ruleset, subject.of).includes(tag)) return false;
  if (isAboutItself(held)) return held.unit === subject;
  return on === 'buyOther' || on === 'sellOther' ? held.unit !== subject : true;
}

function isDue(ruleset: Ruleset, seat: Seat, held: HeldEffect): boolean {
  const { on, nth = 1, limit = Infinity } = held.effect;
  // Copies of a unit share one count of their own purchases and sales, or trading them would never reach the cap.
  const key =
    held.unit && !isAboutItself(held) ? `${held.name}/${held.unit.id}/${held.item ?? ''}` : held.name;
  const most = Math.min(
    limit,
    TRADE_TRIGGERS.includes(on) ? ruleset.expedition.shop.tradeTriggersPerPrep : Infinity,
  );
  if ((seat.firings[key] ?? 0) >= most) return false;
  if (nth > 1 && countUp(seat.occasions, key) % nth !== 0) return false;
  countUp(seat.firings, key);
  return true;
}

function countUp(counts: Record<string, number>, key: string): number {
  return (counts[key] = (counts[key] ?? 0) + 1);
}
