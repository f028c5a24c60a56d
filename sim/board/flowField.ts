import type { Locomotion } from '../../content/schema/parts.ts';
import { remembered } from '../lookup.ts';
import { reachFrom, UNREACHED } from './paths.ts';
import { canCross, indexOf, isInside, type Plateau } from './plateau.ts';
import { facingsFor, neighbour, sameTile, type Tile } from './tile.ts';

/** The way to one beacon from everywhere, by tile index. It ignores machines. */
export interface Flow {
  steps: Int16Array;
  next: (Tile | null)[];
}

const flowsOn = remembered((_: Plateau): { beacon: Tile; locomotion: Locomotion; flow: Flow }[] => []);

export function flowTo(plateau: Plateau, beacon: Tile, locomotion: Locomotion): Flow {
  const flows = flowsOn(plateau);
  const known = flows.find((other) => other.locomotion === locomotion && sameTile(other.beacon, beacon));
  if (known) return known.flow;
  const flow = buildFlow(plateau, beacon, locomotion);
  flows.push({ beacon, locomotion, flow });
  return flow;
}

function buildFlow(plateau: Plateau, beacon: Tile, locomotion: Locomotion): Flow {
  const steps = new Int16Array(plateau.width * plateau.depth).fill(UNREACHED);
  const next = Array.from<Tile | null>({ length: steps.length }).fill(null);
  const reached = reachFrom(plateau, beacon, Infinity, 0, (tile) =>
    canCross(plateau, tile.x, tile.z, locomotion),
  );
  // Heading for the beacon's edge first makes the routes of a mirrored board mirror images.
  const facings = facingsFor(beacon.x * 2 < plateau.width ? 1 : 0);
  for (const tile of reached) steps[indexOf(plateau, tile)] = tile.steps;
  for (const tile of reached.slice(1)) {
    const isCloser = (other: Tile) =>
      isInside(plateau, other.x, other.z) && steps[indexOf(plateau, other)] === tile.steps - 1;
    next[indexOf(plateau, tile)] = facings.map((facing) => neighbour(tile, facing)).find(isCloser) ?? null;
  }
  return { steps, next };
}

/** The tiles from a gate to the beacon, both included. Null if the way is sealed. */
export function routeFrom(plateau: Plateau, gate: Tile, beacon: Tile, locomotion: Locomotion): Tile[] | null {
  const flow = flowTo(plateau, beacon, locomotion);
  if (flow.steps[indexOf(plateau, gate)] === UNREACHED) return null;
  const route: Tile[] = [];
  for (let tile: Tile | null | undefined = gate; tile; tile = flow.next[indexOf(plateau, tile)])
    route.push(tile);
  return route;
}
