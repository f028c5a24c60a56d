/**
 * Wild maps with an outline and terrain. Land is laid along a lane from each gate, and drafts are drawn until one is
 * worth playing. Saves and replays hold only the seed, so a change to any draw here needs a new ruleset field.
 */
import type { Ruleset } from '../../content/ruleset.ts';
import type { GameMap } from '../../content/schema/maps.ts';
import type { Biome } from '../../content/schema/terms.ts';
import { flowTo, routeFrom } from '../board/flowField.ts';
import { UNREACHED } from '../board/paths.ts';
import { createPlateau, indexOf, SYMBOLS, type Plateau } from '../board/plateau.ts';
import { FACINGS, neighbour, sameTile, stepsBetween, type Tile } from '../board/tile.ts';
import { at } from '../lookup.ts';
import { clamp } from '../measures.ts';
import { below, chance, createStream, pickOne, shuffled, type Stream } from '../random.ts';
import { WILD_MAP_ID } from './wildMaps.ts';

const WIDTH = 12;
const DEPTH = 8;
const ROUTE_STEPS = { least: 10, most: 17 };
/** Before obstacles and perches take their share. */
const LEAST_GROUND = 48;
/** The first two gates' routes share no more tiles than this, so that no one post far out holds both. */
const MOST_SHARED_TILES = 5;
const LEAST_PERCHES = 2;
/** Of each kind of terrain. */
const PATCHES = { onRoutes: 2, besideRoutes: 1 };

/** Every tile between the beacon's column and the east gates'. */
const INNER_TILES = Array.from({ length: (WIDTH - 2) * DEPTH }, (_, index) => ({
  x: 1 + (index % (WIDTH - 2)),
  z: Math.floor(index / (WIDTH - 2)),
}));

interface Draft {
  /** Symbols, by row and then by column. */
  squares: string[][];
  beacon: Tile;
  gates: Tile[];
}

export function outlinedWildMap(ruleset: Ruleset, seed: string, biome: Biome): GameMap {
  const stream = createStream(seed, 'outlined wild map');
  const draft = drawDraft(stream);
  for (const terrain of ruleset.terrain.all) {
    if (terrain.biome === biome) layTerrain(stream, draft, terrain.symbol);
  }
  return { id: WILD_MAP_ID, biome, rows: plateauOf(draft).rows, beacon: draft.beacon.z, gates: draft.gates };
}

function drawDraft(stream: Stream): Draft {
  for (;;) {
    const draft = drawOutline(stream);
    if (!hasRoom(draft)) continue;
    layFeatures(stream, draft);
    if (isWorthPlaying(draft)) return draft;
  }
}

function drawOutline(stream: Stream): Draft {
  const draft = {
    squares: Array.from({ length: DEPTH }, () => Array.from({ length: WIDTH }, () => SYMBOLS.air)),
    beacon: { x: 0, z: between(stream, 2, DEPTH - 3) },
    gates: drawGates(stream),
  };
  for (const offset of [-1, 0, 1]) lay(draft, { x: 0, z: draft.beacon.z + offset }, SYMBOLS.ground);
  for (const gate of draft.gates) layLane(stream, draft, gate);
  widen(stream, draft);
  return draft;
}

function hasRoom(draft: Draft): boolean {
  return (
    tilesWith(draft, SYMBOLS.ground).length >= LEAST_GROUND &&
    draft.squares.every((row) => row.includes(SYMBOLS.ground))
  );
}

function drawGates(stream: Stream): Tile[] {
  const east = (least: number, most: number) => ({ x: WIDTH - 1, z: between(stream, least, most) });
  const sides = [0, DEPTH - 1].map((z) => ({ x: between(stream, 6, 9), z }));
  if (chance(stream, 25)) return [east(3, 4), ...sides];
  const pair = [east(1, 2), east(5, 6)];
  return chance(stream, 20) ? pair : [...pair, at(sides, below(stream, sides.length))];
}

/** It wanders west, and turns toward the beacon when it has only just the room to get there. */
function layLane(stream: Stream, draft: Draft, gate: Tile): void {
  lay(draft, gate, SYMBOLS.ground);
  let { z } = gate;
  for (let x = Math.min(gate.x, WIDTH - 2); x > 0; x--) {
    lay(draft, { x, z }, SYMBOLS.ground);
    const offset = draft.beacon.z - z;
    if (Math.abs(offset) > x) z += Math.sign(offset);
    else if (chance(stream, 40)) z = clamp(z + (chance(stream, 50) ? 1 : -1), 0, DEPTH - 1);
    lay(draft, { x, z }, SYMBOLS.ground);
  }
}

/** Gives the lanes verges, most of all by the beacon, and makes holes of the gaps that land closes in. */
function widen(stream: Stream, draft: Draft): void {
  const airBeside = (least: number) =>
    tilesWith(draft, SYMBOLS.air).filter((tile) => countBeside(draft, tile, SYMBOLS.ground) >= least);
  for (const tile of airBeside(1)) {
    if (chance(stream, tile.x <= 3 ? 85 : 55)) lay(draft, tile, SYMBOLS.ground);
  }
  for (const tile of airBeside(3))
    lay(draft, tile, tile.z % (DEPTH - 1) === 0 ? SYMBOLS.ground : SYMBOLS.hole);
}

/** Obstacles go on the routes, to bend them. Perches go beside the routes that result. */
function layFeatures(stream: Stream, draft: Draft): void {
  const isRoomy = (tile: Tile) =>
    tile.x > 1 &&
    draft.gates.every((gate) => stepsBetween(gate, tile) > 1) &&
    countBeside(draft, tile, SYMBOLS.ground) >= 3;
  const straight = routesOf(draft).flat();
  for (let left = between(stream, 2, 4); left > 0; left--) {
    const tile = pickOne(stream, straight.filter(isRoomy));
    if (tile) lay(draft, tile, SYMBOLS.obstacle);
  }

  const plateau = plateauOf(draft);
  const { steps } = flowTo(plateau, draft.beacon, 'walker');
  for (const tile of tilesWith(draft, SYMBOLS.ground)) {
    if (steps[indexOf(plateau, tile)] === UNREACHED) lay(draft, tile, SYMBOLS.hole);
  }

  const verges = shuffled(stream, vergesOf(draft, routesOf(draft).flat()));
  for (const [from, to] of [
    [2, 4],
    [5, 7],
    [8, 9],
  ] as const) {
    const perch = verges.find(({ x }) => x >= from && x <= to);
    if (perch) lay(draft, perch, SYMBOLS.perch);
  }
}

function isWorthPlaying(draft: Draft): boolean {
  const { gates, beacon } = draft;
  const plateau = plateauOf(draft);
  const routes = gates.map((gate) => routeFrom(plateau, gate, beacon, 'walker') ?? []);
  if (routes.some(({ length }) => length - 1 < ROUTE_STEPS.least || length - 1 > ROUTE_STEPS.most))
    return false;

  const shared = at(routes, 0).filter((tile) => includes(at(routes, 1), tile));
  const { steps } = flowTo(plateau, beacon, 'walker');
  // Nothing deploys on a gate, so no route may cross another's.
  const avoidsGates = (route: Tile[] | null) => !route?.slice(1).some((tile) => includes(gates, tile));
  return (
    shared.length <= MOST_SHARED_TILES &&
    tilesWith(draft, SYMBOLS.ground).every((tile) => steps[indexOf(plateau, tile)] !== UNREACHED) &&
    tilesWith(draft, SYMBOLS.perch).length >= LEAST_PERCHES &&
    routes.every(avoidsGates) &&
    gates.every((gate) => avoidsGates(routeFrom(plateau, gate, beacon, 'hover')))
  );
}

/** Some where the Rust must cross it, and some where only a machine would stand. */
function layTerrain(stream: Stream, draft: Draft, symbol: string): void {
  const trodden = routesOf(draft).flat();
  const isFree = (tile: Tile) =>
    tile.x > 1 &&
    symbolAt(draft, tile) === SYMBOLS.ground &&
    draft.gates.every((gate) => stepsBetween(gate, tile) > 1);
  const layPatch = (among: Tile[]) => {
    const free = among.filter(isFree);
    const apart = free.filter((tile) => countBeside(draft, tile, symbol) === 0);
    const first = pickOne(stream, apart);
    if (!first) return;
    lay(draft, first, symbol);
    const second = pickOne(stream, tilesBeside(first).filter(isFree));
    if (second && chance(stream, 60)) lay(draft, second, symbol);
  };
  for (let left = PATCHES.onRoutes; left > 0; left--) layPatch(trodden);
  for (let left = PATCHES.besideRoutes; left > 0; left--) layPatch(vergesOf(draft, trodden));
}

/** The plain ground next to the routes. */
function vergesOf(draft: Draft, trodden: Tile[]): Tile[] {
  return tilesWith(draft, SYMBOLS.ground).filter(
    (tile) => !includes(trodden, tile) && trodden.some((other) => stepsBetween(other, tile) === 1),
  );
}

function routesOf(draft: Draft): Tile[][] {
  const plateau = plateauOf(draft);
  return draft.gates.map((gate) => routeFrom(plateau, gate, draft.beacon, 'walker') ?? []);
}

function plateauOf({ squares }: Draft): Plateau {
  return createPlateau(
    WILD_MAP_ID,
    squares.map((row) => row.join('')),
  );
}

function symbolAt({ squares }: Draft, { x, z }: Tile): string | undefined {
  return squares[z]?.[x];
}

function lay({ squares }: Draft, { x, z }: Tile, symbol: string): void {
  at(squares, z)[x] = symbol;
}

function tilesWith(draft: Draft, symbol: string): Tile[] {
  return INNER_TILES.filter((tile) => symbolAt(draft, tile) === symbol);
}

function tilesBeside(tile: Tile): Tile[] {
  return FACINGS.map((facing) => neighbour(tile, facing));
}

function countBeside(draft: Draft, tile: Tile, symbol: string): number {
  return tilesBeside(tile).filter((other) => symbolAt(draft, other) === symbol).length;
}

function includes(tiles: Tile[], tile: Tile): boolean {
  return tiles.some((other) => sameTile(other, tile));
}

function between(stream: Stream, least: number, most: number): number {
  return least + below(stream, most - least + 1);
}
