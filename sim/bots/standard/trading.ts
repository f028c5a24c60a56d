/** The bot hands over what it would leak, and takes what it can hold. */
import type { Command } from '../../api/commands.ts';
import type { Trade } from '../../api/teamwork.ts';
import { fieldedOf } from '../../expedition/pieces/holdings.ts';
import { canHurt } from '../../expedition/queries/answers.ts';
import { kitOfPenned, kitOfPiece } from '../../expedition/queries/looks.ts';
import { hasTraded, isTeamRound, isTradable, tradeOf } from '../../expedition/team/trades.ts';
import { bestOf } from '../best.ts';
import { uses, type Turn } from '../bot.ts';
import { threatOf } from './matchup.ts';
import { rehearseLayouts, withGroup } from './rehearsing.ts';
import { hasEffectOn } from '../../expedition/effects/holders.ts';

/**
 * The group that leaked most in its rehearsal or, if that cannot be handed over, its largest. With no leak, it offers
 * one only if a teammate is paid for taking it and it is not.
 */
export function offerTrouble({ ruleset, bot, view, seat }: Turn): Command | null {
  const leaks = bot.memory.plan?.leaks ?? [];
  const mayOffer = ruleset.expedition.teamwork.trades && isTeamRound(ruleset, view) && uses(bot, 'scouting');
  if (!mayOffer || tradeOf(view.trades, seat.seat)) return null;
  const paid = view.seats.filter((each) => !each.closed && hasEffectOn(ruleset, each, 'takeGroup'));
  if (leaks.length === 0 && (paid.length === 0 || paid.includes(seat))) return null;
  const groups = [...seat.wave.groups.entries()].filter(([, group]) => isTradable(group));
  const worst = bestOf(groups, ([, group]) => {
    const leaked = leaks.filter(({ enemy, gate }) => enemy === group.enemy && gate === group.gate);
    return leaked.reduce((sum, { life }) => sum + life, 0) + threatOf(ruleset, group) / 100;
  });
  return worst && groups.length > 1 ? { type: 'offerGroup', group: worst[0] } : null;
}

/** Bots answer at once, so it does not end the prep before they have. A human is never waited for. */
export function awaitsAnswer({ view, seat }: Turn): boolean {
  const offer = view.trades.find(({ from, to }) => from === seat.seat && to === null);
  return (
    offer !== undefined &&
    view.seats.some(
      (other) =>
        other.kind === 'bot' &&
        !other.closed &&
        other !== seat &&
        !offer.declines.some((each) => each.seat === other.seat),
    )
  );
}

export function* answerOffer(turn: Turn, offer: Trade): Generator<void, Command> {
  const { ruleset, bot, view, seat } = turn;
  const { from, index, group } = offer;
  if (hasTraded(view.trades, seat.seat)) return { type: 'decline', seat: from, reason: 'hasTraded' };
  if (bot.memory.taking?.from !== from || bot.memory.taking.index !== index) {
    const enemy = kitOfPenned(ruleset, group.enemy);
    if (!fieldedOf(seat.pieces).some((unit) => canHurt(kitOfPiece(ruleset, unit), enemy)))
      return { type: 'decline', seat: from, reason: 'cannotHurt' };
    const plan = bot.memory.plan?.leaks.length ? null : yield* rehearseLayouts(withGroup(turn, group));
    if (!plan || plan.leaks.length > 0) return { type: 'decline', seat: from, reason: 'stretched' };
    bot.memory.plan = plan;
    bot.memory.taking = offer;
  }
  // Its machines must move for the larger wave.
  return seat.ready ? { type: 'ready', ready: false } : { type: 'takeGroup', from, group: index };
}
