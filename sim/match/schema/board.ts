import { z } from 'zod';
import type { Layout } from '../../board/layout.ts';
import { isInside, type Plateau } from '../../board/plateau.ts';
import { FACINGS, SIDES, type Tile } from '../../board/tile.ts';
import { addFault, checkLength, type References } from './references.ts';
import { tiedTo } from './tiedTo.ts';

export const tileSchema = tiedTo<Tile>()(z.object({ x: z.int(), z: z.int() }));
export const facingSchema = z.enum(FACINGS);
export const sideSchema = z.literal(SIDES);

const plateauSchema = tiedTo<Plateau>()(
  z
    .object({
      id: z.string(),
      width: z.int().positive(),
      depth: z.int().positive(),
      rows: z.array(z.string()),
    })
    .superRefine(({ width, depth, rows }, context) => {
      checkLength(context, ['rows'], rows, depth);
      for (const [index, row] of rows.entries()) checkLength(context, ['rows', index], row, width);
    }),
);

export function checkTile(
  context: z.RefinementCtx,
  path: (string | number)[],
  tile: Tile,
  plateau: Plateau,
): void {
  if (!isInside(plateau, tile.x, tile.z)) addFault(context, path, 'it is off the plateau');
}

export function layoutSchemaOf({ seat }: References) {
  return tiedTo<Layout>()(
    z
      .object({
        plateau: plateauSchema,
        zones: z.array(z.object({ seat, from: z.int(), to: z.int(), mirrored: z.boolean() })).min(1),
        beacons: z.array(tileSchema),
        gates: z.array(tileSchema),
        objective: tileSchema.optional(),
      })
      .superRefine((layout, context) => {
        if (layout.objective) checkTile(context, ['objective'], layout.objective, layout.plateau);
        for (const list of ['beacons', 'gates'] as const)
          for (const [index, tile] of layout[list].entries())
            checkTile(context, [list, index], tile, layout.plateau);
      }),
  );
}
