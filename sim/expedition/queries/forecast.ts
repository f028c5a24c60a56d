/** A rough word on how a board compares with its wave, from fighting it a little stronger and a little weaker. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { ExpeditionView } from '../../api/expeditionView.ts';
import { createBattle } from '../../battle/create.ts';
import type { BattleSpec } from '../../battle/spec.ts';
import type { Battle } from '../../battle/state.ts';
import { step } from '../../battle/step.ts';
import { leaksOf } from '../fights/losses.ts';
import { forecastSpecOf } from './forecastSpec.ts';

/** It holds a stronger wave; it could go either way; it leaks a weaker one; it leaks much of a weaker one. */
export type Forecast = 'strong' | 'even' | 'weak' | 'overrun';

const MARGIN_PERCENT = 12;
const TICKS_A_SLICE = 60;

/** No orders are given in these fights. It yields now and then, so that it can be sliced. */
export function* forecastOf(ruleset: Ruleset, view: ExpeditionView, seat: number): Generator<void, Forecast> {
  if (yield* wouldHold(ruleset, view, seat, 100 + MARGIN_PERCENT)) return 'strong';
  const weaker = yield* fight(ruleset, forecastSpecOf(ruleset, view, seat, 100 - MARGIN_PERCENT), false);
  if (isHeld(weaker)) return 'even';
  const { assault } = weaker;
  const isFarOff = assault
    ? assault.bossHealth * 4 > assault.bossMaxHealth
    : leaksOf(weaker).reduce((sum, leak) => sum + leak.life, 0) >= ruleset.expedition.leakCap;
  return isFarOff ? 'overrun' : 'weak';
}

/** Against a Rust with that percent of its health and attack. */
export function* wouldHold(
  ruleset: Ruleset,
  view: ExpeditionView,
  seat: number,
  percent: number,
): Generator<void, boolean> {
  return isHeld(yield* fight(ruleset, forecastSpecOf(ruleset, view, seat, percent), true));
}

function isHeld(battle: Battle): boolean {
  return battle.assault ? battle.assault.bossHealth === 0 : leaksOf(battle).length === 0;
}

function* fight(ruleset: Ruleset, spec: BattleSpec, endsAtFirstLeak: boolean): Generator<void, Battle> {
  const battle = createBattle(ruleset, spec);
  while (!battle.over) {
    step(battle);
    if (battle.tick % TICKS_A_SLICE !== 0) continue;
    if (endsAtFirstLeak && !battle.assault && !isHeld(battle)) break;
    yield;
  }
  return battle;
}
