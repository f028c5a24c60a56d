/** Enemies that come back on the players' side. */
import type { ActionOf } from '../../../content/schema/effects.ts';
import { kitWith, type Kit } from '../../blueprint/kit.ts';
import { tileUnder } from '../movement/distance.ts';
import type { March, Unit } from '../state.ts';
import type { Origin, Tick } from '../tick.ts';
import { callUp } from './summons.ts';
import { isBossOrWarden, isFlying } from './units.ts';

/** The Rust's bodies have neither move points nor block, since they only march. */
const CONVERT_BODY = { move: 3, block: 1 };

export function convert(tick: Tick, origin: Origin, action: ActionOf<'convert'>, enemy: Unit): void {
  const { holder } = origin;
  if (!enemy.march || enemy.state !== 'gone' || enemy.side === holder.side || isBossOrWarden(enemy)) return;
  const kit = convertedKit(tick, enemy, enemy.march);
  const isConvert = ({ look }: Kit) => !tick.ruleset.summons.find(look.id);
  callUp(tick, origin, kit, action, tileUnder(enemy, holder.side), isConvert);
}

/** It keeps the round's growth, and loses its role, its salvage and its tricks, which are made for the march. */
function convertedKit({ ruleset }: Tick, enemy: Unit, { growth }: March): Kit {
  const { kit } = enemy;
  const { role: _role, salvage: _salvage, ...look } = kit.look;
  return kitWith(ruleset, kit, {
    look: { ...look, kind: 'summon' },
    base: { ...kit.base, ...CONVERT_BODY, ...(isFlying(enemy) && { block: 0 }) },
    modifiers: [...kit.modifiers, ...growth],
    skill: null,
    brain: { targeting: 'nearest', movement: 'guard', standoff: 0 },
    rules: [],
  });
}
