/** What a bot does while an Expedition's battle runs. It may look at any field, as a player may. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Command } from '../api/commands.ts';
import type { ExpeditionView } from '../api/expeditionView.ts';
import type { Frame } from '../battle/view/frame.ts';
import { fieldOrderedBy } from '../expedition/fights/fields.ts';
import { uses, type Bot } from './bot.ts';
import { decideOrder } from './orders.ts';
import { shouldSendReserve } from './standard/reinforcing.ts';

export function decideInBattle(
  ruleset: Ruleset,
  bot: Bot,
  view: ExpeditionView,
  frameOf: (field: number) => Frame,
): Command | null {
  const fields = view.battle?.fields ?? [];
  const index = fieldOrderedBy(fields, bot.seat);
  const field = fields[index];
  if (!field || !(field.seats.includes(bot.seat) || uses(bot, 'teamwork'))) return null;
  const frame = frameOf(index);
  const reserve = uses(bot, 'teamwork') && view.seats[bot.seat]?.reserve;
  if (
    reserve &&
    shouldSendReserve(bot.seat, reserve.piece, frame, () => frameOf(fieldOrderedBy(fields, reserve.seat)))
  )
    return { type: 'sendReserve' };
  return uses(bot, 'arts') ? decideOrder(ruleset, view, frame) : null;
}
