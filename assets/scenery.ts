import { z } from 'zod';
import { BIOMES, idSchema } from '../content/schema/terms.ts';
import sceneryFile from './scenery.json';
import { colourSchema, paletteSchema, pointSchema } from '../content/schema/shapes.ts';

const biomeSchema = z.strictObject({
  /** What the land fades into round a board, and under the title's open sky. */
  mist: colourSchema,
  horizon: colourSchema,
  sky: colourSchema,
  /** The bands of a plateau's cliffs, from the top. */
  strata: z.array(colourSchema).min(1),
  /** What is seen at the bottom of a hole. */
  chasm: colourSchema,
  /** Of obstacles, roots and growth. */
  palette: paletteSchema,
  /** The shapes that are strewn over the ground. */
  growth: z.array(idSchema).min(1),
  motes: colourSchema,
});
export type BiomeLook = z.infer<typeof biomeSchema>;

export const scenery = z
  .strictObject({
    materials: z.record(idSchema, colourSchema),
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
