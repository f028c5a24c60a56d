import { MathUtils, Vector3, type Vector3Like } from 'three';
import { bodyOf, type Actor } from '../actors/actor.ts';
import { afterglow } from '../motion.ts';
import type { Brush } from '../paint/Brush.ts';
import { COLOURS } from '../paint/palette.ts';
import { FlashLimiter, MOST_FLASHES_A_SECOND } from './FlashLimiter.ts';

/** An effect keeps no particles. It is painted afresh from `t`, which runs from 0 to 1, so it pauses with the battle. */
export interface Recipe {
  seconds: number;
  /** Where it is suddenly bright, if it is. `radius` is in tiles, at size 1. */
  flash?: { at: 'from' | 'to'; radius: number };
  paint: (brush: Brush, effect: Effect, t: number) => void;
}

export interface Effect {
  from: Vector3;
  to: Vector3;
  colour: number;
  /** A radius in tiles for what has an area, else a scale. */
  size: number;
  seed: number;
  /** The share of its particles that the quality and the settings allow. */
  density: number;
  /** If false, it must leave its flash out, or paint it faintly. */
  mayFlash: boolean;
}

interface EffectOptions {
  from: Vector3Like;
  /** An actor is followed, so that a shot lands where its target is drawn by then. */
  to?: Vector3Like | Actor;
  colour?: number | undefined;
  size?: number;
  delay?: number;
  /** One of the shots and hits that a battle is full of. It gives way to all else. */
  isOrdinary?: boolean;
  /** For part of a big moment, which is never dropped, and ends when this is aborted. */
  skip?: AbortSignal;
}

interface Slot extends Effect {
  recipe: Recipe;
  start: number;
  follows: Actor | null;
  skip: AbortSignal | undefined;
}

const QUAKE = { seconds: 0.4, tiles: 0.07, pace: 55 };
/** Ordinary effects have this share of the cap. They shrink as the field fills, down to `size` among `crowd` effects. */
const ORDINARY = { share: 0.5, crowd: 48, size: 0.65 };
/** In real seconds. */
const FLASH_GAP = 0.4;

/** Plays effects, up to a cap past which new ones are dropped. */
export class EffectPool {
  readonly #playing: Slot[] = [];
  readonly #spare: Slot[] = [];
  #played = 0;
  readonly #flashes = new FlashLimiter();
  #quake: { at: number; skip: AbortSignal | undefined } = { at: -Infinity, skip: undefined };
  #pace = 1;
  /** The effects' clock, which runs faster in a fast battle. */
  now = 0;
  /** It stops with `now`, but never runs faster than real time. Whatever pulses goes by this. */
  realNow = 0;
  capacity = 0;
  density = 1;
  /** Motion is reduced. */
  isCalm = false;

  get isBusy(): boolean {
    return this.#playing.length > 0;
  }

  /** Part of a big moment is playing. */
  get isStaging(): boolean {
    return this.#playing.some(({ skip }) => skip?.aborted === false);
  }

  /** How far the ground is shaken aside just now, in tiles. */
  get tremor(): number {
    const { at, skip } = this.#quake;
    return skip?.aborted
      ? 0
      : afterglow(this.now, at, QUAKE.seconds) * Math.sin(this.now * QUAKE.pace) * QUAKE.tiles;
  }

  /** Lets real `seconds` pass, at `pace` times their speed. Returns how far `now` has moved. */
  advance(seconds: number, pace: number): number {
    if (pace === 0) return 0;
    this.#pace = pace;
    this.realNow += seconds;
    this.now += seconds * pace;
    return seconds * pace;
  }

  quake(delay = 0, skip?: AbortSignal): void {
    this.#quake = { at: this.now + delay, skip };
  }

  /** Whether a model that last lit up at `last` may do so again at `next`. Both are on the effects' clock. */
  mayLightUp(last: number, next: number): boolean {
    return !this.isCalm && next - last >= FLASH_GAP * this.#pace;
  }

  play(
    recipe: Recipe,
    { from, to = from, colour = COLOURS.white, size = 1, delay = 0, isOrdinary = false, skip }: EffectOptions,
  ): void {
    const playing = this.#playing.length;
    if (!skip && playing >= this.capacity * (isOrdinary ? ORDINARY.share : 1)) return;
    const slot = this.#spare.pop() ?? createSlot(recipe);
    slot.recipe = recipe;
    slot.start = this.now + delay;
    slot.from.copy(from);
    slot.follows = 'pose' in to ? to : null;
    if ('pose' in to) bodyOf(to, slot.to);
    else slot.to.copy(to);
    slot.skip = skip;
    slot.colour = colour;
    slot.size = isOrdinary
      ? size * MathUtils.lerp(1, ORDINARY.size, Math.min(1, playing / ORDINARY.crowd))
      : size;
    slot.seed = ++this.#played % 1000;
    slot.density = this.density;
    slot.mayFlash = this.#admitFlash(slot, delay, isOrdinary);
    this.#playing.push(slot);
  }

  /** Ordinary effects leave one flash a second for something that matters. */
  #admitFlash(slot: Slot, delay: number, isOrdinary: boolean): boolean {
    const { flash } = slot.recipe;
    if (!flash || this.isCalm) return false;
    const most = MOST_FLASHES_A_SECOND - Number(isOrdinary);
    return this.#flashes.admit(
      slot[flash.at],
      flash.radius * slot.size,
      this.realNow,
      delay / this.#pace,
      most,
    );
  }

  clear(): void {
    this.#spare.push(...this.#playing.splice(0));
  }

  paint(brush: Brush): void {
    let kept = 0;
    for (const slot of this.#playing) {
      const t = (this.now - slot.start) / slot.recipe.seconds;
      if (t >= 1 || slot.skip?.aborted) {
        this.#spare.push(slot);
        continue;
      }
      this.#playing[kept++] = slot;
      if (slot.follows) bodyOf(slot.follows, slot.to);
      if (t >= 0) slot.recipe.paint(brush, slot, t);
    }
    this.#playing.length = kept;
  }
}

function createSlot(recipe: Recipe): Slot {
  const [from, to] = [new Vector3(), new Vector3()];
  return {
    recipe,
    start: 0,
    follows: null,
    skip: undefined,
    from,
    to,
    colour: 0,
    size: 1,
    seed: 0,
    density: 1,
    mayFlash: false,
  };
}
