/** What a family's waves cost a random army, and its twins with and without the family's answers. */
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
import { createStream } from '../random.ts';
import { leaksWhenLaidOut } from './trialBattle.ts';
import { ARMY_SIZES, randomArmy, withAnswers, withoutAnswers, type RandomArmy } from './randomArmies.ts';

export interface LifeLost {
  withAnswers: number;
  withoutAnswers: number;
}

/** A wave's mean, over one wave for each size of army. */
export function lifeLostTo(ruleset: Ruleset, seed: string, family: string): LifeLost {
  const { question } = ruleset.families.get(family);
  const lost = { withAnswers: 0, withoutAnswers: 0 };
  for (const size of ARMY_SIZES) {
    const trial = `${seed}/${size.round}`;
    const stream = createStream(trial, 'counters');
    const army = randomArmy(ruleset, stream, size);
    const lostBy = (twin: RandomArmy) => costOfWave(ruleset, trial, family, twin) / ARMY_SIZES.length;
    lost.withAnswers += lostBy(withAnswers(ruleset, stream, army, question));
    lost.withoutAnswers += lostBy(withoutAnswers(ruleset, stream, army, question));
  }
  return lost;
}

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

export function meanOf(trials: LifeLost[]): LifeLost | null {
  if (trials.length === 0) return null;
  const mean = (army: keyof LifeLost) => trials.reduce((sum, trial) => sum + trial[army], 0) / trials.length;
  return { withAnswers: mean('withAnswers'), withoutAnswers: mean('withoutAnswers') };
}

/** Of the sums and not of each seed, on which either army may lose nothing. */
export function ratioOf(lost: LifeLost): number {
  return lost.withAnswers === lost.withoutAnswers ? 1 : lost.withAnswers / lost.withoutAnswers;
}
