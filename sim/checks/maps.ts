/** Whether a map can be played, alone and on a shared field. */
import type { Content, ContentProblem } from '../../content/load.ts';
import type { GameMap } from '../../content/schema/maps.ts';
import { flowTo, routeFrom } from '../board/flowField.ts';
import { objectionTo, type Layout } from '../board/layout.ts';
import { UNREACHED } from '../board/paths.ts';
import { indexOf, isInside, squareAt, tilesOf } from '../board/plateau.ts';
import { sameTile, type Tile } from '../board/tile.ts';
import { homeLayoutOf, joinedFieldOf, pairFieldsOf } from '../expedition/fights/fields.ts';
import { objectivePlacesOf } from '../expedition/objectives.ts';
import { bossGateOf } from '../expedition/queries/routes.ts';
import { at } from '../lookup.ts';
import { entriesOf, problemAt, under, type Location } from './location.ts';

export const LARGEST_MAP = { width: 12, depth: 8 };

/** Twice a full board with its summons, so that where a machine stands is always a choice. */
const LEAST_ROOM = 28;

/** A content check gives its `path` and `message`. The map editor words its `code`, and marks its `tiles`. */
export interface Fault<Code extends string> {
  code: Code;
  path: PropertyKey[];
  message: string;
  tiles?: Tile[];
  values?: Record<string, string | number>;
}

export type MapFault = Fault<
  | 'tooLarge'
  | 'strangeTerrain'
  | 'badBeacon'
  | 'badGate'
  | 'noEastGate'
  | 'oneGate'
  | 'littleRoom'
  | 'gateCutOff'
  | 'groundCutOff'
  | 'routeClosed'
  | 'bossGate'
  | 'bossBeacon'
  | 'cannotJoin'
  | 'noObjectivePlace'
>;

interface Checked {
  content: Content;
  map: GameMap;
  layout: Layout;
}

type Check = (checked: Checked) => Generator<MapFault>;

/** Each relies on those before it, so a map is reported for the first that it fails. */
const DRAWING_CHECKS: Check[] = [sizeFaults, letterFaults, beaconFaults, gateFaults];
const CHECKS: Check[] = [
  ...DRAWING_CHECKS,
  roomFaults,
  reachFaults,
  routeFaults,
  bossFaults,
  sharedFieldFaults,
  objectiveFaults,
];

export function unplayableMaps(content: Content): ContentProblem[] {
  return entriesOf(content, 'maps').flatMap(([map, location]) =>
    problemsAt(location, faultsOfMap(content, map)),
  );
}

export function problemsAt(location: Location, faults: Fault<string>[]): ContentProblem[] {
  return faults.map(({ path, message }) => problemAt(under(location, ...path), message));
}

/** What keeps a map out of an Expedition. */
export function faultsOfMap(content: Content, map: GameMap): MapFault[] {
  return firstFaults(CHECKS, content, map);
}

/** All that is asked of a map that is never shared, and meets no boss or objective. */
export function misdrawn(content: Content, map: GameMap): MapFault[] {
  return firstFaults(DRAWING_CHECKS, content, map);
}

function firstFaults(checks: Check[], content: Content, map: GameMap): MapFault[] {
  const checked = { content, map, layout: homeLayoutOf(map, 0) };
  for (const check of checks) {
    const faults = [...check(checked)];
    if (faults.length > 0) return faults;
  }
  return [];
}

export function sharedTerrainSymbols(content: Content): ContentProblem[] {
  return entriesOf(content, 'terrain').flatMap(([{ id, symbol }, location]) => {
    const first = content.terrain.all.find((other) => other.symbol === symbol);
    return first && first.id !== id
      ? problemAt(under(location, 'symbol'), `has the symbol "${symbol}", which "${first.id}" has already`)
      : [];
  });
}

function nameOf({ x, z }: Tile): string {
  return `x ${x}, z ${z}`;
}

function* sizeFaults({ layout }: Checked): Generator<MapFault> {
  const { width, depth } = layout.plateau;
  if (width > LARGEST_MAP.width || depth > LARGEST_MAP.depth) {
    const message = `is ${width}×${depth}, and may be at most ${LARGEST_MAP.width}×${LARGEST_MAP.depth}`;
    yield { code: 'tooLarge', path: ['rows'], message, values: LARGEST_MAP };
  }
}

function* letterFaults({ content, map, layout }: Checked): Generator<MapFault> {
  for (const [z, row] of map.rows.entries()) {
    for (const letter of new Set(row.match(/[a-np-z]/g))) {
      const terrain = content.terrain.all.find(({ symbol }) => symbol === letter);
      if (terrain?.biome === map.biome) continue;
      yield {
        code: 'strangeTerrain',
        path: ['rows', z],
        message: terrain
          ? `is in the ${map.biome} biome, and has "${terrain.id}", which belongs to the ${terrain.biome} biome`
          : `has the letter "${letter}", which is no terrain's symbol`,
        tiles: tilesOf(layout.plateau).filter((tile) => tile.z === z && row[tile.x] === letter),
      };
    }
  }
}

function* beaconFaults({ map, layout }: Checked): Generator<MapFault> {
  const square = squareAt(layout.plateau, 0, map.beacon);
  if (square === 'ground') return;
  const message = square === null ? 'has its beacon off the board' : 'needs ground under its beacon';
  yield { code: 'badBeacon', path: ['beacon'], message, tiles: layout.beacons };
}

function* gateFaults({ layout }: Checked): Generator<MapFault> {
  const { plateau, gates } = layout;
  const isEast = ({ x }: Tile) => x === plateau.width - 1;
  const faultOf = (gate: Tile, before: Tile[]) => {
    if (!isInside(plateau, gate.x, gate.z)) return 'is off the board';
    if (gate.x === 0 || !(isEast(gate) || gate.z === 0 || gate.z === plateau.depth - 1))
      return 'is not on the east, north or south edge';
    if (squareAt(plateau, gate.x, gate.z) !== 'ground') return 'is not on ground';
    if (before.some((other) => sameTile(other, gate))) return 'is listed twice';
    return isEast(gate) && !before.every(isEast)
      ? 'is on the east edge, and must come before the others'
      : null;
  };
  for (const [index, gate] of gates.entries()) {
    const fault = faultOf(gate, gates.slice(0, index));
    if (!fault) continue;
    const message = `has a gate at ${nameOf(gate)} that ${fault}`;
    yield { code: 'badGate', path: ['gates', index], message, ...aboutGate(layout, index) };
  }
  if (!gates.some(isEast)) {
    const message = 'has no gate on the east edge, where boards are joined';
    yield { code: 'noEastGate', path: ['gates'], message };
  }
}

/** Players count the gates from 1. */
export function aboutGate({ gates }: Layout, index: number): Pick<MapFault, 'tiles' | 'values'> {
  return { tiles: [at(gates, index)], values: { gate: index + 1 } };
}

/** A walker that is not ranged, or one that hovers, could be put there on an empty board. */
function isDeployable(layout: Layout, tile: Tile, locomotion: 'walker' | 'hover'): boolean {
  return objectionTo(layout, { seat: 0, locomotion, ranged: false }, tile, 'deploy', () => false) === null;
}

function* roomFaults({ layout }: Checked): Generator<MapFault> {
  if (layout.gates.length < 2) yield { code: 'oneGate', path: ['gates'], message: 'needs a second gate' };
  const room = tilesOf(layout.plateau).filter((tile) => isDeployable(layout, tile, 'walker')).length;
  if (room < LEAST_ROOM) {
    const message = `has ${room} ground tiles to deploy on, and needs ${LEAST_ROOM}`;
    yield { code: 'littleRoom', path: ['rows'], message, values: { room, least: LEAST_ROOM } };
  }
}

function* reachFaults({ layout }: Checked): Generator<MapFault> {
  const { plateau, gates, beacons } = layout;
  const { steps } = flowTo(plateau, at(beacons, 0), 'walker');
  const isCutOff = (tile: Tile) =>
    squareAt(plateau, tile.x, tile.z) === 'ground' && steps[indexOf(plateau, tile)] === UNREACHED;
  for (const [index, gate] of gates.entries()) {
    if (!isCutOff(gate)) continue;
    const message = 'has a gate with no way to the beacon';
    yield { code: 'gateCutOff', path: ['gates', index], message, ...aboutGate(layout, index) };
  }
  const tiles = tilesOf(plateau).filter(isCutOff);
  const [first] = tiles;
  if (first && !gates.some(isCutOff)) {
    const message = `has ground at ${nameOf(first)} that is cut off from the beacon`;
    yield { code: 'groundCutOff', path: ['rows', first.z], message, tiles };
  }
}

function* routeFaults({ layout }: Checked): Generator<MapFault> {
  for (const [index, gate] of layout.gates.entries()) {
    for (const locomotion of ['walker', 'hover'] as const) {
      const route = routeFrom(layout.plateau, gate, at(layout.beacons, 0), locomotion) ?? [];
      const closed = route.slice(1, -2).find((tile) => !isDeployable(layout, tile, locomotion));
      if (!closed) continue;
      const message = `has a ${locomotion}'s route that crosses ${nameOf(closed)}, where nothing may deploy`;
      yield {
        code: 'routeClosed',
        path: ['gates', index],
        message,
        ...aboutGate(layout, index),
        tiles: [closed],
      };
      break;
    }
  }
}

/** A boss is three tiles across, and goes from its gate to the beacon. */
function* bossFaults({ map, layout }: Checked): Generator<MapFault> {
  const gate = bossGateOf(layout);
  const isOuterRow = (z: number) => z === 0 || z === layout.plateau.depth - 1;
  if (isOuterRow(at(layout.gates, gate).z)) {
    const message = 'has its middle east gate in the first or last row, where a boss does not fit';
    yield { code: 'bossGate', path: ['gates', gate], message, ...aboutGate(layout, gate) };
  }
  if (isOuterRow(map.beacon)) {
    const message = 'has its beacon in the first or last row, where a boss does not fit';
    yield { code: 'bossBeacon', path: ['beacon'], message, tiles: layout.beacons };
  }
}

function* sharedFieldFaults({ content, layout, map }: Checked): Generator<MapFault> {
  const [first, second] = [
    { seat: 0, layout, closed: false },
    { seat: 1, layout: homeLayoutOf(map, 1), closed: false },
  ];
  const fields = {
    joined: joinedFieldOf(content, first, second).layout,
    paired: at(pairFieldsOf(content, [first, second]), 0).layout,
  };
  for (const [how, { plateau, gates, beacons }] of Object.entries(fields)) {
    if (gates.some((gate) => beacons.some((beacon) => !routeFrom(plateau, gate, beacon, 'walker')))) {
      const message = `cannot be ${how}: no way on foot leads between the two boards`;
      yield { code: 'cannotJoin', path: ['rows'], message };
    }
  }
}

function* objectiveFaults({ layout }: Checked): Generator<MapFault> {
  if (objectivePlacesOf(layout).length === 0) {
    const message = 'has no place for an objective, which needs ground with no terrain, away from the gates';
    yield { code: 'noObjectivePlace', path: ['rows'], message };
  }
}
