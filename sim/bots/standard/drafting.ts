/** Doctrines and cards, priced in credits from their data. */
import type { Card, Doctrine } from '../../../content/schema/roster.ts';
import type { Perk, RunAction, RunAmount, RunEffect } from '../../../content/schema/runEffects.ts';
import { atLevel } from '../../../content/schema/terms.ts';
import { below } from '../../random.ts';
import { bestOf } from '../best.ts';
import type { Turn } from '../bot.ts';

/** For each round that it lasts. */
const PERK_WORTH: Record<Perk, number> = {
  boardSlots: 2,
  shopSlots: 0.6,
  itemSlots: 0.3,
  income: 1,
  carry: 0.05,
  rerollCost: -0.5,
  upgradeCost: -0.35,
  itemCost: -0.5,
  sellValue: 0.8,
  leakCap: -0.05,
};

const LIFE_WORTH = 0.5;
const GRANT_WORTH = 8;

/** No price is exact, so a whim decides between near ones. */
const WHIM = { doctrine: 12, card: 5 };

export function bestChoice(turn: Turn, choices: string[]): string | undefined {
  const { bot, view } = turn;
  return bestOf(choices, (id) => {
    if (view.phase !== 'doctrine')
      return worthOf(turn, turn.ruleset.cards.get(id)) + below(bot.stream, WHIM.card);
    const doctrine = turn.ruleset.doctrines.get(id);
    return worthOf(turn, doctrine) / 2 + (doctrine.life * LIFE_WORTH) / 2 + below(bot.stream, WHIM.doctrine);
  });
}

export function worthOf(turn: Turn, { grants, runEffects }: Card | Doctrine): number {
  return runEffects.reduce(
    (sum, effect) =>
      sum + timesOf(turn, effect) * effect.do.reduce((each, action) => each + worthOfAction(turn, action), 0),
    grants.length > 0 ? GRANT_WORTH : 0,
  );
}

function timesOf({ view }: Turn, { on, nth = 1 }: RunEffect): number {
  if (on === 'gain') return 1;
  const rounds = view.rounds - view.round;
  return on === 'always' || on === 'prepStart' || on === 'prepEnd' ? rounds / nth : rounds / nth / 2;
}

function sizeOf(amount: RunAmount): number {
  return typeof amount === 'object' && 'each' in amount ? atLevel(amount.amount, 1) : atLevel(amount, 1);
}

function worthOfAction({ view, seat, own }: Turn, action: RunAction): number {
  const isPressed = view.history.slice(-2).some(({ seats }) => seats[seat.seat]?.leaks.length);
  switch (action.act) {
    case 'credits':
      return sizeOf(action.amount);
    case 'freeRerolls':
      return 0.7 * sizeOf(action.amount);
    case 'life':
      return sizeOf(action.amount) * LIFE_WORTH * (isPressed ? 2 : 1);
    case 'repairBeacon': {
      const repaired = Math.min(seat.maxLife - seat.life, (seat.maxLife * action.percent) / 100);
      return repaired * LIFE_WORTH * (1 + (3 * (seat.maxLife - seat.life)) / seat.maxLife);
    }
    case 'layers':
      return 0.2 * sizeOf(action.amount) * Math.max(2, seat.bonds.filter((bond) => bond.steps > 0).length);
    case 'perk':
      return sizeOf(action.amount) * PERK_WORTH[action.perk];
    case 'item':
      return 2.5 + (action.tier ?? 1) / 2;
    case 'recruit':
    case 'mutate':
      return 3;
    case 'copy':
      return 4;
    case 'relic':
      return GRANT_WORTH;
    case 'art':
      return 1;
    case 'upgradeShop':
      return own.upgradeCost ?? 0;
    case 'bounty':
      return action.count * action.credits * action.battles * (isPressed ? 0.2 : 0.8);
    case 'earthworks':
      return 1.8 * action.count;
  }
}
