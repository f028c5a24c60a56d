import { z } from 'zod';
import { DECLINE_REASONS, type Help, type Trade, type Wish } from '../../api/teamwork.ts';
import { WARE_KINDS, type Ware } from '../../api/ware.ts';
import type { Expedition } from '../../expedition/state.ts';
import { facingSchema, tileSchema } from './board.ts';
import { lookSchemaOf } from './kit.ts';
import { addFault, checkAs, checkIndex, checkLength, type References } from './references.ts';
import { tiedTo } from './tiedTo.ts';
import { groupSchemaOf } from './waveGroup.ts';

export function wareSchemaOf({ recruit, item, refit }: References) {
  const idByKind = { unit: recruit, item, part: refit };
  return z
    .object({ kind: z.enum(WARE_KINDS), of: z.string() })
    .superRefine(({ kind, of }: Ware, context) => checkAs(context, ['of'], of, idByKind[kind]));
}

function declinesSchemaOf({ seat }: References) {
  return z.array(z.object({ seat, reason: z.enum(DECLINE_REASONS) }));
}

export function wishSchemaOf(ids: References) {
  return tiedTo<Wish>()(wareSchemaOf(ids).safeExtend({ declines: declinesSchemaOf(ids) }));
}

export function reserveSchemaOf({ seat }: References) {
  return z.object({ piece: z.int(), seat, tile: tileSchema, facing: facingSchema });
}

export function tradeSchemaOf(ids: References) {
  return tiedTo<Trade>()(
    z.object({
      from: ids.seat,
      to: ids.seat.nullable(),
      group: groupSchemaOf(ids),
      index: z.int(),
      cancelledBy: ids.seat.nullable(),
      declines: declinesSchemaOf(ids),
    }),
  );
}

/** A trade that names no group of its giver's, or a seat with two trades, would double an enemy. */
export function checkTrades(
  { seats, wave, mixes, trades }: Pick<Expedition, 'seats' | 'wave' | 'mixes' | 'trades'>,
  context: z.RefinementCtx,
): void {
  if (mixes.length > 0) checkLength(context, ['mixes'], mixes, seats.length);
  const parties = new Set<number>();
  for (const [place, trade] of trades.entries()) {
    checkIndex(context, ['trades', place, 'index'], trade.index, mixes[trade.from] ?? wave.groups);
    for (const side of ['from', 'to'] as const) {
      const seat = trade[side];
      if (seat === null) continue;
      if (parties.has(seat)) addFault(context, ['trades', place, side], 'that seat has traded already');
      parties.add(seat);
    }
  }
}

export function helpSchemaOf(ids: References) {
  const help = z.object({ by: ids.seat });
  const count = z.number();
  return tiedTo<Help>()(
    z.discriminatedUnion('kind', [
      help.extend({ kind: z.literal('group'), enemy: ids.enemy, count }),
      help.extend({
        kind: z.literal('reserve'),
        look: lookSchemaOf(ids),
        dealt: count,
        repaired: count,
        kills: count,
      }),
      help.extend({ kind: z.literal('rescue'), kills: count }),
      help.extend({ kind: z.literal('gift'), ware: wareSchemaOf(ids) }),
    ]),
  );
}
