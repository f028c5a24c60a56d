import type { TrialSetup } from '../../../content/schema/trials.ts';
import { GOLD, type Figures, type Medal } from '../../api/trial.ts';
import type { BattleOutcome } from '../../battle/outcome/outcome.ts';
import { TICKS_PER_SECOND } from '../../measures.ts';
import { leaksOf } from '../fights/losses.ts';

export function figuresOf(outcome: BattleOutcome): Figures {
  const machines = outcome.fields.flatMap(({ forces }) => forces.flatMap((force) => force.machines));
  return {
    leaks: leaksOf(outcome).length,
    seconds: Math.ceil(outcome.ticks / TICKS_PER_SECOND),
    damage: machines.reduce((sum, { taken }) => sum + taken, 0),
    machines: machines.filter(({ look }) => look.kind === 'machine').length,
  };
}

/** The goals count from bronze up, until one is missed. */
export function medalFor({ medals }: TrialSetup, figures: Figures): Medal {
  const missed = ([0, 1, 2] as const).find((goal) => figures[medals[goal].measure] > medals[goal].most);
  return missed ?? GOLD;
}
