import type { Ruleset } from '../../../content/ruleset.ts';
import type { BattleSpec } from '../../battle/spec.ts';
import type { ExpeditionView } from '../../api/expeditionView.ts';
import { roundSpecOf } from '../fights/specs.ts';

/** Whether the player of this view is offered a rehearsal. A trial needs none, since an attempt costs nothing. */
export function canRehearse(
  ruleset: Ruleset,
  { you, alone, phase, difficulty, trial }: ExpeditionView,
): boolean {
  return (
    !trial &&
    you !== null &&
    alone &&
    phase === 'prep' &&
    ruleset.expedition.difficulties[difficulty].rehearsal
  );
}

/** The seat's coming battle as its board stands, on a seed that the real one never has. Each `take` is another. */
export function rehearsalOf(ruleset: Ruleset, view: ExpeditionView, seat: number, take: number): BattleSpec {
  return roundSpecOf(ruleset, view, `${view.seed}/rehearsal/${view.round}/${take}`, seat);
}
