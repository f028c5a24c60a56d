/** Changes to a map. Each leaves ground under the gates and the beacon, and those on their edges. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Terrain } from '../../content/schema/maps.ts';
import type { Biome } from '../../content/schema/terms.ts';
import { createPlateau, squareAt, SYMBOLS, withSquare, type Plateau } from '../board/plateau.ts';
import { sameTile, stepsBetween, type Tile } from '../board/tile.ts';
import { at, lowest } from '../lookup.ts';
import { clamp } from '../measures.ts';
import { DRAWING_LIMITS, type Drawing, type DrawnMap } from './drawing.ts';

/** A brush paints one letter of a map's rows. Mirrored, it paints north and south alike. */
export type Tool = { kind: 'brush'; symbol: string; isMirrored: boolean } | { kind: 'gate' | 'beacon' };

export function plateauOf({ rows }: DrawnMap): Plateau {
  return createPlateau('drawing', rows);
}

/**
 * The map after a press at the first of these tiles, and a drag through the others. Whatever the tool, a drag from a
 * gate or the beacon carries it along.
 */
export function stroked(map: DrawnMap, tool: Tool, path: readonly Tile[]): DrawnMap {
  const [first, last] = [at(path, 0), at(path, path.length - 1)];
  const isDrag = path.length > 1;
  const held = map.gates.findIndex((gate) => sameTile(gate, first));
  if (held >= 0 && isDrag) return withGate(map, held, last);
  if (isDrag && sameTile(first, beaconOf(map))) return withBeacon(map, last);
  switch (tool.kind) {
    case 'brush':
      return painted(map, tool.symbol, tilesAlong(path), tool.isMirrored);
    case 'beacon':
      return withBeacon(map, last);
    case 'gate':
      if (held < 0) return withGate(map, gateToPlace(map, first), last);
      return map.gates.length > 1 ? { ...map, gates: map.gates.toSpliced(held, 1) } : map;
  }
}

function beaconOf({ beacon }: DrawnMap): Tile {
  return { x: 0, z: beacon };
}

/** A quick pointer skips tiles. They are filled in side by side, so that a road which is drawn can be walked. */
function tilesAlong(path: readonly Tile[]): Tile[] {
  const tiles = path.slice(0, 1);
  for (const to of path) {
    const from = at(tiles, tiles.length - 1);
    const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.z - from.z)];
    for (let x = 0, z = 0; x < across || z < down;) {
      if ((2 * x + 1) * down < (2 * z + 1) * across) x++;
      else z++;
      tiles.push({ x: from.x + x * Math.sign(to.x - from.x), z: from.z + z * Math.sign(to.z - from.z) });
    }
  }
  return tiles;
}

function painted(map: DrawnMap, symbol: string, tiles: Tile[], isMirrored: boolean): DrawnMap {
  const twins = isMirrored ? tiles.map(({ x, z }) => ({ x, z: map.rows.length - 1 - z })) : [];
  const isGround = squareAt(createPlateau('brush', [symbol]), 0, 0) === 'ground';
  const kept = isGround ? [] : [beaconOf(map), ...map.gates];
  const open = [...tiles, ...twins].filter((tile) => !kept.some((other) => sameTile(other, tile)));
  const rows = map.rows.map((row, z) =>
    Array.from(row, (letter, x) => (open.some((tile) => sameTile(tile, { x, z })) ? symbol : letter)).join(
      '',
    ),
  );
  return { ...map, rows };
}

function withBeacon(map: DrawnMap, { z }: Tile): DrawnMap {
  return settled({ ...map, beacon: z });
}

/** A new one, or the nearest if there are as many as a map may have. */
function gateToPlace({ gates }: DrawnMap, tile: Tile): number {
  if (gates.length < DRAWING_LIMITS.gates) return gates.length;
  return gates.indexOf(
    at(
      lowest(gates, 1, (gate) => stepsBetween(gate, tile)),
      0,
    ),
  );
}

/** It goes to the nearest edge that takes a gate. */
function withGate(map: DrawnMap, index: number, tile: Tile): DrawnMap {
  const { width, depth } = plateauOf(map);
  const x = Math.max(1, tile.x);
  const edges = [
    { x: width - 1, z: tile.z },
    { x, z: 0 },
    { x, z: depth - 1 },
  ];
  const gate = at(
    lowest(edges, 1, (edge) => stepsBetween(edge, tile)),
    0,
  );
  if (map.gates.some((other) => sameTile(other, gate))) return map;
  return settled({ ...map, gates: map.gates.toSpliced(index, 1, gate) });
}

/** The east gates come first, and no two share a tile. */
function settled(map: DrawnMap): DrawnMap {
  let plateau = plateauOf(map);
  for (const tile of [beaconOf(map), ...map.gates])
    if (squareAt(plateau, tile.x, tile.z) !== 'ground') plateau = withSquare(plateau, tile, 'ground');
  const isEast = ({ x }: Tile) => Number(x === plateau.width - 1);
  const gates = map.gates
    .filter((gate, index) => map.gates.findIndex((other) => sameTile(other, gate)) === index)
    .toSorted((a, b) => isEast(b) - isEast(a));
  return { ...map, rows: plateau.rows, gates };
}

/** It grows and shrinks at the east and the south, and the gates there move with their edge. */
export function resized(map: DrawnMap, width: number, depth: number): DrawnMap {
  const before = plateauOf(map);
  const rows = Array.from({ length: depth }, (_, z) =>
    (map.rows[z] ?? '').slice(0, width).padEnd(width, SYMBOLS.ground),
  );
  const gates = map.gates.map(({ x, z }) => ({
    x: x === before.width - 1 ? width - 1 : Math.min(x, width - 1),
    z: z === before.depth - 1 ? depth - 1 : Math.min(z, depth - 1),
  }));
  return settled({ ...map, rows, gates, beacon: clamp(map.beacon, 0, depth - 1) });
}

export function terrainOfBiome({ terrain }: Ruleset, biome: Biome): Terrain[] {
  return terrain.all.filter((each) => each.biome === biome);
}

/** Each terrain becomes the one that has its place in the new biome's list, so going back restores it. */
export function inBiome(ruleset: Ruleset, map: DrawnMap, biome: Biome): DrawnMap {
  const [from, to] = [terrainOfBiome(ruleset, map.biome), terrainOfBiome(ruleset, biome)];
  const counterpart = (letter: string) =>
    to[from.findIndex(({ symbol }) => symbol === letter)]?.symbol ?? SYMBOLS.ground;
  return { ...map, biome, rows: map.rows.map((row) => row.replaceAll(/[a-np-z]/g, counterpart)) };
}

/** A group keeps to its gate as the gates are renumbered. One whose gate has gone takes the new gate, or else the first. */
export function withMap(drawing: Drawing, map: DrawnMap): Drawing {
  const before = drawing.map.gates;
  const placeOf = (gate: Tile | undefined) => map.gates.findIndex((other) => gate && sameTile(other, gate));
  const added = map.gates.filter((gate) => !before.some((other) => sameTile(other, gate)));
  const gone = before.filter((gate) => placeOf(gate) < 0);
  const successorOf = (gate: Tile | undefined) => (gate && added[gone.indexOf(gate)]) ?? gate;
  const wave = drawing.wave.map((group) => ({
    ...group,
    gate: Math.max(0, placeOf(successorOf(before[group.gate]))),
  }));
  return { ...drawing, map, wave };
}
