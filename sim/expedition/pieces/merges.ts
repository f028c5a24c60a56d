import type { Ruleset } from '../../../content/ruleset.ts';
import type { Level } from '../../../content/schema/terms.ts';
import type { Piece, PieceOf } from '../../api/expeditionView.ts';
import type { Seat } from '../state.ts';
import { release } from './holdings.ts';
import type { Ware } from '../../api/ware.ts';

type Mergeable = PieceOf<'unit' | 'item'>;

export const COPIES_IN_RANK: [number, number, number] = [1, 3, 6];

/** Whether anything in a part has a value for each level. One that has not would only be lost in a merge. */
function improvesWithLevel(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const members: unknown[] = Object.values(value);
  return (Array.isArray(value) && typeof members[0] === 'number') || members.some(improvesWithLevel);
}

/** It is Infinity for what never merges. */
export function copiesToMerge({ parts }: Pick<Ruleset, 'parts'>, { kind, of }: Ware, level: Level): number {
  if (level === 3 || kind === 'part') return Infinity;
  if (kind === 'item') return improvesWithLevel(parts.get(of)) ? 2 : Infinity;
  return level === 1 ? 3 : 2;
}

function copiesOf(pieces: readonly Piece[], { kind, of }: Ware, level: Level): Mergeable[] {
  return pieces.filter(
    (piece): piece is Mergeable => piece.kind === kind && piece.of === of && piece.level === level,
  );
}

export function wouldMerge(ruleset: Ruleset, pieces: readonly Piece[], offered: Ware): boolean {
  const copies = copiesOf(pieces, offered, 1).length;
  return copies > 0 && copies + 1 >= copiesToMerge(ruleset, offered, 1);
}

/** Makes one merge, if any is due, and gives its result. */
export function mergeOnce(ruleset: Ruleset, seat: Seat): Mergeable | undefined {
  for (const piece of seat.pieces) {
    if (piece.kind === 'summon') continue;
    const copies = copiesOf(seat.pieces, piece, piece.level);
    if (copies.length < 2 || copies.length < copiesToMerge(ruleset, piece, piece.level)) continue;
    const [kept = piece, ...absorbed] = copies
      .toSorted(
        (a, b) =>
          Number(b.place.on === 'board') - Number(a.place.on === 'board') || refitCount(b) - refitCount(a),
      )
      .slice(0, copiesToMerge(ruleset, piece, piece.level));
    for (const copy of absorbed) absorb(ruleset, seat, kept, copy);
    kept.level = kept.level === 1 ? 2 : 3;
    return kept;
  }
  return undefined;
}

function refitCount(piece: Mergeable): number {
  return piece.kind === 'unit' ? (piece.refits?.length ?? 0) : 0;
}

function absorb(ruleset: Ruleset, seat: Seat, kept: Mergeable, copy: Mergeable): void {
  kept.paid += copy.paid;
  if (kept.kind === 'unit' && copy.kind === 'unit') {
    const items = [...kept.items, ...copy.items];
    kept.items = items.slice(0, ruleset.expedition.room.itemsPerUnit);
    copy.items = items.slice(kept.items.length);
    if (copy.name && !kept.name) kept.name = copy.name;
  }
  if (seat.reserve?.piece === copy.id) seat.reserve = { ...seat.reserve, piece: kept.id };
  release(ruleset, seat, copy);
}
