import type { Vector3Like } from 'three';
import type { Facing } from '../../../sim/board/tile.ts';
import type { PlacedPiece } from '../board/placedPiece.ts';
import type { Actor } from './actor.ts';
import type { Routine } from './routines.ts';

export interface PlacedActor extends Actor {
  placed: PlacedPiece;
  /** Of the drop with which it came. */
  secondsLeft: number;
  routine: Routine | null;
}

/** A piece that the player has taken from its place. `feet` is where it hangs, or stands under the facing wheel. */
export interface Held {
  piece: number;
  feet: Vector3Like;
  facing: Facing | null;
}
