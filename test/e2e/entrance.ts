import { advance } from '../../sim/expedition/advance.ts';
import { applyCommand } from '../../sim/expedition/apply.ts';
import { at } from '../../sim/lookup.ts';
import { prepBeforeWarden } from '../support/actEnd.ts';

/** A battle in its first moments, whose warden is already on the field. */
export function atWardensEntrance() {
  const run = prepBeforeWarden(1);
  applyCommand(run, 0, { type: 'ready', ready: true });
  const field = at(run.battle.fields, 0);
  field.spawns = field.spawns
    .filter(({ kit }) => kit.look.role === 'warden')
    .map((spawn) => ({ ...spawn, tick: 0 }));
  advance(run);
  advance(run);
  return run;
}
