/** Plays a trial's stored solution, by the same commands as a player. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Solution, Trial } from '../../content/schema/trials.ts';
import type { Command } from '../api/commands.ts';
import type { Piece } from '../api/expeditionView.ts';
import type { DrawnTrial } from '../api/trial.ts';
import type { Battle } from '../battle/state.ts';
import { unitOfPiece } from '../battle/view/inspect.ts';
import { advance } from '../expedition/advance.ts';
import { applyCommand } from '../expedition/apply.ts';
import type { Expedition } from '../expedition/state.ts';
import { createTrial } from '../expedition/trial/create.ts';
import { at } from '../lookup.ts';
import { toTicks } from '../measures.ts';
import { botSeats } from './play.ts';
import { prepOfSolution } from './trialPrep.ts';

/** Gives the match at its result. `drawn` is the trial, if the ruleset lacks it. Throws if a step is refused. */
export function playSolution(ruleset: Ruleset, trial: Trial, drawn?: DrawnTrial): Expedition {
  const match = createTrial(ruleset, drawn ?? trial.id, botSeats(1));
  const seat = at(match.seats, 0);
  const send = (command: Command) => {
    const applied = applyCommand(match, 0, command);
    if (!applied.ok) throw new Error(`${JSON.stringify(command)} was refused: ${applied.refusal.code}`);
  };
  for (const command of prepOfSolution(trial)) send(command);
  for (const [machine, post] of trial.solution.posts.entries())
    if (post?.summon) send({ type: 'deploy', piece: summonOf(seat.pieces, machine), ...post.summon });
  send({ type: 'ready', ready: true });
  while (match.battle) {
    for (const order of ordersDue(trial.solution, seat.pieces, match.battle)) send(order);
    advance(match);
  }
  return match;
}

/** The piece's id, or one that no piece has. */
function summonOf(pieces: Piece[], machine: number): number {
  return pieces.find((piece) => piece.kind === 'summon' && piece.summoner === machine + 1)?.id ?? -1;
}

function ordersDue(solution: Solution, pieces: Piece[], battle: Battle): Command[] {
  return solution.orders
    .filter(({ second }) => !battle.over && toTicks(second) === battle.tick)
    .map(({ machine, bySummon, art, tile }) => {
      const unit = unitOfPiece(battle, 0, bySummon ? summonOf(pieces, machine) : machine + 1)?.unit ?? 0;
      return art === undefined
        ? { type: 'orderMove', unit, to: tile }
        : { type: 'orderArt', art, unit, at: tile };
    });
}
