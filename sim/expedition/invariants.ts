/** What must hold after every command. Tests and long bot runs ask; the game does not. */
import type { Ruleset } from '../../content/ruleset.ts';
import { boardLimitOf } from './effects/perks.ts';
import { fieldedOf, freeBenchSlot, unitsOf } from './pieces/holdings.ts';
import { objectionToStanding } from './queries/deployment.ts';
import type { Expedition, Seat } from './state.ts';
import { faultsOf as faultsOfBlueprint } from '../blueprint/validity.ts';
import { kitOfPiece } from './queries/looks.ts';

export function brokenInMatch({ ruleset, seats, round }: Expedition): string[] {
  return seats.flatMap((seat) =>
    Object.entries(faultsOf(ruleset, seat))
      .filter(([, isSo]) => isSo)
      .map(([fault]) => `round ${round}: seat ${seat.index} ${fault}`),
  );
}

function faultsOf(ruleset: Ruleset, seat: Seat): Record<string, boolean> {
  const { pieces, layout } = seat;
  const { room, refits, mostLayers } = ruleset.expedition;
  const isWhole = (value: number, most: number) => Number.isInteger(value) && value >= 0 && value <= most;
  const spots = pieces.map(({ place }) =>
    place.on === 'board' ? `${place.tile.x},${place.tile.z}` : `${place.on} ${place.slot}`,
  );
  return {
    'has two pieces in one place': new Set(spots).size < spots.length,
    'has a piece where it cannot stand': pieces.some(
      (piece) =>
        piece.place.on === 'board' &&
        (piece.kind === 'item' || objectionToStanding(ruleset, layout, piece, piece.place.tile) !== null),
    ),
    'fields too many units': fieldedOf(pieces).length > boardLimitOf(ruleset, seat),
    'overflows with room on the bench':
      pieces.some(({ place }) => place.on === 'overflow') && freeBenchSlot(ruleset, pieces) !== undefined,
    'has a unit with too many items': unitsOf(pieces).some(({ items }) => items.length > room.itemsPerUnit),
    'has a unit with too many refits': unitsOf(pieces).some(
      (unit) => (unit.refits?.length ?? 0) > refits.perUnit,
    ),
    'has a unit that cannot be built': unitsOf(pieces).some(
      (unit) => faultsOfBlueprint(kitOfPiece(ruleset, unit).look.blueprint, ruleset.parts).length > 0,
    ),
    'has credits out of range': !isWhole(seat.credits, Infinity),
    'has life out of range': !isWhole(seat.life, seat.maxLife),
    'has layers out of range': !Object.values(seat.layers).every((layers) => isWhole(layers, mostLayers)),
  };
}
