import { Vector3 } from 'three';
import { scenery } from '../../assets/scenery.ts';
import type { Frame } from '../../sim/battle/view/frame.ts';
import { TICKS_PER_SECOND } from '../../sim/measures.ts';
import { modelOfStructure, type Model } from '../models/model.ts';
import { createPose } from '../models/pose.ts';
import { t } from '../text/i18n.ts';
import { anchorAt } from './badges/anchor.ts';
import type { BadgeCanvas } from './badges/BadgeCanvas.ts';
import type { ShownBoard } from './board/shownBoard.ts';
import type { EffectPool } from './effects/EffectPool.ts';
import { explosion } from './effects/impactEffects.ts';
import { flung } from './effects/particles.ts';
import { afterglow, arch } from './motion.ts';
import type { Brush } from './paint/Brush.ts';
import { COLOURS } from './paint/palette.ts';
import type { ModelBatch } from './actors/ModelBatch.ts';

const BAR_PIPS = 3.6;
const MOST_PUFFS = 6;

const spot = new Vector3();

/** The round's outpost, if it has one. Each looter that reaches it takes a segment of its bar, and the last wrecks it. */
export class Outpost {
  readonly #effects: EffectPool;
  readonly #pose = createPose();
  #model: Model | null = null;
  #segments = 1;
  #lost = 0;
  #tick = -Infinity;
  #hitAt = -Infinity;

  constructor(effects: EffectPool) {
    this.#effects = effects;
  }

  show({ objective }: ShownBoard, frame: Frame | null): void {
    // A jump into a battle shows the damage so far without a blast.
    const isNextFrame = frame && Math.abs(frame.tick - this.#tick) < TICKS_PER_SECOND;
    this.#tick = frame?.tick ?? -Infinity;
    this.#model = null;
    if (objective?.kind !== 'outpost') return;
    const { now } = this.#effects;
    const pose = Object.assign(this.#pose, objective.tile);
    this.#model = modelOfStructure('outpost', scenery.landmarks.beacon);
    this.#segments = objective.withstands + 1;
    const lost = Math.min(frame?.arrivals ?? 0, this.#segments);
    if (isNextFrame && lost > this.#lost) {
      if (this.#effects.mayLightUp(this.#hitAt, now)) this.#hitAt = now;
      this.#effects.play(explosion, {
        from: pose,
        colour: COLOURS.fire,
        size: lost === this.#segments ? 1.2 : 0.6,
      });
    }
    this.#lost = lost;
    pose.wreck = Number(lost === this.#segments);
    pose.flash = afterglow(now, this.#hitAt, 0.4) * 0.6;
    pose.flashColour = COLOURS.red;
  }

  draw(models: ModelBatch): void {
    if (this.#model) models.draw(this.#model, this.#pose);
  }

  paintSmoke(brush: Brush, now: number): void {
    const puffs = this.#model ? Math.ceil((MOST_PUFFS * this.#lost) / this.#segments) : 0;
    for (let index = 0; index < puffs; index++) {
      const age = (now * 0.5 + index / puffs) % 1;
      brush.chip(
        flung(this.#pose, 1, index, 0.25, 0.4 + age, spot),
        0.18 * arch(age),
        COLOURS.smoke,
        index + age * 3,
      );
    }
  }

  drawBadge(canvas: BadgeCanvas): void {
    if (!this.#model) return;
    const { x, y, pip, em } = anchorAt(this.#pose.x, this.#model.height + 0.14, this.#pose.z);
    const [width, thick] = [Math.round(BAR_PIPS * pip), Math.round(pip * 0.45)];
    const [left, step] = [x - Math.round(width / 2), (width + 1) / this.#segments];
    canvas.rect(left - 1, y - 1, width + 2, thick + 2, COLOURS.ink);
    for (let index = 0; index < this.#segments; index++) {
      const isLost = index >= this.#segments - this.#lost;
      canvas.rect(left + index * step, y, step - 1, thick, isLost ? COLOURS.redDeep : COLOURS.mint);
    }
    const words = t(this.#pose.wreck ? 'scene:outpostLost' : 'scene:outpost');
    canvas.label(
      words,
      x,
      y - em * 0.9,
      em * 0.9,
      COLOURS.ink,
      this.#pose.wreck ? COLOURS.red : COLOURS.objective,
    );
  }
}
