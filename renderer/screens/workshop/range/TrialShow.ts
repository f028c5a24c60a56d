import { Box3, Group, PerspectiveCamera, Vector3 } from 'three';
import { TICKS_PER_SECOND } from '../../../../sim/measures.ts';
import type { BadgeCanvas } from '../../../scene/badges/BadgeCanvas.ts';
import { BattleRenderer } from '../../../scene/BattleRenderer.ts';
import { frame, type Size } from '../../../scene/camera/framing.ts';
import { projection } from '../../../scene/camera/projection.ts';
import { AT_REST } from '../../../scene/camera/orbit.ts';
import { EffectPool } from '../../../scene/effects/EffectPool.ts';
import { ModelBatch } from '../../../scene/actors/ModelBatch.ts';
import { Brush } from '../../../scene/paint/Brush.ts';
import { ALLOWANCES, CALM_DENSITY } from '../../../scene/quality.ts';
import { useSettings } from '../../../store/settings.ts';
import type { Recording } from './recording.ts';

const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };
const LOW_ORBIT = { ...AT_REST, pitch: -0.25 };
/** It plays on this long after its last frame, for the last shot to land and the dust to settle. */
const LINGER_TICKS = 2 * TICKS_PER_SECOND;

/** Plays a recording through the board's own show, by handing it each frame when a host would have. */
export class TrialShow extends Group {
  readonly camera = Object.assign(new PerspectiveCamera(), { manual: true });
  readonly #effects = new EffectPool();
  readonly #battle = new BattleRenderer(this.#effects);
  readonly #models = new ModelBatch();
  readonly #brush = new Brush();
  #playing: Recording | null = null;
  #tick = 0;
  #handed = 0;

  constructor() {
    super();
    this.add(this.#models, this.#brush);
  }

  /** Returns whether there is more to show. Another recording starts from its beginning. */
  play(recording: Recording, seconds: number, size: Size, badgeCanvas: BadgeCanvas): boolean {
    const { quality, reducedMotion } = useSettings.getState();
    const { layout, frames } = recording;
    this.#effects.capacity = ALLOWANCES[quality].effects;
    this.#effects.density = reducedMotion ? CALM_DENSITY : ALLOWANCES[quality].density;
    this.#effects.now += seconds;
    this.#handFrames(recording, seconds);
    this.#battle.advance({ layout, battle: { speed: 1 } }, seconds, seconds);

    const { width, depth } = layout.plateau;
    const bounds = new Box3(new Vector3(-0.7, 0, 0), new Vector3(width - 0.7, 1.2, depth - 1));
    frame(this.camera, size, { bounds, insets: NO_INSETS, orbit: LOW_ORBIT });
    Object.assign(projection, { camera: this.camera, size });

    const beat = reducedMotion ? 0 : this.#effects.now;
    this.#models.begin(beat, false);
    for (const { model, pose } of this.#battle.fighters.all()) this.#models.draw(model, pose);
    this.#models.end();
    this.#battle.paint(this.#brush, { layout }, beat);
    this.#effects.paint(this.#brush);
    this.#brush.flush();
    badgeCanvas.begin(size);
    this.#battle.drawBadges(badgeCanvas, beat, reducedMotion);
    return this.#tick < (frames.at(-1)?.tick ?? 0) + LINGER_TICKS;
  }

  override dispose(): void {
    this.#models.dispose();
    this.#brush.dispose();
  }

  #handFrames(recording: Recording, seconds: number): void {
    if (recording !== this.#playing) [this.#playing, this.#tick, this.#handed] = [recording, 1, 0];
    else this.#tick += seconds * TICKS_PER_SECOND;
    for (const due of recording.frames.slice(this.#handed)) {
      if (due.tick > this.#tick) break;
      const isKey = this.#handed++ === 0;
      this.#battle.receive({ battle: 0, field: 0, frame: due, receivedAt: performance.now(), isKey });
    }
  }
}
