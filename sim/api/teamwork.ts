/** What teammates ask of each other, and what they did. */
import type { Look } from '../blueprint/kit.ts';
import type { ReserveSpec } from '../battle/spec.ts';
import type { Ware } from './ware.ts';
import type { WaveGroup } from './waveGroup.ts';

export const DECLINE_REASONS = [
  'no', // gives no reason
  'stretched', // its board would not hold the group too
  'cannotHurt', // too few of its machines can hit the group
  'hasTraded',
  'hasNone', // neither its shop nor its spares have the wish
  'tooPoor',
  'needsIt',
  'nextRound', // the wisher has had this round's gift
] as const;

export interface Decline {
  seat: number;
  reason: (typeof DECLINE_REASONS)[number];
}

/** A group of one seat's wave, on offer or taken. */
export interface Trade {
  from: number;
  /** Null while it is on offer. */
  to: number | null;
  group: WaveGroup;
  /** The group's place in the giver's wave. */
  index: number;
  /** The party that wants it called off, and waits for the other, who is ready, to agree. */
  cancelledBy: number | null;
  declines: Decline[];
}

/** If its tile is taken when it drops, it takes the nearest. */
export type Reserve = ReserveSpec;

export interface Wish extends Ware {
  /** This round's. */
  declines: Decline[];
}

/** A doctrine or a card of the seat `by`, whose shared effects reach a seat. */
export interface SharedEntry {
  kind: 'doctrine' | 'card';
  id: string;
  by: number;
}

export type Help = { by: number } & (
  | { kind: 'group'; enemy: string; count: number }
  | { kind: 'reserve'; look: Look; dealt: number; repaired: number; kills: number }
  /** Enemies of this seat that the teammate destroyed, in a joint defence or on a pair field. */
  | { kind: 'rescue'; kills: number }
  | { kind: 'gift'; ware: Ware }
);
