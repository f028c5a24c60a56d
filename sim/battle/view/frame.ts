/** What a client sees of one field at one tick. Positions are in 1024ths of a tile; an id of 0 is nobody. */
import type { Flourish } from '../../../content/schema/effects.ts';
import type { Voice } from '../../../content/schema/parts.ts';
import type { DamageType, Element, Status } from '../../../content/schema/terms.ts';
import type { Look } from '../../blueprint/kit.ts';
import type { Source } from '../../blueprint/source.ts';
import type { Facing, Side } from '../../board/tile.ts';

export const WAITS = ['timer', 'supply', 'tile'] as const;
export type Wait = (typeof WAITS)[number];

export interface UnitFrame {
  id: number;
  look: Look;
  side: Side;
  seat: number;
  /** The seat's piece, for a machine or a placed summon. */
  piece: number;
  x: number;
  z: number;
  facing: Facing;
  health: number;
  maxHealth: number;
  shield: number;
  /** Percent of its capacity. */
  charge: number;
  /** Final move points, and its tile: what a reach blob needs. The Rust and free flyers hold no tile. */
  move: number;
  holdsTile: boolean;
  tileX: number;
  tileZ: number;
  /** Its first weapon's final range, and what that is aimed at. */
  range: number;
  target: number;
  /** The unit that its channel stays on. */
  channel: number;
  statuses: readonly Status[];
  brownOut: boolean;
  /** It stands at its standoff and channels a plot. */
  plotting: boolean;
  /** The one gauge to show. `percent` is how much of the bar to draw: it shrinks toward a burst, and grows back in one. */
  gauge: { element: Element; percent: number; bursting: boolean } | null;
  /** A wreck and its ring. `percent` is how far the timer has run. */
  wreck: { waiting: Wait; seconds: number; percent: number } | null;
}

/** Something on or over the ground that is not a unit. */
export interface MarkFrame {
  id: number;
  /** A `strike` is marked and about to land; a `missile` is a homing shot in the air. */
  kind: 'strike' | 'glyph' | 'trap' | 'missile';
  side: Side;
  x: number;
  z: number;
  radius: number;
  fromTick: number;
  untilTick: number;
}

export interface ForceFrame {
  seat: number;
  supply: number;
  commandPoints: number;
  /** Percent of the way to the next command point. */
  nextPoint: number;
  /** Its reserve is at home, and the teammate's fight is still on. */
  canSendReserve: boolean;
}

/** A pair rule is `waiting` until it first holds, and `missed` once its deadline has passed. */
export const PAIR_STATUSES = ['waiting', 'holds', 'beaten', 'missed'] as const;
export type PairStatus = (typeof PAIR_STATUSES)[number];

/** A boss's pair rule. */
export interface PairFrame {
  status: PairStatus;
  /** Until its deadline, or until it holds again. 0 if no clock runs. */
  seconds: number;
  westSeat: number;
  eastSeat: number;
  markedSeat: number | null;
  /** Percent of its task that each half has done. */
  west: number;
  east: number;
}

export const HIT_CAUSES = ['attack', 'splash', 'effect', 'chain', 'burst', 'overTime', 'shared'] as const;
export type HitCause = (typeof HIT_CAUSES)[number];

export type BattleEvent = { tick: number } & (
  | { type: 'shot'; from: number; to: number; voice: Voice }
  /** `amount` is what the victim's shield and health really lost. */
  | { type: 'hit'; from: number; to: number; amount: number; damage: DamageType; cause: HitCause }
  | { type: 'repair'; from: number; to: number; amount: number }
  | { type: 'cast'; unit: number; skill: string }
  | { type: 'art'; unit: number; art: string; x: number; z: number }
  /** A step with an `fx`: from a unit, round a centre, onto those that it selected. */
  | {
      type: 'flourish';
      fx: Flourish;
      source: Source;
      from: number;
      to: number[];
      x: number;
      z: number;
      radius: number;
    }
  /** Splash, or a strike or trap going off. */
  | { type: 'blast'; x: number; z: number; radius: number }
  | { type: 'burst'; unit: number; element: Element }
  /** It changed place at once. `x` and `z` are where from. */
  | { type: 'displace'; unit: number; how: 'push' | 'jump'; x: number; z: number }
  | { type: 'deploy'; unit: number }
  /** `x` and `z` are where it ended: over the hole, if it fell. A reserve is `lifted` to a teammate's field. */
  | {
      type: 'death';
      unit: number;
      by: number;
      how: 'destroyed' | 'fell' | 'exit' | 'lifted';
      x: number;
      z: number;
    }
  | { type: 'leak'; unit: number; seat: number; life: number }
  | { type: 'phase'; unit: number; phase: number }
  | { type: 'pairRule'; unit: number; status: PairStatus }
);

export interface Frame {
  tick: number;
  units: UnitFrame[];
  marks: MarkFrame[];
  forces: ForceFrame[];
  /** Enemies that have yet to spawn. */
  waiting: number;
  /** The saboteurs' progress, in percent. */
  plot: number;
  /** The looters that have reached the outpost, or the thief that has got away. */
  arrivals: number;
  /** The one boss bar and the pooled life. */
  assault: {
    bossHealth: number;
    bossMaxHealth: number;
    life: number;
    maxLife: number;
    draining: boolean;
  } | null;
  pair?: PairFrame;
  /** Since the frame before. */
  events: BattleEvent[];
}

/** All of a frame but its units and its events. */
export type FieldFrame = Omit<Frame, 'tick' | 'units' | 'events'>;
