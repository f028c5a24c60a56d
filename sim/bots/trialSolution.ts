/** Plays a trial's stored solution, by the same commands as a player. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Trial } from '../../content/schema/trials.ts';
import type { Command } from '../api/commands.ts';
import type { Battle } from '../battle/state.ts';
import { unitOfPiece } from '../battle/view/inspect.ts';
import { advance } from '../expedition/advance.ts';
import { applyCommand } from '../expedition/apply.ts';
import type { Expedition } from '../expedition/state.ts';
import { createTrial } from '../expedition/trial/create.ts';
import { toTicks } from '../measures.ts';
import { botSeats } from './play.ts';
import { prepOfSolution } from './trialPrep.ts';

/** Gives the match at its result. Throws if a step is refused. */
export function playSolution(ruleset: Ruleset, trial: Trial): Expedition {
  const match = createTrial(ruleset, trial.id, botSeats(1));
  const send = (command: Command) => {
    const applied = applyCommand(match, 0, command);
    if (!applied.ok) throw new Error(`${JSON.stringify(command)} was refused: ${applied.refusal.code}`);
  };
  for (const command of prepOfSolution(trial)) send(command);
  send({ type: 'ready', ready: true });
  while (match.battle) {
    for (const order of ordersDue(trial, match.battle)) send(order);
    advance(match);
  }
  return match;
}

function ordersDue({ solution }: Trial, battle: Battle): Command[] {
  return solution.orders
    .filter(({ second }) => !battle.over && toTicks(second) === battle.tick)
    .map(({ machine, art, tile }) => {
      const unit = unitOfPiece(battle, 0, machine + 1)?.unit ?? 0;
      return art === undefined
        ? { type: 'orderMove', unit, to: tile }
        : { type: 'orderArt', art, unit, at: tile };
    });
}
