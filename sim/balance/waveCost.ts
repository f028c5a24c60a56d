/** The life that one wave costs a random army. */
import type { Ruleset } from '../../content/ruleset.ts';
import { recruitOf } from '../blueprint/recruits.ts';
import { botSeats } from '../bots/play.ts';
import { createExpedition } from '../expedition/create.ts';
import { lossesOf } from '../expedition/fights/losses.ts';
import { gainSummon, gainUnit } from '../expedition/pieces/holdings.ts';
import { siteOf } from '../expedition/route/sites.ts';
import { viewOf } from '../expedition/view.ts';
import { drawWave } from '../expedition/waves.ts';
import { at } from '../lookup.ts';
import { leaksWhenLaidOut } from './trialBattle.ts';
import type { RandomArmy } from './randomArmies.ts';

/** The seed picks the plateau and the wave, which is of that family alone. */
export function costOfWave(ruleset: Ruleset, seed: string, family: string, army: RandomArmy): number {
  const match = createExpedition(ruleset, {
    seed,
    difficulty: 'normal',
    length: 'full',
    seats: botSeats(1),
    timers: false,
  });
  const { round, layers } = army.size;
  match.round = round;
  match.sites = [{ ...siteOf(match), families: [family], objective: null }];
  match.wave = drawWave(ruleset, match, []);
  const seat = at(match.seats, 0);
  for (const { of, level, items } of army.machines) {
    const unit = gainUnit(ruleset, seat, of, level);
    unit.items = items.map((part) => ({ part, level: 1, paid: 0 }));
    const { placedSummon } = recruitOf(ruleset, of);
    if (placedSummon) gainSummon(ruleset, seat, placedSummon, unit);
  }
  for (const piece of seat.pieces) piece.place = { on: 'board', tile: { x: 1, z: 0 }, facing: 'east' };
  for (const { id } of ruleset.bonds.all)
    seat.layers[id] = id === army.foundry ? layers : Math.floor(layers / 5);

  const view = viewOf(match, 0);
  return at(
    lossesOf(ruleset, match.seats, leaksWhenLaidOut(ruleset, view, at(view.seats, 0), seed), null),
    0,
  );
}
