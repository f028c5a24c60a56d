import { Group, Mesh, type Material, type Vector3 } from 'three';
import type { Biome } from '../../../content/schema/terms.ts';
import type { Plateau } from '../../../sim/board/plateau.ts';
import type { Tile } from '../../../sim/board/tile.ts';
import { carvePlateau, removePlateau, type Carving } from '../../../sim/world/carving.ts';
import { CHUNK_SIZE, generateChunk, type Chunk } from '../../../sim/world/chunk.ts';
import { AIR } from '../../../sim/world/materials.ts';
import { layPatch } from '../../../sim/world/patches.ts';
import { chunkAt, createWorld, voxelAt, type World } from '../../../sim/world/world.ts';
import { doInTurn } from '../../slicedTasks.ts';
import { addChunk } from './chunkMesh.ts';
import { DRAW_ORDER } from './drawOrder.ts';
import { VISTA_DIP, VISTA_EYE, VISTA_SPREAD } from './LandLens.ts';
import { Surface, type Corner } from './Surface.ts';
import type { Meshing, Shading } from './voxelMesh.ts';

/** The fine chunks are three each way. */
const ACROSS = 3;
const GRID = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => ({ row, column })));
const SITE_RADIUS = 8;
/** A plateau that floats is seen over the ground to its north. */
const PATCH_SETBACK = 3;

export const NEAR_REACH = (ACROSS * CHUNK_SIZE) / 2;
/** How much of the land is seen during a rise. */
export const HOLLOW_REACH = 48;
const FAR_REACH = NEAR_REACH * ACROSS;
/** Low ground is lost in the mist sooner than the peaks. */
const VALLEYS = { below: 14, lostAt: 150 };

/** The title's far distance is a ring of eight coarse chunks, each as wide as all the fine ones. */
const FAR_RING = {
  step: ACROSS,
  corners: GRID.filter(({ row, column }) => row !== 0 || column !== 0).map(({ row, column }) => ({
    x: (column * 2 - 1) * NEAR_REACH,
    z: (row * 2 - 1) * NEAR_REACH,
  })),
};

/** A board's is two coarser ones to the north, and one on each side. */
function farNorth(step: number): typeof FAR_RING {
  const beyond = -NEAR_REACH - step * CHUNK_SIZE;
  const corners = [
    { x: -step * CHUNK_SIZE, z: beyond },
    { x: 0, z: beyond },
    { x: beyond, z: -NEAR_REACH },
    { x: NEAR_REACH, z: -NEAR_REACH },
  ];
  return { step, corners };
}

/** From the eye of a board's vista. */
function isInVista(corners: Corner[], normal: Vector3): boolean {
  return corners.some(
    ({ point }) =>
      normal.dot(point) < normal.dot(VISTA_EYE) &&
      Math.abs(point.x) < (VISTA_EYE.z - point.z) * VISTA_SPREAD &&
      VISTA_EYE.y - point.y < (VISTA_EYE.z - point.z) * VISTA_DIP &&
      Math.hypot(point.x, point.z) < (point.y < VALLEYS.below ? VALLEYS.lostAt : FAR_REACH),
  );
}

/** From above, the last of the land is lost in the mist. */
function isSeenFromAbove(corners: Corner[], normal: Vector3): boolean {
  return isWithin(corners, NEAR_REACH * (normal.y > 0 ? 1.1 : 0.9));
}

/** In the vista, or round the hollow while the plateau rises. */
function isSeenFromBoard(corners: Corner[], normal: Vector3): boolean {
  return isWithin(corners, HOLLOW_REACH) || isInVista(corners, normal);
}

function isWithin(corners: Corner[], reach: number): boolean {
  return corners.some(({ point: { x, z } }) => Math.hypot(x, z) < reach);
}

/** The world round the origin, in its own coordinates, with at most one plateau cut out of it. */
export class Land extends Group {
  readonly #world: World;
  #meshing: Meshing;
  readonly #material: Material;
  readonly #near = new Map<Chunk, { mesh: Mesh; inVista: number }>();
  readonly #isPanorama: boolean;
  readonly #withdrawals: (() => void)[] = [];
  #far: Mesh | null = null;
  #unbuilt = 0;
  #carving: Carving | null = null;
  /** Counts the meshes that it has made. */
  revision = 0;

  /** The title's panorama is seen from all sides. That is much to mesh, so it is built a little at a time. */
  constructor(seed: string, biome: Biome, shading: Shading, material: Material, isPanorama: boolean) {
    super();
    this.#world = createWorld(seed, biome);
    this.#meshing = isPanorama
      ? { shading }
      : { shading, isSeen: isSeenFromBoard, isExtra: (...quad) => !isInVista(...quad) };
    this.#material = material;
    this.#isPanorama = isPanorama;
    this.#addFarDistance();
  }

  /** A board's vista has the far distance and only a part of the near land. The view from above has all of that, and no more. */
  showFor(lifted: number): void {
    if (this.#isPanorama) return;
    if (this.#far) this.#far.visible = lifted > 0;
    for (const { mesh, inVista } of this.#near.values()) {
      mesh.geometry.setDrawRange(0, lifted < 1 ? Infinity : inVista);
      mesh.visible = lifted < 1 || inVista > 0;
    }
  }

  get isBuilt(): boolean {
    return this.#unbuilt === 0;
  }

  stopBuilding(): void {
    for (const withdraw of this.#withdrawals.splice(0)) withdraw();
  }

  /** Puts the last plateau back and cuts this one. Only the chunks that this changes are meshed again. */
  carve(plateau: Plateau): Carving {
    const before = this.#carving;
    if (before) removePlateau(this.#world, before);
    this.#carving = carvePlateau(this.#world, plateau, { x: 0, z: 0 }, SITE_RADIUS);
    const stale = new Set([...(before?.changed ?? []), ...this.#carving.changed]);
    for (const { row, column } of GRID) {
      this.#build(() => {
        const chunk = chunkAt(this.#world, column * CHUNK_SIZE, row * CHUNK_SIZE);
        if (stale.has(chunk) || !this.#near.has(chunk)) this.#rebuild(chunk);
      });
    }
    return this.#carving;
  }

  /** Lays a patch of each site's biome round its `middle`, with the hollow that its plateau has left. From then on it is meshed to be seen from above. */
  addSites(sites: { biome: Biome; plateau: Plateau; middle: Tile }[], radius: number): void {
    for (const { biome, plateau, middle } of sites) {
      layPatch(this.#world, biome, { x: middle.x, z: middle.z - PATCH_SETBACK }, radius);
      carvePlateau(this.#world, plateau, middle, 0);
    }
    this.#meshing = { ...this.#meshing, isSeen: isSeenFromAbove };
    for (const chunk of this.#near.keys()) this.#rebuild(chunk);
  }

  #addFarDistance(): void {
    const surface = new Surface();
    const meshing: Meshing = this.#isPanorama ? { shading: 'flat' } : { shading: 'flat', isSeen: isInVista };
    const { step, corners } = this.#isPanorama
      ? FAR_RING
      : farNorth(this.#meshing.shading === 'flat' ? 5 : 4);
    for (const { x, z } of corners)
      this.#build(() =>
        addChunk(surface, generateChunk(this.#world.terrain, x, z, step), meshing, () => AIR),
      );
    this.#build(() => (this.#far = this.#addMesh(surface)));
  }

  #build(step: () => void): void {
    if (!this.#isPanorama) return step();
    this.#unbuilt++;
    const withdraw = doInTurn(() => {
      step();
      this.#unbuilt--;
    });
    this.#withdrawals.push(withdraw);
  }

  #rebuild(chunk: Chunk): void {
    this.#near.get(chunk)?.mesh.removeFromParent().geometry.dispose();
    // Walls at the outer edge close the seam with the far distance.
    const isNear = (value: number) => value >= -NEAR_REACH && value < NEAR_REACH;
    const beyond = (x: number, y: number, z: number) =>
      isNear(x) && isNear(z) ? voxelAt(this.#world, x, y, z) : AIR;
    const surface = new Surface();
    addChunk(surface, chunk, this.#meshing, beyond);
    this.#near.set(chunk, { mesh: this.#addMesh(surface), inVista: surface.mainCount });
  }

  #addMesh(surface: Surface): Mesh {
    const mesh = new Mesh(surface.toGeometry(), this.#material);
    // A board's land has a lens of its own, which the camera's frustum knows nothing of.
    mesh.frustumCulled = this.#isPanorama;
    mesh.renderOrder = DRAW_ORDER.land;
    this.add(mesh);
    this.revision++;
    return mesh;
  }
}
