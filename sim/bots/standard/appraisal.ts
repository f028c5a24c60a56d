/** How good a line-up is, and the best one that a seat can field. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Level } from '../../../content/schema/terms.ts';
import { stepsReached } from '../../expedition/bonds.ts';
import { unitsOf } from '../../expedition/pieces/holdings.ts';
import { siteOf } from '../../expedition/route/sites.ts';
import { foesInWave, foesOfFamilies, matchupOf } from './matchup.ts';
import type { ExpeditionView, PieceOf, SeatView } from '../../api/expeditionView.ts';
import { bestOf } from '../best.ts';
import type { Turn } from '../bot.ts';
import { powerOf, profileOf } from './profile.ts';

/** Each is a share of the power that it bears on. */
const WORTH = {
  foundryStep: 0.18,
  roleStep: 0.12,
  layer: 0.004,
  focus: 0.35,
  forcedFocus: 2.5,
  item: 0.1,
  missingBlocker: 0.08,
  spareSupport: 0.08,
};

/** Power, for each round left, of a trait that grows an active bond. */
const FEEDING_WORTH = 3;

export interface Candidate {
  of: string;
  level: Level;
  items: unknown[];
}

export interface Appraisal {
  lineup: PieceOf<'unit'>[];
  /** The foundry that it builds toward. */
  focus: string | null;
  scoreOf: (lineup: Candidate[]) => number;
}

export function appraise(turn: Turn): Appraisal {
  const focus = turn.bot.habits.foundry ?? focusOf(turn);
  const scoreOf = scorerOf(turn, focus);
  return { focus, scoreOf, lineup: bestLineup(unitsOf(turn.seat.pieces), turn.seat.boardLimit, scoreOf) };
}

/** Its strongest foundry, other than one that a human teammate has made theirs. */
function focusOf({ ruleset, view, seat }: Turn): string | null {
  const claimed = view.seats
    .filter((other) => other.kind === 'human' && other !== seat)
    .map((other) => mainFoundryOf(ruleset, other, []));
  return mainFoundryOf(ruleset, seat, claimed);
}

function mainFoundryOf(
  ruleset: Ruleset,
  { pieces, bonds }: SeatView,
  barred: (string | null)[],
): string | null {
  const foundries = bonds.filter(
    ({ id }) => ruleset.bonds.get(id).kind === 'foundry' && !barred.includes(id),
  );
  const stakeIn = (foundry: string) =>
    unitsOf(pieces).reduce(
      (sum, unit) => sum + (profileOf(ruleset, unit.of).foundry === foundry ? powerOf(ruleset, unit) : 0),
      0,
    );
  return bestOf(foundries, ({ id, layers }) => stakeIn(id) + 4 * layers)?.id ?? null;
}

function scorerOf({ ruleset, bot, view, seat }: Turn, focus: string | null): Appraisal['scoreOf'] {
  const layers = new Map(seat.bonds.map((bond) => [bond.id, bond.layers]));
  const roundsLeft = Math.max(0, view.rounds - view.round);
  const matchupFor = matcherOf(ruleset, view, seat);
  const focusWorth = bot.habits.foundry === undefined ? WORTH.focus : WORTH.forcedFocus;

  const bonusOf = (id: string, members: number) => {
    const bond = ruleset.bonds.get(id);
    const steps = stepsReached(bond, members).length;
    if (steps === 0) return 0;
    return (
      steps * (bond.kind === 'foundry' ? WORTH.foundryStep : WORTH.roleStep) +
      (layers.get(id) ?? 0) * WORTH.layer
    );
  };

  return (lineup) => {
    const profiles = lineup.map((unit) => profileOf(ruleset, unit.of));
    const members = new Map<string, number>();
    for (const { bonds } of new Set(profiles))
      for (const id of bonds) members.set(id, (members.get(id) ?? 0) + 1);
    const bonuses = new Map<string, number>();
    for (const [id, count] of members) bonuses.set(id, bonusOf(id, count));

    let score = 0;
    for (const unit of lineup) {
      const { bonds, foundry, feeds } = profileOf(ruleset, unit.of);
      let factor = 1 + unit.items.length * WORTH.item + (foundry === focus ? focusWorth : 0);
      for (const id of bonds) factor += bonuses.get(id) ?? 0;
      score += powerOf(ruleset, unit) * factor * matchupFor(unit.of);
      if (feeds.some((id) => id === focus || bonuses.get(id)))
        score += FEEDING_WORTH * roundsLeft * unit.level;
    }
    const count = (quality: 'blocks' | 'unarmed') => profiles.filter((profile) => profile[quality]).length;
    const flaws =
      WORTH.missingBlocker * Math.max(0, Math.floor(lineup.length / 3) - count('blocks')) +
      WORTH.spareSupport * Math.max(0, count('unarmed') - Math.floor(lineup.length / 4));
    return score * (1 - flaws);
  };
}

/** A recruit is bought for more than one wave, so the act's families count as much as the coming one. */
function matcherOf(ruleset: Ruleset, view: ExpeditionView, { wave }: SeatView): (recruit: string) => number {
  const coming = foesInWave(ruleset, wave);
  const later = wave.boss === null ? foesOfFamilies(ruleset, siteOf(view).families) : coming;
  const known = new Map<string, number>();
  return (recruit) => {
    const { kit } = profileOf(ruleset, recruit);
    const matchup =
      known.get(recruit) ?? (matchupOf(ruleset, kit, coming) + matchupOf(ruleset, kit, later)) / 2;
    known.set(recruit, matchup);
    return matchup;
  };
}

/** From those on the board, one change at a time for as long as one helps. */
function bestLineup(
  units: PieceOf<'unit'>[],
  limit: number,
  scoreOf: Appraisal['scoreOf'],
): PieceOf<'unit'>[] {
  let lineup = units.filter((unit) => unit.place.on === 'board');
  for (;;) {
    const present = lineup;
    const changes = units
      .filter((unit) => !present.includes(unit))
      .flatMap((unit) => lineupsWith(present, unit, limit));
    const best = bestOf(changes, scoreOf);
    if (!best || (present.length >= limit && scoreOf(best) <= scoreOf(present) + 1)) return present;
    lineup = best;
  }
}

/** Every way of bringing a unit in. */
export function lineupsWith<Unit>(lineup: Unit[], unit: Unit, limit: number): Unit[][] {
  return lineup.length < limit ? [[...lineup, unit]] : lineup.map((_, index) => lineup.with(index, unit));
}
