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
import { each, entriesOf, problemAt, under, type Location } from './location.ts';

const LARGEST = { width: 12, depth: 8 };

/** Twice a full board with its summons, so that where a machine stands is always a choice. */
const LEAST_ROOM = 28;

interface Checked {
  content: Content;
  map: GameMap;
  layout: Layout;
  location: Location;
}

type Check = (checked: Checked) => Generator<ContentProblem>;

/** Each relies on those before it, so a map is reported for the first that it fails. */
const DRAWING_CHECKS: Check[] = [sizeProblems, letterProblems, beaconProblems, gateProblems];
const CHECKS: Check[] = [
  ...DRAWING_CHECKS,
  roomProblems,
  reachProblems,
  routeProblems,
  bossProblems,
  sharedFieldProblems,
  objectiveProblems,
];

export function unplayableMaps(content: Content): ContentProblem[] {
  return entriesOf(content, 'maps').flatMap(([map, location]) =>
    firstProblems(CHECKS, content, map, location),
  );
}

/** All that is asked of a map that is never shared, and meets no boss or objective. */
export function misdrawn(content: Content, map: GameMap, location: Location): ContentProblem[] {
  return firstProblems(DRAWING_CHECKS, content, map, location);
}

function firstProblems(
  checks: Check[],
  content: Content,
  map: GameMap,
  location: Location,
): ContentProblem[] {
  const checked = { content, map, layout: homeLayoutOf(map, 0), location };
  for (const check of checks) {
    const problems = [...check(checked)];
    if (problems.length > 0) return problems;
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

function* sizeProblems({ layout, location }: Checked): Generator<ContentProblem> {
  const { width, depth } = layout.plateau;
  if (width > LARGEST.width || depth > LARGEST.depth) {
    yield problemAt(
      under(location, 'rows'),
      `is ${width}×${depth}, and may be at most ${LARGEST.width}×${LARGEST.depth}`,
    );
  }
}

function* letterProblems({ content, map, location }: Checked): Generator<ContentProblem> {
  for (const [row, rowLocation] of each(map.rows, location, 'rows')) {
    for (const letter of new Set(row.match(/[a-np-z]/g))) {
      const terrain = content.terrain.all.find(({ symbol }) => symbol === letter);
      if (!terrain) yield problemAt(rowLocation, `has the letter "${letter}", which is no terrain's symbol`);
      else if (terrain.biome !== map.biome) {
        yield problemAt(
          rowLocation,
          `is in the ${map.biome} biome, and has "${terrain.id}", which belongs to the ${terrain.biome} biome`,
        );
      }
    }
  }
}

function* beaconProblems({ map, layout, location }: Checked): Generator<ContentProblem> {
  const square = squareAt(layout.plateau, 0, map.beacon);
  if (square === null) yield problemAt(under(location, 'beacon'), 'has its beacon off the board');
  else if (square !== 'ground') yield problemAt(under(location, 'beacon'), 'needs ground under its beacon');
}

function* gateProblems({ layout, location }: Checked): Generator<ContentProblem> {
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
    if (fault)
      yield problemAt(under(location, 'gates', index), `has a gate at ${nameOf(gate)} that ${fault}`);
  }
  if (!gates.some(isEast)) {
    yield problemAt(under(location, 'gates'), 'has no gate on the east edge, where boards are joined');
  }
}

/** A walker that is not ranged, or one that hovers, could be put there on an empty board. */
function isDeployable(layout: Layout, tile: Tile, locomotion: 'walker' | 'hover'): boolean {
  return objectionTo(layout, { seat: 0, locomotion, ranged: false }, tile, 'deploy', () => false) === null;
}

function* roomProblems({ layout, location }: Checked): Generator<ContentProblem> {
  const room = tilesOf(layout.plateau).filter((tile) => isDeployable(layout, tile, 'walker')).length;
  if (room < LEAST_ROOM) {
    yield problemAt(
      under(location, 'rows'),
      `has ${room} ground tiles to deploy on, and needs ${LEAST_ROOM}`,
    );
  }
}

function* reachProblems({ layout, location }: Checked): Generator<ContentProblem> {
  const { plateau, gates, beacons } = layout;
  const { steps } = flowTo(plateau, at(beacons, 0), 'walker');
  const isCutOff = (tile: Tile) =>
    squareAt(plateau, tile.x, tile.z) === 'ground' && steps[indexOf(plateau, tile)] === UNREACHED;
  for (const [gate, gateLocation] of each(gates, location, 'gates')) {
    if (isCutOff(gate)) yield problemAt(gateLocation, 'has a gate with no way to the beacon');
  }
  const cutOff = tilesOf(plateau).find(isCutOff);
  if (cutOff && !gates.some(isCutOff)) {
    yield problemAt(
      under(location, 'rows', cutOff.z),
      `has ground at ${nameOf(cutOff)} that is cut off from the beacon`,
    );
  }
}

function* routeProblems({ layout, location }: Checked): Generator<ContentProblem> {
  for (const [gate, gateLocation] of each(layout.gates, location, 'gates')) {
    for (const locomotion of ['walker', 'hover'] as const) {
      const route = routeFrom(layout.plateau, gate, at(layout.beacons, 0), locomotion) ?? [];
      const closed = route.slice(1, -2).find((tile) => !isDeployable(layout, tile, locomotion));
      if (!closed) continue;
      yield problemAt(
        gateLocation,
        `has a ${locomotion}'s route that crosses ${nameOf(closed)}, where nothing may deploy`,
      );
      break;
    }
  }
}

/** A boss is three tiles across, and goes from its gate to the beacon. */
function* bossProblems({ map, layout, location }: Checked): Generator<ContentProblem> {
  const gate = bossGateOf(layout);
  const isOuterRow = (z: number) => z === 0 || z === layout.plateau.depth - 1;
  if (isOuterRow(at(layout.gates, gate).z)) {
    yield problemAt(
      under(location, 'gates', gate),
      'has its middle east gate in the first or last row, where a boss does not fit',
    );
  }
  if (isOuterRow(map.beacon)) {
    yield problemAt(
      under(location, 'beacon'),
      'has its beacon in the first or last row, where a boss does not fit',
    );
  }
}

function* sharedFieldProblems({ content, layout, map, location }: Checked): Generator<ContentProblem> {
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
      yield problemAt(
        under(location, 'rows'),
        `cannot be ${how}: no way on foot leads between the two boards`,
      );
    }
  }
}

function* objectiveProblems({ layout, location }: Checked): Generator<ContentProblem> {
  if (objectivePlacesOf(layout).length === 0) {
    yield problemAt(
      under(location, 'rows'),
      'has no place for an objective, which needs ground with no terrain, away from the gates',
    );
  }
}
