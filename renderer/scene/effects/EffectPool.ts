import { Vector3, type Vector3Like } from 'three';
import { bodyOf, type Actor } from '../actors/actor.ts';
import { afterglow } from '../motion.ts';
import type { Brush } from '../paint/Brush.ts';
import { COLOURS } from '../paint/palette.ts';

/** An effect keeps no particles. It is painted afresh from `t`, which runs from 0 to 1, so it pauses with the battle. */
export interface Recipe {
  seconds: number;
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
}

interface EffectOptions {
  from: Vector3Like;
  /** An actor is followed, so that a shot lands where its target is drawn by then. */
  to?: Vector3Like | Actor;
  colour?: number;
  size?: number;
  delay?: number;
}

interface Slot extends Effect {
  recipe: Recipe;
  start: number;
  follows: Actor | null;
}

const QUAKE = { seconds: 0.4, tiles: 0.07, pace: 55 };

/** Plays effects, up to a cap past which new ones are dropped. */
export class EffectPool {
  readonly #playing: Slot[] = [];
  readonly #spare: Slot[] = [];
  #played = 0;
  #quakedAt = -Infinity;
  now = 0;
  capacity = 0;
  density = 1;
  /** Motion is reduced. */
  isCalm = false;

  get isBusy(): boolean {
    return this.#playing.length > 0;
  }

  /** How far the ground is shaken aside just now, in tiles. */
  get tremor(): number {
    return afterglow(this.now, this.#quakedAt, QUAKE.seconds) * Math.sin(this.now * QUAKE.pace) * QUAKE.tiles;
  }

  quake(delay = 0): void {
    this.#quakedAt = this.now + delay;
  }

  play(
    recipe: Recipe,
    { from, to = from, colour = COLOURS.white, size = 1, delay = 0 }: EffectOptions,
  ): void {
    if (this.#playing.length >= this.capacity) return;
    const slot = this.#spare.pop() ?? createSlot(recipe);
    slot.recipe = recipe;
    slot.start = this.now + delay;
    slot.from.copy(from);
    slot.follows = 'pose' in to ? to : null;
    if (!('pose' in to)) slot.to.copy(to);
    slot.colour = colour;
    slot.size = size;
    slot.seed = ++this.#played % 1000;
    slot.density = this.density;
    this.#playing.push(slot);
  }

  clear(): void {
    this.#spare.push(...this.#playing.splice(0));
  }

  paint(brush: Brush): void {
    let kept = 0;
    for (const slot of this.#playing) {
      const t = (this.now - slot.start) / slot.recipe.seconds;
      if (t >= 1) {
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
  return { recipe, start: 0, follows: null, from, to, colour: 0, size: 1, seed: 0, density: 1 };
}
