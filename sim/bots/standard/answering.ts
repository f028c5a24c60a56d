/** A bot answers what a teammate has asked, whether or not it is ready. */
import type { Command } from '../../api/commands.ts';
import { requestsFor } from '../../expedition/team/requests.ts';
import { isOutOfCommands, type Turn } from '../bot.ts';
import { answerWish } from './giving.ts';
import { answerOffer } from './trading.ts';

export function* answerTeammates(turn: Turn): Generator<void, Command | null> {
  const [request] = requestsFor(turn.view, turn.seat.seat);
  if (!request) return null;
  switch (request.kind) {
    case 'cancel':
      return { type: 'cancelTrade' };
    case 'offer':
      // To take it, it would take Ready back, and could then send nothing but Ready, over and over.
      if (isOutOfCommands(turn.bot)) return { type: 'decline', seat: request.trade.from, reason: 'no' };
      return yield* answerOffer(turn, request.trade);
    case 'wish':
      return answerWish(turn, request.from, request.wish);
  }
}
