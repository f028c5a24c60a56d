import type { Side } from '../../board/tile.ts';
import type { Field, Mark } from '../state.ts';

export function placeMark(field: Field, side: Side, mark: Omit<Mark, 'id'>): void {
  const team = field.teams[side];
  team.marks.push({ id: team.marksMade++ * 2 + side + 1, ...mark });
}
