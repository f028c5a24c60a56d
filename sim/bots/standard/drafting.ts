/** Doctrines and cards, priced in credits from their data. */
import type { Card, Doctrine } from '../../../content/schema/roster.ts';
import type {
  Perk,
  RunAction,
  RunAmount,
  RunEffect,
  RunTrigger,
} from '../../../content/schema/runEffects.ts';
import { atLevel } from '../../../content/schema/terms.ts';
import { below } from '../../random.ts';
import { bestOf } from '../best.ts';
import { uses, type Turn } from '../bot.ts';
import { suitabilityOf } from './suitability.ts';
import type { Grant } from '../../../content/schema/effects.ts';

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
const RELIC_WORTH = 11;
/** Of a card that suits nobody in the army now, since the army may yet change. */
const UNSUITED_SHARE = 0.25;
const LAYER_WORTH = 0.2;
/** Of what a teammate gains, who may not suit it. */
const TEAMMATE_SHARE = 0.8;
/** Of a grant that waits for a reserve, a trade or a joint defence. */
const OCCASIONAL_SHARE = 0.6;
const RARE_TRIGGERS: readonly RunTrigger[] = ['scrap', 'salvage', 'merge', 'give', 'receive'];

type Effects = Pick<Card, 'grants' | 'runEffects'>;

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

export function worthOf(turn: Turn, entry: Card | Doctrine): number {
  const grantWorth = 'kind' in entry && entry.kind === 'relic' ? RELIC_WORTH : GRANT_WORTH;
  const { shared } = entry;
  const own = worthOfEffects(turn, entry, grantWorth);
  if (!shared) return own;
  const teammates = turn.view.seats.filter(({ closed }) => !closed).length - 1;
  const reach = TEAMMATE_SHARE * teammates + (shared.with === 'team' ? 1 : 0);
  return own + reach * worthOfEffects(turn, shared, grantWorth);
}

function worthOfEffects(turn: Turn, entry: Effects, grantWorth: number): number {
  return entry.runEffects.reduce(
    (sum, effect) =>
      sum + timesOf(turn, effect) * effect.do.reduce((each, action) => each + worthOfAction(turn, action), 0),
    worthOfGrants(turn, entry, grantWorth),
  );
}

function worthOfGrants(turn: Turn, { grants }: Effects, worth: number): number {
  if (grants.length === 0) return 0;
  const share = grants.reduce((sum, grant) => sum + shareOfBattles(turn, grant), 0) / grants.length;
  return share * worth * (UNSUITED_SHARE + (1 - UNSUITED_SHARE) * suitabilityOf(turn, grants));
}

/** A condition can stand at any depth of an effect. */
function shareOfBattles({ bot }: Turn, { only, effects }: Grant): number {
  if (only) return OCCASIONAL_SHARE;
  if (!/"is":"(visiting|traded)"/.test(JSON.stringify(effects))) return 1;
  return uses(bot, 'teamwork') ? OCCASIONAL_SHARE : 0;
}

function timesOf({ bot, view }: Turn, { on, nth = 1 }: RunEffect): number {
  if (on === 'gain') return 1;
  if ((on === 'give' || on === 'receive' || on === 'takeGroup') && !uses(bot, 'teamwork')) return 0;
  const rounds = view.rounds - view.round;
  if (on === 'always' || on === 'prepStart' || on === 'prepEnd') return rounds / nth;
  return rounds / nth / (RARE_TRIGGERS.includes(on) ? 3 : 2);
}

function sizeOf(amount: RunAmount): number {
  return typeof amount === 'object' && 'each' in amount ? atLevel(amount.amount, 1) : atLevel(amount, 1);
}

function worthOfAction({ ruleset, bot, view, seat, own }: Turn, action: RunAction): number {
  const roundsLeft = Math.max(1, view.rounds - view.round);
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
      return (
        LAYER_WORTH * sizeOf(action.amount) * Math.max(2, seat.bonds.filter((bond) => bond.steps > 0).length)
      );
    // These two fire every round, and the layers that there are to move now are spread over those rounds.
    case 'gatherLayers': {
      const idle = seat.bonds.reduce((sum, bond) => sum + (bond.steps === 0 ? bond.layers : 0), 0);
      return (LAYER_WORTH * idle) / roundsLeft;
    }
    case 'matchLayers': {
      const highest = Math.max(0, ...seat.bonds.map(({ layers }) => layers));
      return seat.bonds
        .filter(({ id, steps }) => steps > 0 && ruleset.bonds.get(id).kind === 'foundry')
        .reduce(
          (sum, { layers }) => sum + LAYER_WORTH * Math.min(action.most, (highest - layers) / roundsLeft),
          0,
        );
    }
    case 'salvage':
      return uses(bot, 'refit') ? 3 : 1.5;
    case 'perk':
      return sizeOf(action.amount) * PERK_WORTH[action.perk];
    case 'item':
      return 2.5 + (action.tier ?? 1) / 2;
    case 'recruit':
    case 'reinforce':
    case 'mutate':
      return 3;
    case 'copy':
      return 4;
    case 'relic':
      return RELIC_WORTH;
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
