/** The yardstick for luck: it buys and places at random. */
import { FACINGS } from '../board/tile.ts';
import { fieldedOf, freeBenchSlot, pieceOnTile } from '../expedition/pieces/holdings.ts';
import { deployTiles } from '../expedition/queries/deployment.ts';
import type { Command } from '../api/commands.ts';
import { below, pickOne } from '../random.ts';
import type { Turn } from './bot.ts';

export function prepareAtRandom(turn: Turn): Command | null {
  const { bot, own } = turn;
  if (own.reward) return { type: 'takeReward', choice: below(bot.stream, own.reward.length) };
  return pickOne(bot.stream, placements(turn)) ?? pickOne(bot.stream, trades(turn)) ?? null;
}

function placements({ ruleset, bot, seat }: Turn): Command[] {
  const wearers = fieldedOf(seat.pieces).filter(
    (unit) => unit.items.length < ruleset.expedition.room.itemsPerUnit,
  );
  return seat.pieces.flatMap((piece): Command[] => {
    if (piece.place.on === 'board') return [];
    if (piece.kind === 'item')
      return wearers.map((unit) => ({ type: 'equip', item: piece.id, unit: unit.id }));
    if (piece.kind === 'unit' && fieldedOf(seat.pieces).length >= seat.boardLimit) return [];
    const free = deployTiles(ruleset, seat, piece).filter((tile) => !pieceOnTile(seat.pieces, tile));
    const tile = pickOne(bot.stream, free);
    const facing = pickOne(bot.stream, FACINGS);
    return tile && facing ? [{ type: 'deploy', piece: piece.id, tile, facing }] : [];
  });
}

function trades({ ruleset, seat, own }: Turn): Command[] {
  if (freeBenchSlot(ruleset, seat.pieces) === undefined) {
    return seat.pieces.flatMap(({ id, kind }): Command[] =>
      kind === 'summon' ? [] : [{ type: 'sell', piece: id }],
    );
  }
  const purchases = own.offers.flatMap((offer, slot): Command[] =>
    offer && offer.price <= seat.credits ? [{ type: 'buy', slot }] : [],
  );
  return own.upgradeCost !== null && own.upgradeCost <= seat.credits
    ? [...purchases, { type: 'upgrade' }]
    : purchases;
}
