import { Color, Group, NoBlending, NormalBlending } from 'three';
import { COLOURS } from '../paint/palette.ts';
import { createContactShadows } from './contactShadows.ts';
import { Instances } from '../paint/Instances.ts';
import type { Model } from '../../models/model.ts';
import { geometryOf, isFine, silhouetteOf, trianglesOf } from '../../models/modelGeometry.ts';
import { createModelMaterials, NO_IDS, POSE_ATTRIBUTES } from '../../models/modelMaterial.ts';
import type { Pose } from '../../models/pose.ts';

const SHADOW_LIFT = 0.012;
/** A model that has not been drawn for this many frames gives its buffers back. */
const KEPT_FRAMES = 120;
/** A shadow map takes a second call for each distinct model. Past this many, their contact shadows must do. */
const MOST_CASTING = 36;
/** Outlines that were dropped return once they fit in this share of the allowance, so that they do not flicker. */
const ROOM_TO_RETURN = 0.85;

/** In tiles. A machine that is higher, in the air or on a perch, is drawn before those that it may hide. */
const HEIGHTS = { flying: 0.6, perched: 0.3 };

const flashColour = new Color();
const outline = new Color();

type Style = 'solid' | 'ghost' | 'silhouette';

/** Those that keep their outlines longest come first. */
const INK_KINDS = ['machines', 'others', 'horde'] as const;

function inkKindOf({ isMachine, isHorde }: Model): (typeof INK_KINDS)[number] {
  return isMachine ? 'machines' : isHorde ? 'horde' : 'others';
}

/** A silhouette shows through all that was drawn before it: the world, other units, and then higher machines. */
function renderOrderOf({ isMachine }: Model, style: Style, height: number): number {
  if (style === 'ghost') return 0;
  if (!isMachine) return 1;
  return (height > HEIGHTS.flying ? 2 : height > HEIGHTS.perched ? 4 : 6) + Number(style === 'solid');
}

interface Entry {
  instances: Instances;
  lastFrame: number;
  /** The triangles of its body, and those of its outline, which follow them. */
  bare: number;
  ink: number;
  /** Those of its body that a crowd can do without, which come first. */
  fine: number;
}

/** Draws any number of posed models with one call for each distinct model: `begin`, `draw` each, `end`. */
export class ModelBatch extends Group {
  readonly #materials = createModelMaterials();
  readonly #shadows = createContactShadows();
  readonly #entries: Record<Style, Map<Model, Entry>> = {
    solid: new Map(),
    ghost: new Map(),
    silhouette: new Map(),
  };
  readonly #triangles = { bare: 0, machines: 0, others: 0, horde: 0 };
  readonly #isInked = { machines: true, others: true, horde: true };
  #frame = 0;
  #drawn = 0;
  #isPlain = false;

  constructor() {
    super();
    this.#shadows.flush();
    this.add(this.#shadows);
  }

  begin(seconds: number, idleMotion: boolean): void {
    this.#frame++;
    this.#drawn = 0;
    Object.assign(this.#triangles, { bare: 0, machines: 0, others: 0, horde: 0 });
    this.#materials.shared.seconds.value = seconds;
    this.#materials.shared.idle.value = Number(idleMotion);
    this.#materials.shared.rivalColour.value.setHex(COLOURS.rival);
  }

  /** Plain models have no grain. In a crowd that has cost them their outlines, they lose their fine faces and discs too. */
  set isPlain(isPlain: boolean) {
    if (isPlain === this.#isPlain) return;
    this.#isPlain = isPlain;
    for (const material of [this.#materials.solid, this.#materials.ghost, this.#materials.silhouette])
      Object.assign(material, { defines: { ...material.defines, PLAIN: isPlain }, needsUpdate: true });
  }

  /** For `unitIds.ts`: models are drawn as their ids, which count up from 1 in the order of `draw`. */
  set shownId(id: number) {
    this.#materials.shared.shownId.value = id;
    this.#materials.ghost.blending = id === NO_IDS ? NormalBlending : NoBlending;
    // What can be seen through hides nothing, and would tint the ids under it.
    this.#shadows.visible = false;
    for (const [{ isMachine }, { instances }] of this.#entries.ghost) instances.visible &&= isMachine;
  }

  draw(model: Model, pose: Pose): void {
    this.#drawn++;
    if (pose.showsThrough) this.#write(model, pose, 'silhouette');
    this.#write(model, pose, pose.ghost ? 'ghost' : 'solid');
  }

  #write(model: Model, pose: Pose, style: Style): void {
    const { x, y, z, scale, wreck } = pose;
    const above = pose.lift + pose.hop + model.altitude * scale * (1 - wreck);
    const { instances, bare, ink } = this.#entryOf(model, style);
    instances.renderOrder = renderOrderOf(model, style, y + above);
    this.#triangles.bare += bare;
    this.#triangles[style === 'silhouette' ? 'bare' : inkKindOf(model)] += ink;
    // A tarnish is a tint toward black, so the two go as one.
    const tint = 1 - (1 - pose.flash) * (1 - pose.tarnish);
    if (tint > 0) flashColour.setHex(pose.flashColour).multiplyScalar(pose.flash / tint);
    instances.write(x, y + above, z, scale);
    instances.write(pose.heading, pose.aim, pose.gait, pose.stride);
    // The phase comes from its place, so that neighbours do not sway in step.
    instances.write(
      pose.recoil,
      wreck,
      Number(model.altitude > 0) + 2 * Number(pose.isRival),
      x * 0.37 + z * 0.61,
    );
    instances.write(pose.leanX, pose.leanZ, pose.stretch, pose.apart);
    instances.write(flashColour.r, flashColour.g, flashColour.b, tint);
    outline.setHex(pose.outline);
    instances.write(outline.r, outline.g, outline.b, this.#drawn);
    if (style === 'solid' && pose.apart <= 1 && !this.#isCoarse(model))
      this.#shadows.write(x, y + SHADOW_LIFT, z, (model.radius * scale * 1.3) / (1 + above * 0.7));
  }

  /** Outlines and cast shadows are left out where they would pass `allowance` triangles: first the horde's, and last the machines'. */
  end(allowance = Infinity): void {
    const isInked = this.#isInked;
    let [triangles, fits] = [this.#triangles.bare, true];
    for (const kind of INK_KINDS) {
      triangles += this.#triangles[kind];
      fits &&= triangles <= allowance * (isInked[kind] ? 1 : ROOM_TO_RETURN);
      isInked[kind] = fits;
    }

    this.#shadows.flush();
    this.#release(this.#frame - KEPT_FRAMES);
    let casting = 0;
    this.#entries.solid.forEach(({ instances, bare, fine }, model) => {
      const hasInk = isInked[inkKindOf(model)];
      const first = this.#isCoarse(model) ? fine : 0;
      instances.geometry.setDrawRange(first * 3, hasInk ? Infinity : (bare - first) * 3);
      instances.flush();
      instances.castShadow = hasInk && instances.visible && ++casting <= MOST_CASTING;
    });
    this.#entries.ghost.forEach(({ instances, bare }, model) => {
      instances.geometry.setDrawRange(0, isInked[inkKindOf(model)] ? Infinity : bare * 3);
      instances.flush();
    });
    this.#entries.silhouette.forEach(({ instances }) => instances.flush());
  }

  /** Gives back the buffers of every model now, for when no more frames will come to age them. */
  empty(): void {
    this.#release(Infinity);
  }

  override dispose(): void {
    this.empty();
    this.#shadows.geometry.dispose();
    const { solid, ghost, silhouette, shadow } = this.#materials;
    for (const material of [solid, ghost, silhouette, shadow, this.#shadows.material]) material.dispose();
  }

  #isCoarse(model: Model): boolean {
    return this.#isPlain && !this.#isInked[inkKindOf(model)];
  }

  #entryOf(model: Model, style: Style): Entry {
    const drawn = this.#entries[style];
    let entry = drawn.get(model);
    if (!entry) {
      const fine = model.faces.filter(isFine);
      const faces = [...new Set([...fine, ...model.faces])];
      const geometry = style === 'silhouette' ? silhouetteOf(model) : geometryOf({ ...model, faces });
      const instances = new Instances(geometry, this.#materials[style], POSE_ATTRIBUTES);
      instances.customDepthMaterial = this.#materials.shadow;
      entry = {
        instances,
        lastFrame: 0,
        bare: trianglesOf(model.faces),
        ink: trianglesOf(model.ink),
        fine: trianglesOf(fine),
      };
      drawn.set(model, entry);
      this.add(instances);
    }
    entry.lastFrame = this.#frame;
    return entry;
  }

  #release(beforeFrame: number): void {
    for (const drawn of Object.values(this.#entries)) {
      drawn.forEach(({ instances, lastFrame }, model) => {
        if (lastFrame >= beforeFrame) return;
        instances.removeFromParent().geometry.dispose();
        drawn.delete(model);
      });
    }
  }
}
