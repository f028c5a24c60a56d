import { Color, Group } from 'three';
import { COLOURS } from '../paint/palette.ts';
import { createContactShadows } from './contactShadows.ts';
import { Instances } from '../paint/Instances.ts';
import type { Model } from '../../models/model.ts';
import { geometryOf, trianglesOf } from '../../models/modelGeometry.ts';
import { createModelMaterials, POSE_ATTRIBUTES } from '../../models/modelMaterial.ts';
import type { Pose } from '../../models/pose.ts';

const SHADOW_LIFT = 0.012;
/** A model that has not been drawn for this many frames gives its buffers back. */
const KEPT_FRAMES = 120;
/** A shadow map takes a second call for each distinct model. Past this many, their contact shadows must do. */
const MOST_CASTING = 44;
/** Outlines that were dropped return once they fit in this share of the allowance, so that they do not flicker. */
const ROOM_TO_RETURN = 0.85;

const flashColour = new Color();

interface Entry {
  instances: Instances;
  lastFrame: number;
  /** The triangles of its body, and those of its outline, which follow them. */
  bare: number;
  ink: number;
}

/** Draws any number of posed models with one call for each distinct model: `begin`, `draw` each, `end`. */
export class ModelBatch extends Group {
  readonly #materials = createModelMaterials();
  readonly #shadows = createContactShadows();
  readonly #solids = new Map<Model, Entry>();
  readonly #ghosts = new Map<Model, Entry>();
  readonly #triangles = { bare: 0, ink: 0, hordeInk: 0 };
  readonly #isInked = { horde: true, others: true };
  #frame = 0;

  constructor() {
    super();
    this.#shadows.flush();
    this.add(this.#shadows);
  }

  begin(seconds: number, idleMotion: boolean): void {
    this.#frame++;
    Object.assign(this.#triangles, { bare: 0, ink: 0, hordeInk: 0 });
    this.#materials.shared.seconds.value = seconds;
    this.#materials.shared.idle.value = Number(idleMotion);
    this.#materials.shared.rivalColour.value.setHex(COLOURS.rival);
  }

  draw(model: Model, pose: Pose): void {
    const { x, y, z, scale, wreck } = pose;
    const above = pose.lift + model.altitude * scale * (1 - wreck);
    const { instances, bare, ink } = this.#entryOf(model, pose.ghost);
    this.#triangles.bare += bare;
    this.#triangles[model.isHorde ? 'hordeInk' : 'ink'] += ink;
    if (pose.flash > 0) flashColour.setHex(pose.flashColour);
    instances.write(x, y + above, z, scale);
    instances.write(pose.heading, pose.aim, pose.gait, pose.stride);
    // The phase comes from its place, so that neighbours do not sway in step.
    instances.write(
      pose.recoil,
      wreck,
      Number(model.altitude > 0) + 2 * Number(pose.isRival),
      x * 0.37 + z * 0.61,
    );
    instances.write(flashColour.r, flashColour.g, flashColour.b, pose.flash);
    if (!pose.ghost)
      this.#shadows.write(x, y + SHADOW_LIFT, z, (model.radius * scale * 1.3) / (1 + above * 0.7));
  }

  /** Outlines and cast shadows are left out where they would pass `allowance` triangles: first the horde's, then all. */
  end(allowance = Infinity): void {
    const { bare, ink, hordeInk } = this.#triangles;
    const isInked = this.#isInked;
    isInked.others = bare + ink <= allowance * (isInked.others ? 1 : ROOM_TO_RETURN);
    isInked.horde =
      isInked.others && bare + ink + hordeInk <= allowance * (isInked.horde ? 1 : ROOM_TO_RETURN);

    this.#shadows.flush();
    this.#release(this.#frame - KEPT_FRAMES);
    let casting = 0;
    this.#solids.forEach(({ instances, bare: triangles }, { isHorde }) => {
      const hasInk = isHorde ? isInked.horde : isInked.others;
      instances.geometry.setDrawRange(0, hasInk ? Infinity : triangles * 3);
      instances.flush();
      instances.castShadow = hasInk && instances.visible && ++casting <= MOST_CASTING;
    });
    this.#ghosts.forEach(({ instances }) => instances.flush());
  }

  override dispose(): void {
    this.#release(Infinity);
    this.#shadows.geometry.dispose();
    const { solid, ghost, shadow } = this.#materials;
    for (const material of [solid, ghost, shadow, this.#shadows.material]) material.dispose();
  }

  #entryOf(model: Model, isGhost: boolean): Entry {
    const drawn = isGhost ? this.#ghosts : this.#solids;
    let entry = drawn.get(model);
    if (!entry) {
      const { solid, ghost, shadow } = this.#materials;
      const shown = isGhost ? { ...model, ink: [] } : model;
      const instances = new Instances(geometryOf(shown), isGhost ? ghost : solid, POSE_ATTRIBUTES);
      instances.customDepthMaterial = shadow;
      entry = { instances, lastFrame: 0, bare: trianglesOf(shown.faces), ink: trianglesOf(shown.ink) };
      drawn.set(model, entry);
      this.add(instances);
    }
    entry.lastFrame = this.#frame;
    return entry;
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
