import type { Ruleset } from '../../content/ruleset.ts';
import type { Remains, Verdict } from '../api/skirmishView.ts';
import { createBattle } from '../battle/create.ts';
import type { Battle } from '../battle/state.ts';
import { step } from '../battle/step.ts';
import { isStanding } from '../battle/units/units.ts';
import type { Layout } from '../board/layout.ts';
import type { Side } from '../board/tile.ts';
import { at } from '../lookup.ts';
import { costOf } from '../workshop/cost.ts';
import type { Army } from '../workshop/army.ts';
import { boutSpec, groundFor } from './field.ts';

/** The side that is left; else the one that held the centre longer; else the one with more cost standing. */
export function verdictOf(battle: Battle): Verdict {
  const { teams, ending } = at(battle.fields, 0);
  const remainsOf = (side: Side): Remains => {
    const left = teams[side].units.filter((unit) => isStanding(unit) && unit.piece !== 0);
    return {
      machines: left.length,
      health: left.reduce((sum, { health }) => sum + health, 0),
      cost: left.reduce((sum, { kit }) => sum + costOf(battle.ruleset, kit).total, 0),
      centreTicks: teams[side].centreTicks,
    };
  };
  const [blue, red] = [remainsOf(0), remainsOf(1)];
  const leads: [Verdict['by'], number][] =
    ending === 'cleared'
      ? [['survival', blue.machines - red.machines]]
      : [
          ['centre', blue.centreTicks - red.centreTicks],
          ['cost', blue.cost - red.cost],
        ];
  const [by, lead] = leads.find(([, margin]) => margin !== 0) ?? ['nothing', 0];
  const winner = lead === 0 ? null : lead > 0 ? 0 : 1;
  return { winner, by, ending: ending ?? 'limit', ticks: battle.tick, sides: [blue, red] };
}

/** A whole Skirmish with no orders, on the seed's own map unless one is given. */
export function fightOut(
  ruleset: Ruleset,
  seed: string,
  armies: readonly [Army, Army],
  layout: Layout = groundFor(seed).layout,
): Verdict {
  const battle = createBattle(ruleset, boutSpec(ruleset, seed, layout, armies, false));
  while (!battle.over) step(battle);
  return verdictOf(battle);
}
