/** The kinds of overlay, and how each one is drawn. Later ones lie on top. */
import { sameTile, type Tile } from '../../../sim/board/tile.ts';
import type { ColourName } from './palette.ts';

export interface OverlayLook {
  colour: ColourName;
  /** The opacity of its inside and of its rim. */
  fill: number;
  rim: number;
  hatched?: true;
}

/** One continuous area with a rim and no inner seams: where something can go or acts. */
export const BLOBS = {
  reach: { colour: 'reach', fill: 0.34, rim: 1 },
  cover: { colour: 'cover', fill: 0.8, rim: 1, hatched: true },
  glyph: { colour: 'glyph', fill: 0.06, rim: 0.4 },
  trap: { colour: 'place', fill: 0.7, rim: 0.9, hatched: true },
  hazard: { colour: 'violet', fill: 0.4, rim: 0.95 },
  friendlyStrike: { colour: 'place', fill: 0.12, rim: 0.5 },
  hostileStrike: { colour: 'groundRoute', fill: 0.42, rim: 1 },
  area: { colour: 'cover', fill: 0.6, rim: 1 },
} satisfies Record<string, OverlayLook>;

/** Padded squares: tiles that can be clicked. A tile shows one at most. */
export const SQUARES = {
  firstTeam: { colour: 'place', fill: 0.5, rim: 0.95 },
  secondTeam: { colour: 'groundRoute', fill: 0.7, rim: 0.95 },
  /** A Skirmish's start zones, and its centre while nobody holds it. */
  firstZone: { colour: 'place', fill: 0.8, rim: 1 },
  secondZone: { colour: 'groundRoute', fill: 0.85, rim: 1 },
  centre: { colour: 'amber', fill: 0.9, rim: 1 },
  /** For a machine that is selected where it stands: its reach and cover matter more than where else it could go. */
  elsewhere: { colour: 'place', fill: 0.3, rim: 0.95 },
  step: { colour: 'step', fill: 0.7, rim: 1 },
  path: { colour: 'path', fill: 0.85, rim: 1 },
  inSight: { colour: 'place', fill: 0.55, rim: 1 },
  outOfSight: { colour: 'place', fill: 0.1, rim: 0.35 },
  choice: { colour: 'mint', fill: 0.55, rim: 1 },
  target: { colour: 'white', fill: 0.8, rim: 1 },
  refused: { colour: 'red', fill: 0.55, rim: 1 },
} satisfies Record<string, OverlayLook>;

export type Blob = keyof typeof BLOBS;
type Square = keyof typeof SQUARES;

export interface OverlayPlan {
  blobs: [Blob, Tile[]][];
  /** Where two name one tile, the later shows. */
  squares: [Square, Tile[]][];
}

/** The tiles that may be clicked, with the one under the pointer lit as the target or as refused. */
export function choices(square: Square, tiles: Tile[], hovered: Tile | null): OverlayPlan['squares'] {
  if (!hovered) return [[square, tiles]];
  return [
    [square, tiles],
    [tiles.some((tile) => sameTile(tile, hovered)) ? 'target' : 'refused', [hovered]],
  ];
}
