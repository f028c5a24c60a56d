import type { Shape } from '../../content/schema/shapes.ts';
import { ownRuleset, shownRuleset } from '../shownRuleset.ts';

export function findShape(id: string): Shape | undefined {
  return shownRuleset().presentation.shapes.get(id);
}

/** An older ruleset lacks what the page itself brings to a board, such as a player's beacon. */
export function shapeOf(id: string): Shape {
  const shape = findShape(id) ?? ownRuleset().presentation.shapes.get(id);
  if (!shape) throw new Error(`There is no shape "${id}"`);
  return shape;
}
