import { z } from 'zod';
import { ContentError, fieldAt, parseAt } from './load.ts';
import { borrowedSchema, shapeSchema, type Colours, type Shape } from './schema/shapes.ts';

/** One short line can ask for dozens of solids, so a limit on bytes does not bound them. */
const MOST_SOLIDS = 100_000;

/** Reads files of shapes by id. A mistake names its file and its field. */
export function loadShapes(files: Record<string, unknown>, colours: Colours): Map<string, Shape> {
  const shapes = new Map<string, Shape>();
  const entries = Object.entries(files).flatMap(([file, json]) =>
    Object.entries(z.record(z.string(), z.unknown()).parse(json)).map(([id, entry]) => ({ file, id, entry })),
  );
  let solids = 0;
  // Borrowers come last, so that what they borrow is there.
  const isBorrowed = ({ entry }: { entry: unknown }) => Number(typeof entry === 'string');
  for (const { file, id, entry } of entries.toSorted((a, b) => isBorrowed(a) - isBorrowed(b))) {
    const refuse = (problem: string) => new ContentError([{ file, field: fieldAt([id]), message: problem }]);
    const schema = typeof entry === 'string' ? borrowedSchema : shapeSchema;
    const { data, problems } = parseAt<string | Shape>(schema, entry, file, [id]);
    if (data === undefined) throw new ContentError(problems);
    const shape = typeof data === 'string' ? borrow(shapes, data) : data;
    if (!shape) throw refuse('it borrows a shape that is not there');
    if (shape.glow && !colours.glows[shape.glow]) throw refuse(`there is no glow "${shape.glow}"`);
    if (shapes.has(id)) throw refuse('another shape has this id');
    solids += shape.solids.length;
    if (solids > MOST_SOLIDS) throw refuse(`the shapes have more than ${MOST_SOLIDS} solids in all`);
    shapes.set(id, shape);
  }
  return shapes;
}

function borrow(shapes: Map<string, Shape>, words: string): Shape | undefined {
  const [id = '', glow] = words.split(' ');
  const shape = shapes.get(id);
  return shape && { ...shape, glow };
}
