import { createBattle } from '../../battle/create.ts';
import type { BattleOutcome } from '../../battle/outcome/outcome.ts';
import type { BattleSpec, FieldSpec } from '../../battle/spec.ts';
import { toTicks } from '../../measures.ts';
import type { BattleKind } from '../../api/expeditionView.ts';
import type { Expedition } from '../state.ts';
import { viewOf } from '../view.ts';
import { roundSpecOf } from './specs.ts';
import type { Field } from './fields.ts';

export function startRoundFight(match: Expedition): void {
  const view = viewOf(match, null);
  startFight(
    match,
    view.coming,
    roundSpecOf(match.ruleset, view, `${match.seed}/battle/${match.round}`),
    null,
  );
}

export function startFight(
  match: Expedition,
  kind: BattleKind,
  spec: BattleSpec,
  wave: BattleOutcome | null,
): void {
  match.battleId++;
  match.battle = createBattle(match.ruleset, spec);
  match.fight = {
    kind,
    fields: spec.fields.map(fieldViewOf),
    limit: spec.limit,
    paused: false,
    skipping: false,
    linger: toTicks(match.ruleset.expedition.lingerSeconds),
    wave,
  };
}

function fieldViewOf({ layout, forces }: FieldSpec): Field {
  const seats = forces.filter(({ onlyCasts }) => !onlyCasts).map(({ seat }) => seat);
  const casters = forces.filter(({ onlyCasts }) => onlyCasts).map(({ seat }) => seat);
  return { layout, seats, ...(casters.length > 0 && { casters }) };
}
