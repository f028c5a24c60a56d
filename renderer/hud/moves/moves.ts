/** The few things that a boss or a warden does which a picture can show, read from its effects. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Effect, Selector } from '../../../content/schema/effects.ts';
import { atLevel } from '../../../content/schema/terms.ts';

const MOST_MOVES = 3;
const NAMED_PICKS = ['nearest', 'farthest', 'weakest', 'strongest'] as const;

export type Aim = 'self' | 'other' | 'some' | 'all' | (typeof NAMED_PICKS)[number];

export type Move = {
  count: number;
  /** The percent of its health under which it begins, if it does not from the start. */
  below?: number;
} & ({ kind: 'strike' | 'pool'; aim: Aim; radius: number } | { kind: 'summon'; unit: string });

/** In the order in which a player meets them, and each sort once. */
export function movesOf(ruleset: Ruleset, id: string): Move[] {
  const boss = ruleset.bosses.find(id);
  const { parts, effects } = boss ?? ruleset.enemies.get(id);
  const moves = [
    ...[...effects, ...parts.flatMap((part) => ruleset.parts.get(part).effects)].flatMap(movesIn),
    ...(boss?.phases ?? []).flatMap(({ below, effects: later }) =>
      later.flatMap(movesIn).map((move) => ({ ...move, below })),
    ),
  ];
  const sorts = moves.map((move) => (move.kind === 'summon' ? move.kind : `${move.kind} ${move.aim}`));
  return moves.filter((_, index) => sorts.indexOf(sorts[index] ?? '') === index).slice(0, MOST_MOVES);
}

function movesIn({ to, do: actions }: Effect): Move[] {
  return actions.flatMap((action): Move | [] => {
    if (action.act === 'summon') return { kind: 'summon', unit: action.unit, count: action.count ?? 1 };
    if (action.act !== 'strike' && action.act !== 'glyph') return [];
    const aimed = aimOf(to);
    return aimed
      ? { kind: action.act === 'strike' ? 'strike' : 'pool', radius: action.radius, ...aimed }
      : [];
  });
}

/** A choice that hangs on a condition is left to the words, or shown as no more than its number. */
function aimOf(to: Selector): { aim: Aim; count: number } | null {
  if (typeof to === 'string') return { aim: to === 'self' ? 'self' : 'other', count: 1 };
  if (to.count === undefined) return to.where || to.radius ? null : { aim: 'all', count: Infinity };
  const pick = NAMED_PICKS.find((each) => each === (to.pick ?? 'nearest'));
  return { aim: pick && !to.where ? pick : 'some', count: atLevel(to.count, 1) };
}
