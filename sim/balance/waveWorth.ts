/** What a recruit is worth against a wave: three copies and two companions, laid out by the bot, with no bonds. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { PieceOf } from '../api/expeditionView.ts';
import { recruitOf } from '../blueprint/recruits.ts';
import { createExpedition } from '../expedition/create.ts';
import { gainSummon, gainUnit } from '../expedition/pieces/holdings.ts';
import { viewOf } from '../expedition/view.ts';
import { drawWave } from '../expedition/waves.ts';
import { at } from '../lookup.ts';
import { createStream, shuffled } from '../random.ts';
import { leaksWhenLaidOut } from './trialBattle.ts';

/** For each tier, a round whose wave a board of that tier can dent and cannot clear. */
const ROUNDS = [6, 6, 7, 7, 8, 8];
const COPIES = 3;
const COMPANIONS = 2;

export function recruitsOfTier(ruleset: Ruleset, tier: number): string[] {
  return ruleset.units.all.filter((unit) => unit.tier === tier).map(({ id }) => id);
}

/** The percent of the wave's threat that is destroyed. The seed picks the map, the wave and the companions. */
export function worthAgainst(
  ruleset: Ruleset,
  seed: string,
  tier: number,
  unit: string,
  refits?: PieceOf<'unit'>['refits'],
): number {
  const seats = [{ name: '', kind: 'bot' as const }];
  const match = createExpedition(ruleset, {
    seed,
    difficulty: 'normal',
    length: 'full',
    seats,
    timers: false,
  });
  match.round = at(ROUNDS, tier - 1);
  match.wave = drawWave(ruleset, match, []);
  const seat = at(match.seats, 0);
  const companions = shuffled(createStream(seed, 'companions'), recruitsOfTier(ruleset, tier)).slice(
    0,
    COMPANIONS,
  );
  for (const [index, id] of [...Array.from({ length: COPIES }, () => unit), ...companions].entries()) {
    const [piece, { placedSummon }] = [gainUnit(ruleset, seat, id), recruitOf(ruleset, id)];
    if (refits && index < COPIES) piece.refits = refits;
    if (placedSummon) gainSummon(ruleset, seat, placedSummon, piece);
  }
  for (const piece of seat.pieces) piece.place = { on: 'board', tile: { x: 1, z: 0 }, facing: 'east' };

  const view = viewOf(match, 0);
  const board = { ...at(view.seats, 0), bonds: [] };

  const threatOf = (enemy: string) => ruleset.enemies.get(enemy).threat;
  const sent = board.wave.groups.reduce((sum, { enemy, count }) => sum + threatOf(enemy) * count, 0);
  const left = leaksWhenLaidOut(ruleset, view, board, seed).reduce(
    (sum, leak) => sum + threatOf(leak.enemy) * leak.health,
    0,
  );
  return Math.max(0, 100 - left / sent / 10);
}
