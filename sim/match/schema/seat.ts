import { z } from 'zod';
import { levelSchema, SQUARE_TYPES } from '../../../content/schema/terms.ts';
import type { Piece, Place } from '../../api/expeditionView.ts';
import { recruitOf } from '../../blueprint/recruits.ts';
import type { Seat } from '../../expedition/state.ts';
import { designSchema } from '../../workshop/design.ts';
import { streamSchema } from './battle.ts';
import { checkTile, facingSchema, layoutSchemaOf, tileSchema } from './board.ts';
import { addFault, checkLength, type References } from './references.ts';
import { tiedTo } from './tiedTo.ts';
import { reserveSchemaOf, wareSchemaOf, wishSchemaOf } from './teamwork.ts';

const placeSchema = tiedTo<Place>()(
  z.discriminatedUnion('on', [
    z.object({ on: z.literal('board'), tile: tileSchema, facing: facingSchema }),
    z.object({ on: z.enum(['bench', 'overflow']), slot: z.int().min(0) }),
  ]),
);

function pieceSchemaOf({ recruit, item, refit, summon }: References) {
  const piece = z.object({ id: z.int(), level: levelSchema, place: placeSchema });
  return tiedTo<Piece>()(
    z.discriminatedUnion('kind', [
      piece.extend({
        kind: z.literal('unit'),
        of: recruit,
        items: z.array(z.object({ part: item, level: levelSchema, paid: z.number() })),
        paid: z.number(),
        design: designSchema.optional(),
        refits: z.array(z.object({ part: refit, slot: z.int().min(0) })).optional(),
        name: z.string().optional(),
      }),
      piece.extend({ kind: z.literal('item'), of: item, paid: z.number() }),
      piece.extend({ kind: z.literal('summon'), of: summon, summoner: z.int() }),
    ]),
  );
}

export function seatSchemaOf(ids: References) {
  const ware = wareSchemaOf(ids);
  const fields = {
    index: ids.seat,
    name: z.string(),
    kind: z.enum(['human', 'bot']),
    closed: z.boolean(),
    ready: z.boolean(),
    frozen: z.boolean(),
    gifted: z.boolean(),
    gift: z.object({ by: ids.seat, ware }).nullable(),
    wishes: z.array(wishSchemaOf(ids)),
    reserve: reserveSchemaOf(ids).nullable(),
    life: z.number(),
    maxLife: z.number(),
    doctrine: ids.doctrine.nullable(),
    cards: z.array(ids.card),
    shared: z
      .array(
        z.discriminatedUnion('kind', [
          z.object({ kind: z.literal('doctrine'), id: ids.doctrine, by: ids.seat }),
          z.object({ kind: z.literal('card'), id: ids.card, by: ids.seat }),
        ]),
      )
      .optional(),
    twists: z.array(ids.twist).optional(),
    arts: z.array(ids.art),
    signatures: z.array(ids.recruit).optional(),
    credits: z.number(),
    shop: z.object({
      level: z.int().min(1).max(ids.ruleset.expedition.shop.odds.length),
      waited: z.number(),
      wares: z.array(ware.nullable()),
      freeRerolls: z.number(),
    }),
    pieces: z.array(pieceSchemaOf(ids)),
    rack: z.array(z.object({ id: z.int(), of: ids.refit })),
    nextPiece: z.int(),
    layers: ids.countsByBond,
    rewards: z.array(z.array(ids.recruit)),
    layout: layoutSchemaOf(ids),
    earthworks: z.array(z.enum(SQUARE_TYPES)),
    bounties: z.array(
      z.object({ enemy: ids.enemy, count: z.number(), credits: z.number(), battles: z.number() }),
    ),
    builtEarthworks: z.array(z.enum(SQUARE_TYPES)),
    lured: z.boolean(),
    luresUsed: z.int(),
    prizes: z.array(ids.card),
    bargains: z.array(ids.card),
    bargain: z.object({ card: ids.card, waves: z.int() }).nullable(),
    occasions: z.record(z.string(), z.number()),
    firings: z.record(z.string(), z.number()),
    lastLeaks: z.number(),
    deeds: z.object({ rerolls: z.number(), merges: z.number(), gifts: z.number(), fronts: z.number() }),
    stream: streamSchema,
  };
  const seatWith = (undo: z.ZodType<Seat[]>) =>
    tiedTo<Seat>()(
      z
        .strictObject({ ...fields, undo })
        .superRefine(checkBoard)
        .superRefine((seat, context) => checkRefits(ids, seat, context)),
    );
  // An earlier state has no earlier states of its own.
  return seatWith(z.array(seatWith(z.tuple([]))));
}

function checkBoard({ layout, pieces }: Seat, context: z.RefinementCtx): void {
  checkLength(context, ['layout', 'beacons'], layout.beacons, 1);
  for (const [piece, { place }] of pieces.entries())
    if (place.on === 'board')
      checkTile(context, ['pieces', piece, 'place', 'tile'], place.tile, layout.plateau);
}

/** A refit has a slot to itself: an empty one, or that of a stock part of its own kind. */
function checkRefits({ ruleset }: References, { pieces }: Seat, context: z.RefinementCtx): void {
  const kindOf = (part: string) => ruleset.parts.get(part).kind;
  for (const [index, piece] of pieces.entries()) {
    if (piece.kind !== 'unit' || !piece.refits) continue;
    const { parts } = recruitOf(ruleset, piece.of);
    for (const [place, { part, slot }] of piece.refits.entries()) {
      const isShared = piece.refits.findIndex((each) => each.slot === slot) !== place;
      if (isShared || kindOf(parts[slot] ?? part) !== kindOf(part))
        addFault(context, ['pieces', index, 'refits', place, 'slot'], 'it is no slot for this part');
    }
  }
}
