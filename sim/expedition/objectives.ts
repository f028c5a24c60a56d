/** Which objective a round has, and where on a board its nest or outpost stands. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Objective } from '../../content/schema/rust.ts';
import type { Site } from '../api/expeditionView.ts';
import { flowTo, routeFrom } from '../board/flowField.ts';
import { withoutObjective, type Layout } from '../board/layout.ts';
import { UNREACHED } from '../board/paths.ts';
import { indexOf, SYMBOLS, tilesOf } from '../board/plateau.ts';
import { sameTile, stepsBetween, type Tile } from '../board/tile.ts';
import { at, lowest } from '../lookup.ts';
import { createStream, pickOne, type Stream } from '../random.ts';
import { planOf, type Calendar } from './calendar.ts';
import { pieceOnTile, sparePlace } from './pieces/holdings.ts';
import { standingTiles } from './queries/deployment.ts';
import { siteOf } from './route/sites.ts';
import type { Expedition, Seat } from './state.ts';

/** A match and a view both serve. */
export function objectiveOf(ruleset: Ruleset, run: Calendar & { sites: Site[] }): Objective | null {
  const { objective } = siteOf(run);
  const isDue = planOf(ruleset, run.length).objectiveRounds.includes(run.round);
  return isDue && objective !== null ? ruleset.objectives.get(objective) : null;
}

/** At the start of a round: clears the last one's tile, and marks this one's. */
export function markObjective(match: Expedition, seat: Seat): void {
  const layout = withoutObjective(seat.layout);
  if (seat.layout.objective) seat.layout = layout;
  const kind = objectiveOf(match.ruleset, match)?.kind;
  if (kind !== 'nest' && kind !== 'outpost') return;
  const tile = drawTile(layout, createStream(match.seed, `objective/${match.round}`));
  seat.layout = { ...layout, objective: tile };
  stepAside(match.ruleset, seat, tile);
}

/** It is drawn among this many of the best tiles. */
const CANDIDATES = 3;
/** Any nearer to a gate, and there would be no room to defend it. */
const LEAST_STEPS_FROM_A_GATE = 3;

/** Plain ground, since terrain would help or harm what stands there, with room between it and every gate. */
export function objectivePlacesOf(layout: Layout): Tile[] {
  const { plateau, gates } = layout;
  const [beacon, zone] = [at(layout.beacons, 0), at(layout.zones, 0)];
  const stepsFrom = (from: Tile, tile: Tile) =>
    at(flowTo(plateau, from, 'walker').steps, indexOf(plateau, tile));
  return tilesOf(plateau).filter(
    (tile) =>
      tile.x >= zone.from &&
      tile.x <= zone.to &&
      plateau.rows[tile.z]?.[tile.x] === SYMBOLS.ground &&
      stepsFrom(beacon, tile) !== UNREACHED &&
      gates.every((gate) => stepsFrom(gate, tile) >= LEAST_STEPS_FROM_A_GATE),
  );
}

/** Far from the beacon and off the Rust's usual ways, so that an army must leave its usual place. */
function drawTile(layout: Layout, stream: Stream): Tile {
  const beacon = at(layout.beacons, 0);
  const trodden = layout.gates.flatMap((gate) => routeFrom(layout.plateau, gate, beacon, 'walker') ?? []);
  const rankOf = (tile: Tile) =>
    3 * Number(trodden.some((other) => sameTile(other, tile))) - stepsBetween(tile, beacon);
  const places = objectivePlacesOf(layout).toSorted((a, b) => rankOf(a) - rankOf(b));
  const best: Tile[] = [];
  for (const tile of places) if (best.length < CANDIDATES && canBeGuarded(layout, tile)) best.push(tile);
  return pickOne(stream, best) ?? places[0] ?? beacon;
}

/** The way to a tile by the east edge can run down that edge, where nothing may deploy. */
function canBeGuarded({ plateau, gates, zones }: Layout, place: Tile): boolean {
  const { from, to } = at(zones, 0);
  return gates.every((gate) => {
    const between = routeFrom(plateau, gate, place, 'walker')?.slice(1, -1) ?? [];
    return between.filter(({ x }) => x >= from && x <= to).length >= LEAST_STEPS_FROM_A_GATE - 1;
  });
}

function stepAside(ruleset: Ruleset, seat: Seat, from: Tile): void {
  const piece = pieceOnTile(seat.pieces, from);
  if (!piece || piece.kind === 'item' || piece.place.on !== 'board') return;
  const free = standingTiles(ruleset, seat.layout, piece).filter((tile) => !pieceOnTile(seat.pieces, tile));
  const [tile] = lowest(free, 1, (each) => stepsBetween(each, from));
  piece.place = tile ? { ...piece.place, tile } : sparePlace(ruleset, seat.pieces);
}
