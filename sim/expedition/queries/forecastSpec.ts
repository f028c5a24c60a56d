import type { Ruleset } from '../../../content/ruleset.ts';
import type { ExpeditionView } from '../../api/expeditionView.ts';
import type { BattleSpec, Spawn } from '../../battle/spec.ts';
import { kitWith } from '../../blueprint/kit.ts';
import type { Modifier, Source } from '../../blueprint/source.ts';
import { percentOf } from '../../measures.ts';
import { scaling } from '../fights/growth.ts';
import { roundSpecOf } from '../fights/specs.ts';

/** The seat's coming battle, against a Rust with that percent of its health and attack. */
export function forecastSpecOf(
  ruleset: Ruleset,
  view: ExpeditionView,
  seat: number,
  percent: number,
): BattleSpec {
  const spec = roundSpecOf(ruleset, view, `${view.seed}/forecast/${view.round}`, seat);
  const source = { kind: 'difficulty', id: view.difficulty } as const;
  const fields = spec.fields.map((field) => ({
    ...field,
    spawns: field.spawns.map((spawn) => scaledSpawn(ruleset, spawn, source, percent)),
  }));
  const assault = spec.assault && {
    ...spec.assault,
    bossHealth: percentOf(spec.assault.bossHealth, percent),
  };
  return { ...spec, fields, ...(assault && { assault }) };
}

/** A role's sizing is scaled in the kit, since the spawn's modifiers also go to whatever it summons. */
function scaledSpawn(ruleset: Ruleset, spawn: Spawn, source: Source, percent: number): Spawn {
  const isSizing = (modifier: Modifier) => modifier.source.kind === 'role';
  const growth = [...spawn.kit.modifiers, ...spawn.modifiers].filter((each) => !isSizing(each));
  const more = (['health', 'attack'] as const).map((stat) => scaling(growth, source, stat, percent));
  const modifiers = spawn.kit.modifiers.map((each) =>
    isSizing(each) ? { ...each, percent: percentOf(each.percent, percent) } : each,
  );
  const kit = spawn.kit.look.role ? kitWith(ruleset, spawn.kit, { modifiers }) : spawn.kit;
  return { ...spawn, kit, modifiers: [...spawn.modifiers, ...more] };
}
