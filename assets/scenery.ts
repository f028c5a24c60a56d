import { z } from 'zod';
import { BIOMES, idSchema } from '../content/schema/terms.ts';
import obstaclesFile from './obstacles.json';
import sceneryFile from './scenery.json';
import { colourSchema, paletteSchema, pointSchema, shapeSchema } from '../content/schema/shapes.ts';

export const TIMES_OF_DAY = ['morning', 'noon', 'dusk', 'night'] as const;

const share = z.number().min(0).max(1);
const pair = z.tuple([z.number(), z.number()]);

const daylightSchema = z.strictObject({
  hour: share,
  /** They multiply the colours of the land and of the plateau. */
  landLight: colourSchema,
  boardLight: colourSchema,
  sunColour: colourSchema,
  /** Toward the sun in the sky, and toward the light that casts the board's shadows. */
  sunAt: pointSchema,
  shadowsFrom: pointSchema,
  /** How far the stars and the beacon's light have come out. */
  night: share,
});

const liquidSchema = z.strictObject({
  deep: colourSchema,
  foam: colourSchema,
  /** Streaks that pass in a second. */
  speed: z.number().min(0).max(3),
  shines: z.boolean().default(false),
});
export type Liquid = z.infer<typeof liquidSchema>;

const biomeSchema = z.strictObject({
  /** Overhead, at the horizon, and under the plateau. */
  air: z.record(
    z.enum(TIMES_OF_DAY),
    z.strictObject({ zenith: colourSchema, horizon: colourSchema, mist: colourSchema }),
  ),
  /** The light and the dark squares. */
  ground: z.tuple([colourSchema, colourSchema]),
  /** What covers the ledges of the cliffs. */
  verge: colourSchema,
  /** The bands of a plateau's cliffs, from the top. */
  strata: z.array(colourSchema).min(5),
  /** What is seen at the bottom of a hole. */
  chasm: colourSchema,
  /** The liquid that comes out of its cliffs. */
  spring: idSchema,
  /** How flat the tops of the farthest ranges are. */
  mesas: share,
  weather: z.strictObject({
    colour: colourSchema,
    opacity: share,
    count: z.int().positive(),
    /** Half a flake's length and width, in pixels of a screen 720 high. */
    size: pair,
    /** Screens a second, to the right and up. */
    wind: pair,
    overcast: share,
  }),
  /** What black and white become, on medium and high. */
  grade: z.strictObject({
    shadows: colourSchema,
    highlights: colourSchema,
    saturation: z.number().positive(),
  }),
  /** Of roots and growth. */
  palette: paletteSchema,
  /** The shapes that are strewn over the ground. */
  growth: z.array(idSchema).min(1),
});
export type BiomeLook = z.infer<typeof biomeSchema>;

/** What stands on a biome's blocked tiles. */
export const obstacles = z
  .record(z.enum(BIOMES), z.strictObject({ palette: paletteSchema, shapes: z.record(idSchema, shapeSchema) }))
  .parse(obstaclesFile);

export const scenery = z
  .strictObject({
    materials: z.record(idSchema, colourSchema),
    daylight: z.record(z.enum(TIMES_OF_DAY), daylightSchema),
    /** One that has a terrain's id pours over the rim from that terrain's tiles. */
    liquids: z.record(idSchema, liquidSchema),
    biomes: z.record(z.enum(BIOMES), biomeSchema),
    landmarks: z.record(
      z.enum(['beacon', 'gate', 'perch', 'bench', 'overflow', 'pen', 'sidePen', 'islet']),
      paletteSchema,
    ),
    titleIslets: z.array(
      z.strictObject({ at: pointSchema, scale: z.number().positive(), isWooded: z.boolean() }),
    ),
    /** The units on the title's plateau. Each y is above the ground. */
    titleCast: z.array(z.strictObject({ id: idSchema, at: pointSchema })),
  })
  .parse(sceneryFile);
