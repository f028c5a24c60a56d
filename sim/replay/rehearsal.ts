/** The coming battle on another seed, as a list of one battle. It is made from a view, so it cannot touch the match. */
import type { Ruleset } from '../../content/ruleset.ts';
import { createBattle } from '../battle/create.ts';
import { inspectUnit, unitOfPiece } from '../battle/view/inspect.ts';
import { outcomeOf } from '../battle/outcome/buildOutcome.ts';
import type { BattleSpec } from '../battle/spec.ts';
import { step } from '../battle/step.ts';
import { rehearsalOf } from '../expedition/queries/rehearsal.ts';
import type { ExpeditionView } from '../api/expeditionView.ts';
import type { BattleList, PlaybackMatch } from './battleList.ts';

export function rehearse(ruleset: Ruleset, view: ExpeditionView, seat: number, variant: number): BattleList {
  const matchAtStartOf = () => playbackOf(ruleset, view, rehearsalOf(ruleset, view, seat, variant), variant);
  const battle = createBattle(ruleset, rehearsalOf(ruleset, view, seat, variant));
  while (!battle.over) step(battle);
  return { battles: [{ round: view.round, kind: view.coming, outcome: outcomeOf(battle) }], matchAtStartOf };
}

function playbackOf(
  ruleset: Ruleset,
  prep: ExpeditionView,
  spec: BattleSpec,
  variant: number,
): PlaybackMatch {
  const battle = createBattle(ruleset, spec);
  // No real battle has such an id.
  const id = -1 - variant;
  const fields = spec.fields.map(({ layout, forces }) => ({ layout, seats: forces.map(({ seat }) => seat) }));
  const view: ExpeditionView = {
    ...prep,
    you: null,
    own: null,
    phase: 'battle',
    comingFields: null,
    battle: { id, kind: prep.coming, fields, limit: spec.limit, paused: false, speed: 1, skipping: false },
  };
  return {
    state: battle,
    seed: spec.seed,
    battle: { id, state: battle },
    advance: () => step(battle),
    view: () => view,
    fieldOf: () => 0,
    card(subject) {
      if (subject.kind === 'fighter') return inspectUnit(battle, 0, subject.unit);
      const found = subject.kind === 'piece' ? unitOfPiece(battle, subject.seat, subject.piece) : null;
      return found && inspectUnit(battle, found.field, found.unit);
    },
  };
}
