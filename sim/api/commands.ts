import { z } from 'zod';
import { idSchema, tileSchema } from '../../content/schema/terms.ts';
import { orderSchemas } from '../battle/orders/orderSchema.ts';
import { FACINGS } from '../board/tile.ts';
import { armySchema } from '../workshop/army.ts';
import { titleSchema } from '../validation/typedText.ts';
import { DECLINE_REASONS } from './teamwork.ts';
import { WARE_KINDS } from './ware.ts';

const piece = z.int().positive();
const index = z.int().min(0).max(63);
const ware = z.strictObject({ kind: z.enum(WARE_KINDS), of: idSchema });

export const commandSchema = z.discriminatedUnion('type', [
  /** Leaves the briefing, or ends this seat's prep. */
  z.strictObject({ type: z.literal('ready'), ready: z.boolean() }),

  /** A doctrine or a card: in a draft, or as the seat's own prize or bargain. The highlight is what a timeout would pick. */
  z.strictObject({ type: z.enum(['pick', 'highlight']), choice: idSchema }),
  z.strictObject({ type: z.literal('skipTurn') }),

  /** For the next act's site. `leads` is set by the room, and never taken from a client: that vote breaks a tie. */
  z.strictObject({ type: z.literal('vote'), site: index, leads: z.boolean().optional() }),
  /** Brings the round's shown elite into the seat's wave, or lets it go again. */
  z.strictObject({ type: z.literal('lure'), lured: z.boolean() }),
  /** With `for`, it goes straight to that teammate as a gift. */
  z.strictObject({ type: z.literal('buy'), slot: index, for: index.optional() }),
  /** A loose part is scrapped. */
  z.strictObject({ type: z.literal('sell'), piece }),
  z.strictObject({ type: z.enum(['reroll', 'upgrade', 'undo']) }),
  z.strictObject({ type: z.literal('freeze'), frozen: z.boolean() }),
  z.strictObject({ type: z.literal('takeReward'), choice: index }),

  /** Onto the seat's own board, facing east unless it says otherwise. A piece that stands there swaps places with it. */
  z.strictObject({ type: z.literal('deploy'), piece, tile: tileSchema, facing: z.enum(FACINGS).optional() }),
  /** Without a slot, to the first free one. */
  z.strictObject({ type: z.literal('bench'), piece, slot: index.optional() }),
  /** `replace` says which of a full unit's items goes back to the bench. */
  z.strictObject({ type: z.literal('equip'), item: piece, unit: piece, replace: index.optional() }),
  /** From the rack. Without `slot`, into the first that takes it. */
  z.strictObject({ type: z.literal('refit'), part: piece, unit: piece, slot: index.optional() }),
  z.strictObject({ type: z.literal('removeRefit'), unit: piece, slot: index }),
  /** An empty name gives the recruit's back. */
  z.strictObject({ type: z.literal('rename'), unit: piece, name: titleSchema }),
  z.strictObject({ type: z.literal('reshape'), tile: tileSchema }),

  /** A piece or a loose part. */
  z.strictObject({ type: z.literal('give'), piece, seat: index }),
  z.strictObject({ type: z.literal('wish'), ware, wanted: z.boolean() }),
  /** `group` is an index into the seat's wave. It takes the place of an earlier offer. */
  z.strictObject({ type: z.literal('offerGroup'), group: index }),
  /** `group` is the offer's `index`, so that one which has changed meanwhile is not taken. */
  z.strictObject({ type: z.literal('takeGroup'), from: index, group: index }),
  /** Withdraws an offer, or calls a trade off. If the other party is ready, they must send one of these two as well. */
  z.strictObject({ type: z.enum(['cancelTrade', 'keepTrade']) }),
  /** That seat's wish, or else its offer. */
  z.strictObject({
    type: z.literal('decline'),
    seat: index,
    wish: ware.optional(),
    reason: z.enum(DECLINE_REASONS),
  }),
  z.strictObject({
    type: z.literal('setReserve'),
    piece,
    seat: index,
    tile: tileSchema,
    facing: z.enum(FACINGS).optional(),
  }),
  z.strictObject({ type: z.literal('clearReserve') }),

  /** In a trial: back to the prep, from its battle or its result; and every piece back to where it began. */
  z.strictObject({ type: z.enum(['retry', 'startOver']) }),

  /** In a Skirmish's placement: the army that this seat fields. */
  z.strictObject({ type: z.literal('muster'), army: armySchema }),

  ...orderSchemas,
  /** Sends the reserve before the seat's own field is clear. */
  z.strictObject({ type: z.literal('sendReserve') }),
  z.strictObject({ type: z.literal('pause'), paused: z.boolean() }),
  z.strictObject({ type: z.literal('speed'), speed: z.literal([1, 2, 4]) }),
  z.strictObject({ type: z.literal('skipBattle') }),
]);
export type Command = z.infer<typeof commandSchema>;
