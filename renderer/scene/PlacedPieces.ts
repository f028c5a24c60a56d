import type { Vector3Like } from 'three';
import type { PlacedActor, Held } from './actors/placedActor.ts';
import type { EffectPool } from './effects/EffectPool.ts';
import { dust, motes } from './effects/impactEffects.ts';
import { modelOf, modelOfItem } from '../models/model.ts';
import { liveryOfSeat } from '../store/cosmetics.ts';
import { createPose, INK } from '../models/pose.ts';
import { MergingCopies } from './moments/MergingCopies.ts';
import { stageMerge, stageRefit } from './moments/pieceMoments.ts';
import { approach, swivel } from './motion.ts';
import { COLOURS } from './paint/palette.ts';
import { placedPieceOf, type ShownBoard } from './board/shownBoard.ts';
import { kitOfPlaced, type PlacedPiece } from './board/placedPiece.ts';
import { topAt } from './world/heights.ts';
import { performRoutine } from './actors/routines.ts';
import { DROP_SECONDS, dropHeight, headingOf } from './actors/actor.ts';

const GLIDE_RATE = 22;
const TURN_RATE = 18;
const WAITING_ALTITUDE = 0.2;
/** The bench is turned a little toward the player, to show each machine's face as well as its side. */
const BENCH_HEADING = -0.6;

/** The pieces and the penned enemies, gliding to wherever the board puts them. */
export class PlacedPieces {
  #byKey = new Map<string, PlacedActor>();
  #board: ShownBoard | null = null;
  readonly #effects: EffectPool;
  readonly mergingCopies = new MergingCopies();
  /** False once all have come to rest. */
  isMoving = false;

  constructor(effects: EffectPool) {
    this.#effects = effects;
  }

  all(): Iterable<PlacedActor> {
    return this.#byKey.values();
  }

  show(board: ShownBoard | null): void {
    if (board === this.#board) return;
    // On another site, the army is in its places from the start.
    const isSameSite = board?.seed === this.#board?.seed;
    const before = isSameSite ? this.#byKey : new Map<string, PlacedActor>();
    const isSameBoard = isSameSite && board?.seat.seat === this.#board?.seat.seat && !board?.view.battle;
    this.#board = board;
    this.#byKey = new Map();
    if (!board) return;

    for (const placed of board.placedPieces) {
      const earlier = before.get(placed.key);
      const actor = this.#stand(placed, board, earlier);
      this.#byKey.set(placed.key, actor);
      if (isSameBoard) this.#announce(actor, earlier);
    }
    for (const [key, gone] of before) if (isSameBoard && !this.#byKey.has(key)) this.#dismiss(gone, before);
  }

  /** With `elapsed` infinite, all are in their places at once. */
  pose(elapsed: number, held: Held | null): void {
    this.isMoving = false;
    if (!this.#board) return;
    const { plateau } = this.#board.layout;
    const heldPlaced = held && placedPieceOf(this.#board, held.piece);
    for (const actor of this.#byKey.values()) {
      const { pose, placed, model } = actor;
      const hold = placed === heldPlaced ? held : null;
      const { x, y, z } = hold?.feet ?? placeOf(placed, this.#board);
      const heading = hold?.facing ? headingOf(hold.facing) : restingHeading(placed);
      const effort = elapsed * GLIDE_RATE;
      const ground = topAt(plateau, Math.round(x), Math.round(z));
      actor.secondsLeft = Math.max(0, actor.secondsLeft - elapsed);

      pose.x = approach(pose.x, x, effort);
      pose.z = approach(pose.z, z, effort);
      pose.y = approach(pose.y, ground, effort);
      // Off the board, flyers wait low: at their full height they would seem to be on the tile behind.
      const settling =
        placed.isOnBoard || hold ? 0 : Math.max(0, model.altitude - WAITING_ALTITUDE) * pose.scale;
      const lift = Math.max(0, y - ground) - settling;
      const falling = dropHeight(1 - actor.secondsLeft / DROP_SECONDS);
      pose.lift = actor.secondsLeft > 0 ? falling + lift : approach(pose.lift, lift, effort * 2);
      pose.aim = pose.heading = swivel(pose.heading, heading, elapsed * TURN_RATE);
      this.#perform(actor);
      this.isMoving ||=
        actor.routine !== null ||
        pose.x !== x ||
        pose.z !== z ||
        pose.y !== ground ||
        pose.lift !== lift ||
        pose.heading !== heading;
    }
  }

  #perform(actor: PlacedActor): void {
    const { pose, routine } = actor;
    if (!routine) return;
    pose.stretch = pose.hop = pose.apart = 0;
    if (this.#effects.isCalm || !performRoutine(routine, pose, this.#effects.now)) actor.routine = null;
  }

  #stand(placed: PlacedPiece, board: ShownBoard, earlier: PlacedActor | undefined): PlacedActor {
    const { subject, side, tile, body, scale } = placed;
    const heading = restingHeading(placed);
    const pose = earlier?.pose ?? { ...createPose(), ...placeOf(placed, board), heading, aim: heading };
    pose.scale = scale;
    pose.isRival = side === 1 && placed.piece !== null;
    pose.outline = pose.isRival ? COLOURS.foeDeep : INK;
    const livery = subject.kind === 'piece' ? liveryOfSeat(subject.seat) : undefined;
    const model = 'look' in body ? modelOf(body.look, livery) : modelOfItem(body);
    const secondsLeft = earlier?.secondsLeft ?? 0;
    return {
      subject,
      side,
      tile,
      model,
      pose,
      kit: kitOfPlaced(placed),
      unit: null,
      isPresent: true,
      placed,
      secondsLeft,
      routine: earlier?.routine ?? null,
    };
  }

  #announce(actor: PlacedActor, earlier: PlacedActor | undefined): void {
    const { pose, placed } = actor;
    const from = { x: pose.x, y: pose.y, z: pose.z };
    if (!earlier) {
      actor.secondsLeft = DROP_SECONDS;
      this.#effects.play(dust, { from, delay: DROP_SECONDS, size: 0.5 });
    } else if (refitsOf(placed) !== refitsOf(earlier.placed)) {
      actor.routine = stageRefit(actor, this.#effects);
    } else if (wornBy(placed) > wornBy(earlier.placed)) {
      this.#effects.play(motes, { from, colour: COLOURS.gold });
    }
    const level = placed.piece?.level ?? 1;
    if (earlier && level > (earlier.placed.piece?.level ?? 1)) {
      actor.routine = stageMerge(actor, level, this.#effects);
    }
  }

  /** A copy that was merged flies into what it became, and anything else goes up in dust. */
  #dismiss(gone: PlacedActor, before: Map<string, PlacedActor>): void {
    const { piece } = gone.placed;
    const merged = [...this.all()].find(({ placed }) => {
      const wasLevel = before.get(placed.key)?.placed.piece?.level ?? 0;
      return piece && placed.piece?.of === piece.of && placed.piece.level > Math.max(piece.level, wasLevel);
    });
    if (merged && !this.#effects.isCalm) this.mergingCopies.add(gone, merged, this.#effects.now);
    else this.#effects.play(dust, { from: gone.pose, size: 0.5 });
  }
}

function placeOf({ tile, offset }: PlacedPiece, { layout }: ShownBoard): Vector3Like {
  return { x: tile.x + offset.x, y: topAt(layout.plateau, tile.x, tile.z), z: tile.z + offset.z };
}

function restingHeading({ piece, isOnBoard, facing }: PlacedPiece): number {
  return piece && !isOnBoard ? BENCH_HEADING : headingOf(facing);
}

function refitsOf(placed: PlacedPiece): string | undefined {
  return kitOfPlaced(placed)?.look.refits?.join();
}

function wornBy({ piece }: PlacedPiece): number {
  return piece?.kind === 'unit' ? piece.items.length : 0;
}
