import type { Ruleset } from '../../content/ruleset.ts';
import type { Command } from '../api/commands.ts';
import type { Verdict } from '../api/skirmishView.ts';
import { SIDES, type Side } from '../board/tile.ts';
import type { MatchBot } from '../match/match.ts';
import { skirmishMode } from '../match/skirmish.ts';
import { TICKS_PER_SECOND } from '../measures.ts';
import { verdictOf } from '../skirmish/verdict.ts';
import type { Army } from '../workshop/army.ts';

/** A whole Skirmish as it is played in a room, with the computer giving the orders of both sides. The caps apply. */
export function fightWithOrders(ruleset: Ruleset, seed: string, armies: readonly [Army, Army]): Verdict {
  const seats = SIDES.map(() => ({ name: '', kind: 'human' as const }));
  const options = { mode: 'skirmish', difficulty: 'normal', length: 'full', timers: false, seed } as const;
  const match = skirmishMode.start(ruleset, { options, seats });
  const send = (seat: Side, command: Command) => match.apply({ type: 'command', seat, command });
  for (const side of SIDES) {
    const refusal = send(side, { type: 'muster', army: armies[side] });
    if (refusal) throw new RangeError(`An army was refused: ${refusal.code}`);
    send(side, { type: 'ready', ready: true });
  }
  const battle = match.battle?.state;
  if (!battle) throw new Error('The fight did not begin');

  const bots = SIDES.map((side) => ({ side, decide: match.createBot(side) }));
  while (!battle.over) {
    if (battle.tick % TICKS_PER_SECOND === 0) {
      for (const { side, decide } of bots) {
        const order = decisionOf(decide);
        if (order) send(side, order);
      }
    }
    match.advance();
  }
  return verdictOf(battle);
}

function decisionOf(bot: MatchBot): Command | null {
  const thought = bot();
  let next = thought.next();
  while (!next.done) next = thought.next();
  return next.value;
}
