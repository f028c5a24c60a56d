import type { Side } from '../../board/tile.ts';
import type { Field, Mark } from '../state.ts';
import { MOST_MARKS } from '../limits.ts';

export function placeMark(field: Field, side: Side, mark: Omit<Mark, 'id'>): void {
  const team = field.teams[side];
  if (team.marks.length < MOST_MARKS) team.marks.push({ id: team.marksMade++ * 2 + side + 1, ...mark });
}
