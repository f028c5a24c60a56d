/** Whether a map can be played, and joined to any other. */
import type { Content, ContentProblem } from '../../content/load.ts';
import type { GameMap } from '../../content/schema/maps.ts';
import { routeFrom } from '../board/flow.ts';
import { createPlateau, squareAt, tilesOf } from '../board/plateau.ts';
import { each, entriesOf, problemAt, under, type Location } from './location.ts';

const HOME_BOARD = { width: 11, depth: 7 };

/** Twice a full board, so that where a machine stands is always a choice. */
const LEAST_ROOM = 18;

export function unplayableMaps(content: Content): ContentProblem[] {
  return entriesOf(content, 'maps').flatMap(([map, location]) => [...mapProblems(map, location)]);
}

function* mapProblems(map: GameMap, location: Location): Generator<ContentProblem> {
  const plateau = createPlateau(map.id, map.rows);
  const { width, depth } = plateau;
  if (width !== HOME_BOARD.width || depth !== HOME_BOARD.depth) {
    yield problemAt(
      under(location, 'rows'),
      `is ${width}×${depth}, and not ${HOME_BOARD.width}×${HOME_BOARD.depth}`,
    );
    return;
  }

  let room = 0;
  for (const { x, z } of tilesOf(plateau)) {
    const isGround = squareAt(plateau, x, z) === 'ground';
    const isEdge = x === 0 || x === width - 1;
    if (isEdge && !isGround)
      yield problemAt(under(location, 'rows', z), 'must have ground in both edge columns');
    if (!isEdge && isGround) room++;
  }
  if (room < LEAST_ROOM) {
    yield problemAt(
      under(location, 'rows'),
      `has ${room} ground tiles to deploy on, and needs ${LEAST_ROOM}`,
    );
  }

  if (map.beacon >= depth) {
    yield problemAt(under(location, 'beacon'), 'has its beacon off the board');
    return;
  }
  for (const [{ z }, gateLocation] of each(map.gates, location, 'gates')) {
    if (z >= depth) yield problemAt(gateLocation, 'has a gate off the board');
    else if (!routeFrom(plateau, { x: width - 1, z }, { x: 0, z: map.beacon }, 'walker')) {
      yield problemAt(gateLocation, 'has a gate with no way to the beacon');
    }
  }
  if (new Set(map.gates).size < map.gates.length)
    yield problemAt(under(location, 'gates'), 'has two gates in one row');
}
