/** Beacons and gates. Each stands on the outer edge of its tile, so that the tile itself stays clear. */
import { scenery } from '../../../assets/scenery.ts';
import type { PlayerBeacon } from '../../../content/schema/feats.ts';
import type { Layout } from '../../../sim/board/layout.ts';
import { DIRECTIONS, FACINGS, sameTile, type Facing, type Tile } from '../../../sim/board/tile.ts';
import { edgeOfGate } from './gates.ts';
import type { Glow } from './glows.ts';
import { addProp } from './props.ts';
import type { Surface } from './Surface.ts';

const BEACON_OFFSET = 0.6;
const GATE_OFFSET = 0.5;
/** Toward a camera at the front, which would otherwise see an arch edge on. */
const GATE_TURN = 0.13;
/** It stands between the camera and its own tile. */
const SOUTH_GATE_SCALE = 0.8;
const LAMP_HEIGHT = 2;
const POOL_HEIGHT = 0.015;

/** Adds their stone to the surface, and returns their light. */
export function addLandmarks(
  surface: Surface,
  layout: Layout,
  openGates: Tile[],
  hasSquareGates: boolean,
  chosenBeacons: (PlayerBeacon | undefined)[] = [],
): Glow[] {
  return [
    ...layout.beacons.flatMap((beacon, index) =>
      addBeacon(surface, beacon, beacon.x * 2 < layout.plateau.width ? -1 : 1, chosenBeacons[index]),
    ),
    ...layout.gates.flatMap((gate) => {
      const isOpen = openGates.some((open) => sameTile(open, gate));
      return addGate(surface, gate, edgeOfGate(layout, gate), isOpen, hasSquareGates ? 0 : GATE_TURN);
    }),
  ];
}

function addBeacon(surface: Surface, tile: Tile, outward: number, chosen?: PlayerBeacon): Glow[] {
  const palette = chosen?.paints ?? scenery.landmarks.beacon;
  addProp(surface, chosen?.shape ?? 'beacon', palette, {
    x: tile.x + outward * BEACON_OFFSET,
    z: tile.z,
    turns: outward > 0 ? 0.5 : 0,
  });
  const lamp = { x: tile.x + outward * (BEACON_OFFSET + 0.06), z: tile.z };
  return [
    { form: 'pool', ...tile, y: POOL_HEIGHT, radius: 1.2, colour: palette.glow, strength: 0.3 },
    {
      form: 'shaft',
      ...lamp,
      y: LAMP_HEIGHT + 1.6,
      radius: 0.32,
      length: 3,
      colour: palette.glow,
      strength: 0.42,
    },
    { form: 'halo', ...lamp, y: LAMP_HEIGHT, radius: 1, colour: palette.glow, strength: 0.1 },
    { form: 'halo', ...lamp, y: LAMP_HEIGHT, radius: 0.45, colour: palette.eye, strength: 0.3 },
  ];
}

function addGate(surface: Surface, tile: Tile, edge: Facing, isOpen: boolean, turn: number): Glow[] {
  const palette = scenery.landmarks.gate;
  const outward = DIRECTIONS[edge];
  const arch = {
    x: tile.x + outward.x * GATE_OFFSET,
    z: tile.z + outward.z * GATE_OFFSET,
    turns: outward.x * turn - FACINGS.indexOf(edge) / 4,
    scale: edge === 'south' ? SOUTH_GATE_SCALE : 1,
  };
  addProp(surface, 'gate', palette, arch);
  addProp(surface, isOpen ? 'gate-open' : 'gate-shut', palette, arch);
  if (!isOpen) return [];
  return [
    {
      form: 'pool',
      x: tile.x + outward.x * 0.15,
      z: tile.z + outward.z * 0.15,
      y: POOL_HEIGHT,
      radius: 0.85,
      colour: palette.glow,
      strength: 0.5,
    },
    { form: 'halo', ...arch, y: 0.4, radius: 0.8, colour: palette.glow, strength: 0.2 },
  ];
}
