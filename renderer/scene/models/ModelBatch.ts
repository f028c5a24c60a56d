import { Color, Group } from 'three';
import { createContactShadows } from './contactShadows.ts';
import { Instances } from './Instances.ts';
import type { Model } from './model.ts';
import { geometryOf, trianglesOf } from './modelGeometry.ts';
import { createModelMaterials, POSE_ATTRIBUTES } from './modelMaterial.ts';
import type { Pose } from './pose.ts';

const SHADOW_LIFT = 0.012;
/** A model that has not been drawn for this many frames gives its buffers back. */
const KEPT_FRAMES = 120;

/** With more outlined models than this in a frame, all go without, which keeps a crowd within the triangle budget. */
const MOST_INKED = 40;
/** A shadow map takes a second call for each distinct model. Past this many, their contact shadows must do. */
const MOST_CASTING = 40;

const flashColour = new Color();

interface Entry {
  instances: Instances;
  lastFrame: number;
  /** How many of its indices come before the ink. */
  bare: number;
}

/** Draws any number of posed models with one call for each distinct model: `begin`, `draw` each, `end`. */
export class ModelBatch extends Group {
  readonly #materials = createModelMaterials();
  readonly #shadows = createContactShadows();
  readonly #solids = new Map<Model, Entry>();
  readonly #ghosts = new Map<Model, Entry>();
  #frame = 0;
  #inked = 0;

  constructor() {
    super();
    this.#shadows.flush();
    this.add(this.#shadows);
  }

  begin(seconds: number, idleMotion: boolean): void {
    this.#frame++;
    this.#inked = 0;
    this.#materials.clock.seconds.value = seconds;
    this.#materials.clock.idle.value = Number(idleMotion);
  }

  draw(model: Model, pose: Pose): void {
    const { x, y, z, scale, wreck } = pose;
    const above = pose.lift + model.altitude * scale * (1 - wreck);
    const instances = this.#instancesOf(model, pose.ghost);
    if (model.ink.length > 0) this.#inked++;
    flashColour.setHex(pose.flashColour);
    instances.write(x, y + above, z, scale);
    instances.write(pose.heading, pose.aim, pose.gait, pose.stride);
    // The phase comes from its place, so that neighbours do not sway in step.
    instances.write(pose.recoil, wreck, Number(model.altitude > 0), x * 0.37 + z * 0.61);
    instances.write(flashColour.r, flashColour.g, flashColour.b, pose.flash);
    if (!pose.ghost)
      this.#shadows.write(x, y + SHADOW_LIFT, z, (model.radius * scale * 1.3) / (1 + above * 0.7));
  }

  end(): void {
    this.#shadows.flush();
    this.#release(this.#frame - KEPT_FRAMES);
    const show = ({ instances, bare }: Entry, withInk: boolean) => {
      instances.geometry.setDrawRange(0, withInk ? Infinity : bare);
      instances.flush();
    };
    this.#solids.forEach((entry) => show(entry, this.#inked <= MOST_INKED));
    this.#ghosts.forEach((entry) => show(entry, false));
    this.#solids.forEach(({ instances }) => (instances.castShadow = this.#solids.size <= MOST_CASTING));
  }

  override dispose(): void {
    this.#release(Infinity);
    this.#shadows.geometry.dispose();
    const { solid, ghost, shadow } = this.#materials;
    for (const material of [solid, ghost, shadow, this.#shadows.material]) material.dispose();
  }

  #instancesOf(model: Model, isGhost: boolean): Instances {
    const drawn = isGhost ? this.#ghosts : this.#solids;
    let entry = drawn.get(model);
    if (!entry) {
      const material = isGhost ? this.#materials.ghost : this.#materials.solid;
      entry = {
        instances: new Instances(geometryOf(model), material, POSE_ATTRIBUTES),
        lastFrame: 0,
        bare: trianglesOf(model.faces) * 3,
      };

      entry.instances.customDepthMaterial = this.#materials.shadow;
      drawn.set(model, entry);
      this.add(entry.instances);
    }
    entry.lastFrame = this.#frame;
    return entry.instances;
  }

  #release(beforeFrame: number): void {
    for (const drawn of [this.#solids, this.#ghosts]) {
      drawn.forEach(({ instances, lastFrame }, model) => {
        if (lastFrame >= beforeFrame) return;
        instances.removeFromParent().geometry.dispose();
        drawn.delete(model);
      });
    }
  }
}
