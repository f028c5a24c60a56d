/** What leaks cost, and who pays. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Leak } from '../../battle/outcome/outcome.ts';
import { at } from '../../lookup.ts';
import { perksOf } from '../effects/perks.ts';
import { startLifeOf, type Expedition, type Seat } from '../state.ts';

export function leaksOf({ fields }: { fields: { leaks: Leak[] }[] }): Leak[] {
  return fields.flatMap((field) => field.leaks);
}

/** A finished plot is no enemy, and a warden or a lured elite is the seat's own affair. */
export function isRescuable(leak: Leak): boolean {
  return leak.how !== 'plot' && !leak.role;
}

/** What a warden or a lured elite costs the seat that it gets past. */
export function heavyLeakOf(ruleset: Ruleset, seat: Seat): number {
  return Math.max(1, Math.round((startLifeOf(ruleset, seat) * ruleset.expedition.wardens.leakPercent) / 100));
}

function costOf(ruleset: Ruleset, seat: Seat, leaks: Leak[]): number {
  const own = leaks.filter((leak) => leak.seat === seat.index);
  if (own.length === 0 || seat.closed) return 0;
  const lifeOf = (some: Leak[]) => some.reduce((sum, leak) => sum + leak.life, 0);
  const cap = Math.max(1, ruleset.expedition.leakCap + perksOf(ruleset, seat).leakCap);
  const uncapped = lifeOf(own.filter(({ role, isTraded }) => role ?? isTraded));
  return Math.min(lifeOf(own) - uncapped, cap) + uncapped;
}

/**
 * The life that each seat loses to a wave's leaks, or to those that got through a joint defence as well.
 * Help never costs more than it found. The leaks of a seat at 0 fall on the teammate with the most life.
 */
export function lossesOf(ruleset: Ruleset, seats: Seat[], leaks: Leak[], afterHelp: Leak[] | null): number[] {
  const standing = afterHelp && [...leaks.filter((leak) => !isRescuable(leak)), ...afterHelp];
  const costs = seats.map((seat) =>
    Math.min(costOf(ruleset, seat, leaks), standing ? costOf(ruleset, seat, standing) : Infinity),
  );
  const lives = seats.map((seat) => Math.max(0, seat.life - at(costs, seat.index)));
  for (const seat of seats.filter(({ life }) => life === 0)) {
    const most = Math.max(...lives);
    lives[lives.indexOf(most)] = Math.max(0, most - at(costs, seat.index));
  }
  return seats.map((seat) => seat.life - at(lives, seat.index));
}

/** By seat: what the running battle has cost so far. A boss battle shows its pool instead. */
export function pendingLossesOf({ ruleset, seats, fight, battle }: Expedition): number[] {
  if (battle && fight?.wave) return lossesOf(ruleset, seats, leaksOf(fight.wave), leaksOf(battle));
  return battle && fight?.kind === 'wave'
    ? lossesOf(ruleset, seats, leaksOf(battle), null)
    : seats.map(() => 0);
}

/** What is missing from a boss battle's pool is shared out, the healthiest paying first. */
export function poolLossesOf(seats: Pick<Seat, 'life'>[], left: number): number[] {
  const lives = seats.map((seat) => seat.life);
  for (let owed = lives.reduce((sum, life) => sum + life) - Math.max(0, left); owed > 0; owed--) {
    const most = Math.max(...lives);
    lives[lives.indexOf(most)] = most - 1;
  }
  return seats.map((seat, index) => seat.life - at(lives, index));
}
