/** What each debug layer draws, as lines, rings and words at places in the world. */
import { Vector3, type Vector3Like } from 'three';
import type { Mind } from '../../sim/battle/view/debugIntents.ts';
import { flowTo } from '../../sim/board/flowField.ts';
import { indexOf, isInside, squareAt, tilesOf } from '../../sim/board/plateau.ts';
import { hasSight } from '../../sim/board/sight.ts';
import type { Tile } from '../../sim/board/tile.ts';
import { TILE } from '../../sim/measures.ts';
import type { Direction } from '../director/director.ts';
import { bodyOf, type Actor } from '../scene/actors/actor.ts';
import { ENEMY_REACH } from '../scene/input/pick.ts';
import type { ShownBoard } from '../scene/board/shownBoard.ts';
import { t } from '../text/i18n.ts';

export const LAYERS = ['tiles', 'flow', 'brains', 'sight', 'picking', 'director'] as const;
export type Layer = (typeof LAYERS)[number];

export type Tone = 'plain' | 'good' | 'bad' | 'note';

export type DebugShape = { tone: Tone } & ({ line: Vector3Like[] } | { words: string; at: Vector3Like });

export interface Sources {
  board: ShownBoard;
  actors: Actor[];
  minds: Mind[];
  hoveredTile: Tile | null;
  direction: Direction | null;
}

function onGround({ x, z }: Tile): Vector3Like {
  return { x, y: 0, z };
}

function ring(centre: Vector3Like, radius: number): Vector3Like[] {
  return Array.from({ length: 17 }, (_, step) => {
    const angle = (step * Math.PI) / 8;
    return { x: centre.x + Math.cos(angle) * radius, y: centre.y, z: centre.z + Math.sin(angle) * radius };
  });
}

function box(min: Tile, max: Tile): Vector3Like[] {
  const [west, east, north, south] = [min.x - 0.5, max.x + 0.5, min.z - 0.5, max.z + 0.5];
  return [
    [west, north],
    [east, north],
    [east, south],
    [west, south],
    [west, north],
  ].map(([x = 0, z = 0]) => ({ x, y: 0, z }));
}

function tiles({ board: { layout } }: Sources): DebugShape[] {
  return tilesOf(layout.plateau).map(({ x, z }) => {
    const square = squareAt(layout.plateau, x, z);
    const type = square === 'ground' ? '' : ` ${t(`debug:squares.${square}`)}`;
    return { tone: type ? 'note' : 'plain', words: `${x},${z}${type}`, at: { x, y: 0, z: z + 0.3 } };
  });
}

/** The way of a walker to the watched seat's beacon, and the steps left. */
function flow({ board: { layout, seatArea } }: Sources): DebugShape[] {
  const { plateau, beacons } = layout;
  const beacon = seatArea.mirrored ? beacons.at(-1) : beacons[0];
  if (!beacon) return [];
  const { next, steps } = flowTo(plateau, beacon, 'walker');
  return tilesOf(plateau).flatMap((tile): DebugShape[] => {
    const onward = next[indexOf(plateau, tile)];
    if (!onward) return [];
    const halfway = { x: (tile.x + onward.x) / 2, z: (tile.z + onward.z) / 2 };
    return [
      { tone: 'note', line: [onGround(tile), onGround(halfway)] },
      { tone: 'note', words: `${steps[indexOf(plateau, tile)]}`, at: onGround(tile) },
    ];
  });
}

function brains({ actors, minds: known }: Sources): DebugShape[] {
  const actorOf = (id: number) => actors.find(({ unit }) => unit?.id === id);
  return known.flatMap(({ unit, activity, path }): DebugShape[] => {
    const actor = actorOf(unit);
    if (!actor) return [];
    const target = actorOf(actor.unit?.target ?? 0);
    return [
      { tone: 'good', line: [actor.pose, ...path.map(onGround)] },
      { tone: 'bad', line: target ? [actor, target].map((end) => bodyOf(end, new Vector3())) : [] },
      { tone: 'plain', words: activity, at: actor.pose },
    ];
  });
}

/** From the tile under the pointer to every unit; without one, from each machine to each of its foes. */
function sight({ board: { layout }, actors, hoveredTile }: Sources): DebugShape[] {
  const tilesOfSide = (side: number) =>
    actors
      .filter((actor) => actor.side === side)
      .flatMap(({ unit, tile }) => (unit ? { x: unit.tileX, z: unit.tileZ } : (tile ?? [])))
      .filter(({ x, z }) => isInside(layout.plateau, x, z));
  const [starts, ends] = hoveredTile
    ? [[hoveredTile], [...tilesOfSide(0), ...tilesOfSide(1)]]
    : [tilesOfSide(0), tilesOfSide(1)];
  return starts.flatMap((from) =>
    ends.map((to): DebugShape => ({
      tone: hasSight(layout.plateau, from, to) ? 'good' : 'bad',
      line: [onGround(from), onGround(to)],
    })),
  );
}

function picking({ actors }: Sources): DebugShape[] {
  return actors.flatMap((actor): DebugShape[] => {
    if (!actor.isPresent) return [];
    if (actor.tile) return [{ tone: 'good', line: box(actor.tile, actor.tile) }];
    const reach = ENEMY_REACH + ((actor.kit?.size ?? 1) - 1) / 2;
    const centres = [
      bodyOf(actor, new Vector3()),
      ...(actor.kit?.locomotion === 'flyer' ? [] : [actor.pose]),
    ];
    return centres.map((centre) => ({ tone: 'bad', line: ring(centre, reach) }));
  });
}

function director({ direction }: Sources): DebugShape[] {
  return (direction?.candidates ?? []).flatMap(({ kind, units, score }): DebugShape[] => {
    const corner = (most: typeof Math.min) => ({
      x: most(...units.map(({ x }) => x)) / TILE,
      z: most(...units.map(({ z }) => z)) / TILE,
    });
    const [min, max] = [corner(Math.min), corner(Math.max)];
    const tone = direction?.focus?.kind === kind ? 'note' : 'plain';
    return [
      { tone, line: box(min, max) },
      { tone, words: `${kind} ${Math.round(score)}`, at: { x: min.x, y: 0, z: min.z - 0.5 } },
    ];
  });
}

export const DRAW_LAYER: Record<Layer, (sources: Sources) => DebugShape[]> = {
  tiles,
  flow,
  brains,
  sight,
  picking,
  director,
};
