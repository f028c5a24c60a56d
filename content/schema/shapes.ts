import { z } from 'zod';
import { idSchema } from './terms.ts';
import { measureSchema, PAINTS, solidsSchema } from './solids.ts';

export const VOXELS_PER_TILE = 16;

const MOST_SOLIDS_OF_A_SHAPE = 400;

const scaleSchema = z.number().positive().max(10).default(1);
export const pointSchema = z.tuple([measureSchema, measureSchema, measureSchema]);
export const colourSchema = z.string().regex(/^#[0-9a-f]{6}$/, 'write a colour as #rrggbb');

const mountSchema = z.strictObject({
  at: pointSchema,
  /** The weapon is drawn on both sides. */
  both: z.boolean().default(false),
  scale: scaleSchema,
});
export type Mount = z.infer<typeof mountSchema>;

export const shapeSchema = z.strictObject({
  solids: z
    .array(solidsSchema)
    .min(1)
    .max(200)
    .transform((lines) => lines.flat())
    .refine(
      ({ length }) => length <= MOST_SOLIDS_OF_A_SHAPE,
      `with their copies, a shape may have at most ${MOST_SOLIDS_OF_A_SHAPE} solids`,
    ),
  /** The name of the colour that its `glow` solids take, instead of the livery's. */
  glow: idSchema.optional(),
  /** Of a chassis: where its weapons go, how high it flies, and how much larger than written it is drawn. */
  mounts: z.array(mountSchema).max(8).default([]),
  altitude: measureSchema.min(0).default(0),
  scale: scaleSchema,
});
export type Shape = z.infer<typeof shapeSchema>;

/** A small module may borrow another shape: `"fin ice"` is the shape `fin` with the glow `ice`. */
export const borrowedSchema = z.string().regex(/^\S+ \S+$/, 'write "shape glow"');

export const paletteSchema = z.record(z.enum(PAINTS), colourSchema);
export type Palette = z.infer<typeof paletteSchema>;

export const coloursSchema = z.strictObject({
  /** By foundry or family. `plain` is for loose items, and `rust` for a family with none of its own. */
  liveries: z.object({ plain: paletteSchema, rust: paletteSchema }).catchall(paletteSchema),
  /** The colour of `trim` at ranks 2 and 3. */
  ranks: z.tuple([colourSchema, colourSchema]),
  glows: z.record(idSchema, colourSchema),
  /** By terrain. `body` is the colour of its tile. */
  terrain: z.record(idSchema, paletteSchema).default({}),
});
export type Colours = z.infer<typeof coloursSchema>;
