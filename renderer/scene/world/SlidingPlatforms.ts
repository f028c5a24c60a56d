import { Group, MathUtils, Mesh, type Material } from 'three';
import type { Terrain } from '../../../sim/world/terrain.ts';
import { DRAW_ORDER } from './drawOrder.ts';
import { addPlatform, type Platform } from './platforms.ts';
import { Surface } from './Surface.ts';

const SLIDE_SECONDS = 0.45;
/** In tiles. */
const DROP = 4;

/** The platforms beside a plateau. When all are sent away they sink and dwindle, and the next ones rise the same way. */
export class SlidingPlatforms extends Group {
  readonly #mesh: Mesh;
  readonly #terrain: Terrain;
  #isWanted = false;
  /** From 0, gone, to 1, in place. Null until it is first shown, which is at once. */
  #raised: number | null = null;

  constructor(material: Material, terrain: Terrain) {
    super();
    this.#terrain = terrain;
    this.#mesh = new Mesh(new Surface().toGeometry(), material);
    Object.assign(this.#mesh, { castShadow: true, renderOrder: DRAW_ORDER.plateau });
    this.add(this.#mesh);
  }

  get isMoving(): boolean {
    return this.#raised !== null && this.#raised !== Number(this.#isWanted);
  }

  show(platforms: Platform[]): void {
    this.#isWanted = platforms.length > 0;
    this.#raised ??= Number(this.#isWanted);
    if (!this.#isWanted) return;
    const surface = new Surface();
    for (const platform of platforms) addPlatform(surface, platform, this.#terrain);
    this.#mesh.geometry.dispose();
    this.#mesh.geometry = surface.toGeometry();
  }

  /** It draws in under `middle` as it sinks, where the plateau hides it. */
  advance(seconds: number, middle: { x: number; z: number }): void {
    const way = ((this.#isWanted ? 1 : -1) * seconds) / SLIDE_SECONDS;
    const raised = (this.#raised = MathUtils.clamp((this.#raised ?? 0) + way, 0, 1));
    const gone = (1 - raised) ** 2;
    this.visible = raised > 0;
    this.scale.setScalar(1 - gone);
    this.position.set(middle.x * gone, -DROP * gone, middle.z * gone);
  }
}
