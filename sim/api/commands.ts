import { z } from 'zod';
import { idSchema, tileSchema } from '../../content/schema/terms.ts';
import { orderSchemas } from '../battle/orders/orderSchema.ts';
import { FACINGS } from '../board/tile.ts';
import { armySchema } from '../workshop/army.ts';

const piece = z.int().positive();
const index = z.int().min(0).max(63);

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
  z.strictObject({ type: z.literal('buy'), slot: index }),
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
  z.strictObject({ type: z.literal('reshape'), tile: tileSchema }),
  z.strictObject({ type: z.literal('give'), piece, seat: index }),

  /** In a Skirmish's placement: the army that this seat fields. */
  z.strictObject({ type: z.literal('muster'), army: armySchema }),

  ...orderSchemas,
  z.strictObject({ type: z.literal('pause'), paused: z.boolean() }),
  z.strictObject({ type: z.literal('speed'), speed: z.literal([1, 2, 4]) }),
  z.strictObject({ type: z.literal('skipBattle') }),
]);
export type Command = z.infer<typeof commandSchema>;
