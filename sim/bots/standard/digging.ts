import type { SquareType } from '../../../content/schema/terms.ts';
import { routeFrom } from '../../board/flowField.ts';
import { stepsBetween, type Tile } from '../../board/tile.ts';
import { reshaped, reshapeTiles } from '../../expedition/queries/earthworks.ts';
import { at } from '../../lookup.ts';
import type { Command } from '../../api/commands.ts';
import type { SeatView } from '../../api/expeditionView.ts';
import { bestOf } from '../best.ts';
import type { Turn } from '../bot.ts';

export function dig({ seat, own }: Turn): Command | null {
  const [square] = own.earthworks;
  const tile = square && bestOf(reshapeTiles(seat, square), (each) => worthOf(seat, each, square));
  return tile ? { type: 'reshape', tile } : null;
}

/** Longer routes first, then routes that run together. What blocks sight goes far from the beacon, the rest near. */
function worthOf({ layout }: SeatView, tile: Tile, square: SquareType): number {
  const { plateau, gates, beacons } = reshaped(layout, tile, square);
  const beacon = at(beacons, 0);
  const steps = gates.flatMap((gate) => routeFrom(plateau, gate, beacon, 'walker') ?? []);
  const shared = steps.length - new Set(steps.map(({ x, z }) => `${x},${z}`)).size;
  const distance = stepsBetween(tile, beacon);
  return 10 * steps.length + 4 * shared + (square === 'obstacle' ? distance : -Math.abs(distance - 3));
}
