import { Group } from 'three';
import type { Look } from '../../sim/blueprint/kit.ts';
import type { Plateau } from '../../sim/board/plateau.ts';
import type { Facing, Tile } from '../../sim/board/tile.ts';
import { modelOf } from '../models/model.ts';
import { createPose } from '../models/pose.ts';
import { headingOf } from './actors/actor.ts';
import { ModelBatch } from './actors/ModelBatch.ts';
import { paintPosted } from './overlays/markers.ts';
import { TileOverlay } from './overlays/TileOverlay.ts';
import { Brush } from './paint/Brush.ts';
import type { OverlayPlan } from './paint/overlayLooks.ts';

/** Flyers wait low: at their full height they would seem to be on the tile behind. */
const HIGHEST_ALTITUDE = 0.2;

export interface Formation {
  machines: { look: Look; tile: Tile; facing: Facing }[];
  overlay: OverlayPlan;
}

/** Draws machines at rest on level ground, with the board's own markers and overlays. */
export class FormationRenderer extends Group {
  readonly #models = new ModelBatch();
  readonly #brush = new Brush();
  readonly #overlay = new TileOverlay();

  constructor() {
    super();
    this.add(this.#models, this.#brush, this.#overlay);
  }

  show(plateau: Plateau, { machines, overlay }: Formation): void {
    this.#models.begin(0, false);
    for (const { look, tile, facing } of machines) {
      const heading = headingOf(facing);
      const model = modelOf(look);
      const lift = Math.min(0, HIGHEST_ALTITUDE - model.altitude);
      const pose = { ...createPose(), ...tile, lift, heading, aim: heading };
      this.#models.draw(model, pose);
      paintPosted(this.#brush, pose);
    }
    this.#models.end();
    this.#brush.flush();
    this.#overlay.show(plateau, overlay);
  }

  override dispose(): void {
    for (const part of [this.#models, this.#brush, this.#overlay]) part.dispose();
  }
}
