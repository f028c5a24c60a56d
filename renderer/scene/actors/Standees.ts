import { Vector3, type Vector3Like } from 'three';
import type { Facing } from '../../../sim/board/tile.ts';
import type { EffectPool } from '../effects/EffectPool.ts';
import { dust, fanfare, motes, orb } from '../effects/flourishes.ts';
import { modelOf, modelOfItem } from '../../models/model.ts';
import { createPose } from '../../models/pose.ts';
import { approach, swivel } from '../motion.ts';
import { COLOURS } from '../paint/palette.ts';
import { standeeOf, type Stage } from '../stage/stage.ts';
import { kitOfStandee, type Standee } from '../stage/standees.ts';
import { topAt } from '../world/heights.ts';
import { bodyOf, DROP_SECONDS, dropHeight, headingOf, type Actor } from './actor.ts';

export interface Standing extends Actor {
  standee: Standee;
  /** Of the drop with which it came. */
  secondsLeft: number;
}

/** A piece that the player has taken from its place. `feet` is where it hangs, or stands under the facing wheel. */
export interface Held {
  piece: number;
  feet: Vector3Like;
  facing: Facing | null;
}

const GLIDE_RATE = 22;
const TURN_RATE = 18;
const WAITING_ALTITUDE = 0.2;
/** The bench is turned a little toward the player, to show each machine's face as well as its side. */
const BENCH_HEADING = -0.6;

/** The pieces and the penned enemies, gliding to wherever the stage puts them. */
export class Standees {
  #byKey = new Map<string, Standing>();
  #stage: Stage | null = null;
  readonly #effects: EffectPool;
  /** False once all have come to rest. */
  isMoving = false;

  constructor(effects: EffectPool) {
    this.#effects = effects;
  }

  all(): Iterable<Standing> {
    return this.#byKey.values();
  }

  cast(stage: Stage | null): void {
    if (stage === this.#stage) return;
    const before = this.#byKey;
    const isSameBoard = stage?.seat.seat === this.#stage?.seat.seat && !stage?.view.battle;
    this.#stage = stage;
    this.#byKey = new Map();
    if (!stage) return;

    for (const standee of stage.standees) {
      const earlier = before.get(standee.key);
      const standing = this.#stand(standee, stage, earlier);
      this.#byKey.set(standee.key, standing);
      if (isSameBoard) this.#announce(standing, earlier);
    }
    for (const [key, gone] of before) if (isSameBoard && !this.#byKey.has(key)) this.#dismiss(gone, before);
  }

  /** With `elapsed` infinite, all are in their places at once. */
  pose(elapsed: number, held: Held | null): void {
    this.isMoving = false;
    if (!this.#stage) return;
    const { plateau } = this.#stage.layout;
    const heldStandee = held && standeeOf(this.#stage, held.piece);
    for (const standing of this.#byKey.values()) {
      const { pose, standee, model } = standing;
      const hold = standee === heldStandee ? held : null;
      const { x, y, z } = hold?.feet ?? placeOf(standee, this.#stage);
      const heading = hold?.facing ? headingOf(hold.facing) : restingHeading(standee);
      const effort = elapsed * GLIDE_RATE;
      const ground = topAt(plateau, Math.round(x), Math.round(z));
      standing.secondsLeft = Math.max(0, standing.secondsLeft - elapsed);

      pose.x = approach(pose.x, x, effort);
      pose.z = approach(pose.z, z, effort);
      pose.y = approach(pose.y, ground, effort);
      // Off the board, flyers wait low: at their full height they would seem to be on the tile behind.
      const settling =
        standee.isOnBoard || hold ? 0 : Math.max(0, model.altitude - WAITING_ALTITUDE) * pose.scale;
      const lift = Math.max(0, y - ground) - settling;
      const falling = dropHeight(1 - standing.secondsLeft / DROP_SECONDS);
      pose.lift = standing.secondsLeft > 0 ? falling + lift : approach(pose.lift, lift, effort * 2);
      pose.aim = pose.heading = swivel(pose.heading, heading, elapsed * TURN_RATE);
      this.isMoving ||=
        pose.x !== x || pose.z !== z || pose.y !== ground || pose.lift !== lift || pose.heading !== heading;
    }
  }

  #stand(standee: Standee, stage: Stage, earlier: Standing | undefined): Standing {
    const { subject, side, tile, body, scale } = standee;
    const heading = restingHeading(standee);
    const pose = earlier?.pose ?? { ...createPose(), ...placeOf(standee, stage), heading, aim: heading };
    pose.scale = scale;
    pose.isRival = side === 1 && standee.piece !== null;
    const model = 'look' in body ? modelOf(body.look) : modelOfItem(body);
    const secondsLeft = earlier?.secondsLeft ?? 0;
    return {
      subject,
      side,
      tile,
      model,
      pose,
      kit: kitOfStandee(standee),
      unit: null,
      isPresent: true,
      standee,
      secondsLeft,
    };
  }

  #announce(standing: Standing, earlier: Standing | undefined): void {
    const { pose, standee } = standing;
    const from = { x: pose.x, y: pose.y, z: pose.z };
    if (!earlier) {
      standing.secondsLeft = DROP_SECONDS;
      this.#effects.play(dust, { from, delay: DROP_SECONDS, size: 0.5 });
    } else if (wornBy(standee) > wornBy(earlier.standee)) {
      this.#effects.play(motes, { from, colour: COLOURS.gold });
    }
    const level = standee.piece?.level ?? 1;
    if (earlier && level > (earlier.standee.piece?.level ?? 1)) {
      this.#effects.play(fanfare, { from, colour: COLOURS.gold, delay: orb.seconds });
    }
  }

  /** A copy that was merged flies into what it became, and anything else goes up in dust. */
  #dismiss(gone: Standing, before: Map<string, Standing>): void {
    const { piece } = gone.standee;
    const merged = [...this.all()].find(({ standee }) => {
      const wasLevel = before.get(standee.key)?.standee.piece?.level ?? 0;
      return piece && standee.piece?.of === piece.of && standee.piece.level > Math.max(piece.level, wasLevel);
    });
    const from = bodyOf(gone, new Vector3());
    if (merged) this.#effects.play(orb, { from, to: merged, colour: COLOURS.gold, size: 1.5 });
    else this.#effects.play(dust, { from: gone.pose, size: 0.5 });
  }
}

function placeOf({ tile, offset }: Standee, { layout }: Stage): Vector3Like {
  return { x: tile.x + offset.x, y: topAt(layout.plateau, tile.x, tile.z), z: tile.z + offset.z };
}

function restingHeading({ piece, isOnBoard, facing }: Standee): number {
  return piece && !isOnBoard ? BENCH_HEADING : headingOf(facing);
}

function wornBy({ piece }: Standee): number {
  return piece?.kind === 'unit' ? piece.items.length : 0;
}
