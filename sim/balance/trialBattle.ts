import type { Ruleset } from '../../content/ruleset.ts';
import type { ExpeditionView, SeatView } from '../api/expeditionView.ts';
import { createBattle } from '../battle/create.ts';
import { outcomeOf } from '../battle/outcome/buildOutcome.ts';
import type { Leak } from '../battle/outcome/outcome.ts';
import { step } from '../battle/step.ts';
import { layOut } from '../bots/standard/layouts.ts';
import { survey } from '../bots/standard/survey.ts';
import { leaksOf } from '../expedition/fights/losses.ts';
import { roundSpecOf } from '../expedition/fights/specs.ts';

/** The seat's pieces stand in one of the bot's layouts, and fight its wave with no orders. */
export function leaksWhenLaidOut(
  ruleset: Ruleset,
  view: ExpeditionView,
  seat: SeatView,
  seed: string,
): Leak[] {
  const posts = layOut(finished(survey(ruleset, seat)), { line: 3, spacing: 0.2 });
  const pieces = seat.pieces.flatMap((piece) =>
    posts
      .filter((post) => post.piece === piece.id)
      .map(({ tile, facing }) => ({ ...piece, place: { on: 'board' as const, tile, facing } })),
  );
  const battle = createBattle(ruleset, roundSpecOf(ruleset, { ...view, seats: [{ ...seat, pieces }] }, seed));
  while (!battle.over) step(battle);
  return leaksOf(outcomeOf(battle));
}

function finished<Result>(work: Generator<void, Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
