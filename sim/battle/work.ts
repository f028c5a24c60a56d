/**
 * The limit on a tick's work, so that no content can hang it. Work is counted and never timed, so every engine stops at
 * the same point. Each side has its own allowances and spends them in its own order, so neither goes first. What a side
 * cannot afford does not happen on that tick. The game's own content stays far below: see docs/content.md.
 */
import type { Side } from '../board/tile.ts';

/** Of one side in one tick: this much for deciding, and as much again for landing what it decided. */
const ALLOWANCE = 500_000;

/** Looking at one unit costs 1. */
export const COSTS = { condition: 4, tile: 10, rule: 20, landing: 30, arrival: 1000 } as const;

export interface Metered {
  /** What each side has spent on deciding, and then on landing. */
  work: [number, number, number, number];
  /** Which of those is being spent. */
  account: 0 | 1 | 2 | 3;
}

/** Ask before a unit looks round or a rule fires. What is spent from then on is that side's. */
export function mayDecide(tick: Metered, side: Side): boolean {
  tick.account = side;
  return hasWorkLeft(tick);
}

/** The same, before an action lands. */
export function mayLand(tick: Metered, side: Side): boolean {
  tick.account = side === 0 ? 2 : 3;
  return hasWorkLeft(tick);
}

export function hasWorkLeft({ work, account }: Metered): boolean {
  return work[account] < ALLOWANCE;
}

export function spend(tick: Metered, cost: number): void {
  tick.work[tick.account] += cost;
}
