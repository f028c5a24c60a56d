/** The yardstick for luck: it buys, places, refits and deals with its team at random. */
import { FACINGS } from '../board/tile.ts';
import { fieldedOf, freeBenchSlot, pieceOnTile } from '../expedition/pieces/holdings.ts';
import { deployTiles } from '../expedition/queries/deployment.ts';
import type { Command } from '../api/commands.ts';
import { below, chance, pickOne } from '../random.ts';
import type { Turn } from './bot.ts';
import { objectionToRefit, objectionToRemoval, usualSlotFor } from '../expedition/queries/refitting.ts';
import { dealings } from './randomTeamwork.ts';

export function prepareAtRandom(turn: Turn): Command | null {
  const { bot, own } = turn;
  if (own.reward) return { type: 'takeReward', choice: below(bot.stream, own.reward.length) };
  return pickOne(bot.stream, placements(turn)) ?? pickOne(bot.stream, trades(turn)) ?? fiddle(turn);
}

/** The percent of the time that it goes on, once it has nothing left to buy or place. */
const PERSISTENCE = 70;

function fiddle(turn: Turn): Command | null {
  const { stream } = turn.bot;
  if (!chance(stream, PERSISTENCE)) return null;
  const kinds = [refits(turn), ...dealings(turn)].filter((commands) => commands.length > 0);
  return pickOne(stream, pickOne(stream, kinds) ?? []) ?? null;
}

function refits({ ruleset, seat }: Turn): Command[] {
  return fieldedOf(seat.pieces).flatMap((unit): Command[] => [
    ...seat.rack
      .filter(
        ({ of }) =>
          !objectionToRefit(ruleset, seat.layout, unit, of, usualSlotFor(ruleset, seat.layout, unit, of)),
      )
      .map(({ id }) => ({ type: 'refit' as const, part: id, unit: unit.id })),
    ...(unit.refits ?? [])
      .filter(({ slot }) => !objectionToRemoval(ruleset, seat.layout, unit, slot))
      .map(({ slot }) => ({ type: 'removeRefit' as const, unit: unit.id, slot })),
  ]);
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
