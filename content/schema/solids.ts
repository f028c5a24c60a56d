/**
 * One line of a shape. Lengths are in voxels: x is forward, y is up and z is to the right.
 *
 *     body 0 3 0 8x4x6            a box standing on (0, 3, 0): length x height x width
 *     frame 2 5 3 > 5 0 6 2x1     a beam from one point to another: width x thickness
 */
import { z } from 'zod';

export const PAINTS = ['body', 'accent', 'trim', 'frame', 'steel', 'glow', 'eye'] as const;
export type Paint = (typeof PAINTS)[number];

export type Point = readonly [x: number, y: number, z: number];

/** In voxels. A whole board is under 200 across. */
export const measureSchema = z.number().min(-256).max(256);

const flag = z.boolean().default(false);
const number = z.string().transform(Number).pipe(z.number());

const optionsSchema = z.strictObject({
  /** Copies: mirrored left to right, mirrored front to back, and repeated round the upright axis. */
  both: flag,
  ends: flag,
  ring: number.pipe(z.int().min(2).max(12)).default(1),
  /** The size of its far end, as a share: one for both ways, or width and thickness apart. */
  taper: z
    .string()
    .transform((text) => text.split(',').map(Number))
    .pipe(z.union([z.tuple([measureSchema]), z.tuple([measureSchema, measureSchema])]))
    .default([1]),
  /** Eight sides instead of four. */
  round: flag,
  /** The box that plates, batteries and modules are fixed to. */
  hull: flag,
  turret: flag,
  /** How it moves. `step` is a leg that swings against the `leg`s of its side. */
  leg: flag,
  step: flag,
  wing: flag,
  spin: flag,
  kick: flag,
  thrust: flag,
});

const MOTIONS = ['leg', 'step', 'wing', 'spin', 'kick', 'thrust'] as const;
export type Motion = (typeof MOTIONS)[number];

/** A prism between two points. Its width is level, and lies along z when it stands upright. */
export interface Solid {
  paint: Paint;
  from: Point;
  to: Point;
  width: number;
  thickness: number;
  taper: readonly [width: number, thickness: number];
  round: boolean;
  hull: boolean;
  turret: boolean;
  motion: Motion | null;
}

const N = String.raw`(-?[\d.]+)`;
const LINE = new RegExp(`^(\\w+) ${N} ${N} ${N} (?:${N}x${N}x${N}|> ${N} ${N} ${N} ${N}x${N})((?: \\S+)*)$`);

const measuresSchema = z.array(measureSchema);

function readLine(line: string) {
  const [, paint, ...rest] = LINE.exec(line) ?? [];
  const words = rest.pop()?.split(' ').slice(1) ?? [];
  return {
    paint,
    measures: rest.filter(Boolean).map(Number),
    options: Object.fromEntries(
      words.map((word) => word.split('=')).map(([name, value]) => [name ?? '', value ?? true] as const),
    ),
  };
}

function spanOf([x = 0, y = 0, z = 0, a = 0, b = 0, c = 0, width, thickness = 0]: number[]) {
  const from: Point = [x, y, z];
  return width === undefined
    ? { from, to: [x, y + b, z] as const, width: c, thickness: a }
    : { from, to: [a, b, c] as const, width, thickness };
}

export function moved<Piece extends Solid>(solid: Piece, move: (point: Point) => Point): Piece {
  return { ...solid, from: move(solid.from), to: move(solid.to) };
}

/** A mirrored leg swings against its original. */
function mirrored<Piece extends Solid>(solid: Piece, move: (point: Point) => Point): Piece {
  const opposite = solid.motion === 'leg' ? 'step' : solid.motion === 'step' ? 'leg' : solid.motion;
  return { ...moved(solid, move), motion: opposite };
}

export function onOtherSide<Piece extends Solid>(solid: Piece): Piece {
  return mirrored(solid, ([x, y, z]) => [x, y, -z]);
}

export function turned<Piece extends Solid>(solid: Piece, turns: number): Piece {
  const cos = Math.cos(turns * 2 * Math.PI);
  const sin = Math.sin(turns * 2 * Math.PI);
  const result = moved(solid, ([x, y, z]) => [x * cos + z * sin, y, z * cos - x * sin]);
  // An upright solid stays square to the axes, so a quarter turn trades its two measures.
  if (!isUpright(solid) || Math.abs(sin) <= Math.abs(cos)) return result;
  return {
    ...result,
    width: solid.thickness,
    thickness: solid.width,
    taper: [solid.taper[1], solid.taper[0]],
  };
}

export function isUpright({ from, to }: Solid): boolean {
  return Math.abs(to[1] - from[1]) > 3 * Math.hypot(to[0] - from[0], to[2] - from[2]);
}

export function resized<Piece extends Solid>(solid: Piece, scale: number): Piece {
  return {
    ...moved(solid, ([x, y, z]) => [x * scale, y * scale, z * scale]),
    width: solid.width * scale,
    thickness: solid.thickness * scale,
  };
}

/** A line gives its solid and the copies that it asks for. */
export const solidsSchema = z
  .string()
  .regex(LINE, 'write "paint x y z LxHxW options" or "paint x y z > x y z WxT options"')
  .transform((line): unknown => readLine(line))
  .pipe(z.object({ paint: z.enum(PAINTS), measures: measuresSchema, options: optionsSchema }))
  .transform(({ paint, measures, options }) => {
    const { taper, round, hull, turret } = options;
    const motion = MOTIONS.find((name) => options[name]) ?? null;
    const first: Solid = {
      ...spanOf(measures),
      paint,
      taper: [taper[0], taper[1] ?? taper[0]],
      round,
      hull,
      turret,
      motion,
    };
    let solids = Array.from({ length: options.ring }, (_, index) => turned(first, index / options.ring));
    if (options.both) solids = solids.flatMap((solid) => [solid, onOtherSide(solid)]);
    if (options.ends) solids = solids.flatMap((solid) => [solid, mirrored(solid, ([x, y, z]) => [-x, y, z])]);
    return solids;
  });
