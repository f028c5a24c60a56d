import { Box3, Group, PerspectiveCamera, Vector3 } from 'three';
import { useSettings } from '../store/settings.ts';
import { ModelBatch } from './actors/ModelBatch.ts';
import type { BadgeCanvas } from './badges/BadgeCanvas.ts';
import { BattleRenderer } from './BattleRenderer.ts';
import type { SceneSource } from './board/source.ts';
import { frame, type Size } from './camera/framing.ts';
import { AT_REST } from './camera/orbit.ts';
import { projection } from './camera/projection.ts';
import { EffectPool } from './effects/EffectPool.ts';
import { Brush } from './paint/Brush.ts';
import { ALLOWANCES, CALM_DENSITY } from './quality.ts';

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const LOW_ORBIT = { ...AT_REST, pitch: -0.25 };

/** Draws a battle from a fixed camera, with none of the pieces, overlays and markers of `BoardRenderer`. */
export class FieldRenderer extends Group {
  readonly camera = Object.assign(new PerspectiveCamera(), { manual: true });
  readonly #effects = new EffectPool();
  readonly #battle = new BattleRenderer(this.#effects);
  readonly #models = new ModelBatch();
  readonly #brush = new Brush();
  #source: SceneSource | null = null;

  constructor() {
    super();
    this.add(this.#models, this.#brush);
  }

  /** Shows this source from now on. Returns the function that stops listening to it. */
  follow(source: SceneSource): () => void {
    this.#source = source;
    return this.#battle.follow(source);
  }

  /** Returns whether there will be more to show in the next frame. */
  play(seconds: number, size: Size, badgeCanvas: BadgeCanvas): boolean {
    const { quality, reducedMotion } = useSettings.getState();
    const hasMore = this.#source?.advance?.(seconds) ?? false;
    const field = this.#source?.store.getState().board;
    if (!field) return hasMore;
    this.#effects.capacity = ALLOWANCES[quality].effects;
    this.#effects.isCalm = reducedMotion;
    this.#effects.density = reducedMotion ? CALM_DENSITY : ALLOWANCES[quality].density;
    this.#effects.advance(seconds, 1);
    this.#battle.advance(field, seconds, seconds);

    const { width, depth } = field.layout.plateau;
    const bounds = new Box3(new Vector3(-0.7, 0, 0), new Vector3(width - 0.7, 1.2, depth - 1));
    frame(this.camera, size, { bounds, insets: NO_INSETS, orbit: LOW_ORBIT });
    Object.assign(projection, { camera: this.camera, size });

    const pulseTime = reducedMotion ? 0 : this.#effects.realNow;
    this.#models.begin(pulseTime, false);
    for (const { model, pose } of this.#battle.fighters.all()) this.#models.draw(model, pose);
    this.#models.end();
    this.#battle.paint(this.#brush, field, pulseTime);
    this.#effects.paint(this.#brush);
    this.#brush.flush();
    badgeCanvas.begin(size, true);
    this.#battle.drawBadges(badgeCanvas, pulseTime, reducedMotion);
    return hasMore || !this.#battle.isCaughtUp;
  }

  override dispose(): void {
    this.#models.dispose();
    this.#brush.dispose();
  }
}
