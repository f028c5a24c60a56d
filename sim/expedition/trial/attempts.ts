/** From a trial's battle to its result, and back to the prep. An attempt costs nothing and earns nothing but its medal. */
import type { Command } from '../../api/commands.ts';
import { setupOf, type TrialView } from '../../api/trial.ts';
import { outcomeOf } from '../../battle/outcome/buildOutcome.ts';
import type { Order } from '../../battle/orders/orderSchema.ts';
import type { Battle } from '../../battle/state.ts';
import { unitById } from '../../battle/units/units.ts';
import { at } from '../../lookup.ts';
import { TICKS_PER_SECOND } from '../../measures.ts';
import type { Refusal } from '../../validation/refusal.ts';
import { findPiece } from '../pieces/holdings.ts';
import type { Expedition, Seat } from '../state.ts';
import { handOut } from './handOut.ts';
import { figuresOf, medalFor } from './medals.ts';

const SHOP_COMMANDS = new Set<Command['type']>(['buy', 'sell', 'reroll', 'upgrade', 'freeze']);

export function objectionOfTrial({ trial }: Expedition, { type }: Command): Refusal | null {
  return trial && SHOP_COMMANDS.has(type) ? { code: 'noShop' } : null;
}

/** Call it once the order has been taken. */
export function noteOrder(match: Expedition, seat: Seat, order: Order): void {
  const { trial, battle } = match;
  if (!trial?.drawn || !battle) return;
  const piece = findPiece(seat.pieces, unitById(at(battle.fields, 0), order.unit)?.piece ?? 0);
  if (!piece) return;
  const noted = {
    second: battle.tick / TICKS_PER_SECOND,
    ...(piece.kind === 'summon'
      ? { machine: piece.summoner - 1, bySummon: true }
      : { machine: piece.id - 1 }),
    ...(order.type === 'orderArt' ? { art: order.art, tile: order.at } : { tile: order.to }),
  };
  match.trial = { ...trial, orders: [...(trial.orders ?? []), noted] };
}

/** The history holds this attempt alone. A battle that was skipped for a retry still shows a better medal. */
export function endAttempt(match: Expedition, trial: TrialView, battle: Battle): void {
  const outcome = outcomeOf(battle);
  const figures = figuresOf(outcome);
  const medal = medalFor(setupOf(match.ruleset, trial), figures);
  const isBetter = medal > trial.best;
  const { forces, leaks } = at(outcome.fields, 0);
  const { machines, commander } = at(forces, 0);
  const seat = at(match.seats, 0);
  const record = { life: seat.life, lost: 0, earned: 0, salvage: [], machines, commander, leaks };
  match.history = [{ round: match.round, kind: 'wave', seats: [record] }];
  match.fight = null;
  match.battle = null;
  match.trial = {
    ...trial,
    attempts: trial.attempts + 1,
    last: { medal, figures },
    best: isBetter ? medal : trial.best,
    isRetrying: false,
  };
  if (trial.isRetrying && !isBetter) return backToPrep(match, seat);
  match.phase = 'results';
  match.results = { won: medal > 0, core: 'closed', titles: [] };
}

/** The board stays as it was. A running battle is skipped first. */
export function retry(match: Expedition, seat: Seat): Refusal | null {
  const { trial, fight, results } = match;
  if (!trial || !(fight || results)) return { code: 'wrongPhase' };
  if (fight) {
    fight.skipping = true;
    match.trial = { ...trial, isRetrying: true };
  } else {
    backToPrep(match, seat);
  }
  return null;
}

export function startOver({ ruleset, trial }: Expedition, seat: Seat): Refusal | null {
  if (!trial) return { code: 'wrongPhase' };
  handOut(ruleset, setupOf(ruleset, trial), seat);
  return null;
}

function backToPrep(match: Expedition, seat: Seat): void {
  match.phase = 'prep';
  match.results = null;
  seat.ready = false;
  if (match.trial?.orders) match.trial = { ...match.trial, orders: [] };
}
