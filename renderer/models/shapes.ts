import type { Shape } from '../../content/schema/shapes.ts';
import { shownRuleset } from '../shownRuleset.ts';

export function findShape(id: string): Shape | undefined {
  return shownRuleset().presentation.shapes.get(id);
}

export function shapeOf(id: string): Shape {
  const shape = findShape(id);
  if (!shape) throw new Error(`There is no shape "${id}"`);
  return shape;
}
