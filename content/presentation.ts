/** How a ruleset looks and reads. Nothing here affects a result. */
import { z } from 'zod';
import { parseFile } from './load.ts';
import { loadShapes } from './loadShapes.ts';
import { filesIn, type Pack } from './pack.ts';
import { coloursSchema, type Shape } from './schema/shapes.ts';
import { idSchema } from './schema/terms.ts';

/** The files of a language that name and describe entries. The others are the interface's. */
export const PACK_NAMESPACES = ['armies', 'campaign', 'roster', 'trials'];

/** By id: the name of one of the game's icons, or of one in `paths`. */
const iconNamesSchema = z.record(idSchema, idSchema);

export const iconsSchema = z.strictObject({
  bonds: iconNamesSchema,
  items: iconNamesSchema,
  arts: iconNamesSchema,
  doctrines: iconNamesSchema,
  cards: iconNamesSchema,
  twists: iconNamesSchema,
  /** A pack's own icons, by name: the data of an SVG path on a square of 512. */
  paths: z
    .record(
      idSchema,
      z
        .string()
        .max(20_000)
        .regex(/^[Mm][\d\s,.+\-eEMmZzLlHhVvCcSsQqTtAa]+$/, 'write the "d" of an SVG path'),
    )
    .default({}),
});

type Lines = { [key: string]: string | Lines };
export const linesSchema: z.ZodType<Lines> = z.record(
  z.string(),
  z.lazy(() => z.union([z.string(), linesSchema])),
);

export function loadPresentation(pack: Pack) {
  const { 'colours.json': _, ...shapeFiles } = filesIn(pack, 'shapes');
  const colours = parseFile(coloursSchema, pack, 'shapes/colours.json');
  const allText = Object.keys(filesIn(pack, 'text')).map((path) => {
    const [language = '', namespace = ''] = path.replace(/\.json$/, '').split('/');
    return { language, namespace, lines: parseFile(linesSchema, pack, `text/${path}`) };
  });
  const shapes: ReadonlyMap<string, Shape> = loadShapes(shapeFiles, colours);
  const { paths: iconPaths, ...icons } = parseFile(iconsSchema, pack, 'icons.json');
  return {
    colours,
    shapes,
    icons,
    iconPaths,
    text: allText.filter(({ namespace }) => PACK_NAMESPACES.includes(namespace)),
    /** Only a pack brings any, as one that adds a language does. */
    interfaceText: allText.filter(({ namespace }) => !PACK_NAMESPACES.includes(namespace)),
  };
}

export type Presentation = ReturnType<typeof loadPresentation>;
