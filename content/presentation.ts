/** How a ruleset looks and reads. Nothing here affects a result. */
import { z } from 'zod';
import { ContentError } from './load.ts';
import { loadShapes } from './loadShapes.ts';
import { filesIn, type Pack } from './pack.ts';
import { coloursSchema, type Shape } from './schema/shapes.ts';
import { idSchema } from './schema/terms.ts';

/** The files of a language that name and describe entries. The others are the interface's, and belong to no pack. */
export const PACK_NAMESPACES = ['armies', 'campaign', 'roster', 'trials'];

/** By kind, then by id: the name of one of the game's icons. */
const iconsSchema = z.record(
  z.enum(['bonds', 'items', 'arts', 'doctrines', 'cards', 'twists']),
  z.record(idSchema, idSchema),
);

type Lines = { [key: string]: string | Lines };
const linesSchema: z.ZodType<Lines> = z.record(
  z.string(),
  z.lazy(() => z.union([z.string(), linesSchema])),
);

export function loadPresentation(pack: Pack) {
  function parse<Value>(schema: z.ZodType<Value>, file: string): Value {
    const { data, error } = schema.safeParse(pack[file], { jitless: true });
    if (!error) return data;
    throw new ContentError(
      error.issues.map(({ path, message }) => ({
        file,
        field: z.core.toDotPath(path) || '(whole file)',
        message,
      })),
    );
  }

  const { 'colours.json': _, ...shapeFiles } = filesIn(pack, 'shapes');
  const colours = parse(coloursSchema, 'shapes/colours.json');
  const text = Object.keys(filesIn(pack, 'text')).flatMap((path) => {
    const [language = '', namespace = ''] = path.replace(/\.json$/, '').split('/');
    if (!PACK_NAMESPACES.includes(namespace)) return [];
    return [{ language, namespace, lines: parse(linesSchema, `text/${path}`) }];
  });
  const shapes: ReadonlyMap<string, Shape> = loadShapes(shapeFiles, colours);
  return { colours, shapes, icons: parse(iconsSchema, 'icons.json'), text };
}

export type Presentation = ReturnType<typeof loadPresentation>;
