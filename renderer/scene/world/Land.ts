import { Group, Mesh, type BufferGeometry, type Material } from 'three';
import type { Biome } from '../../../content/schema/terms.ts';
import type { Plateau } from '../../../sim/board/plateau.ts';
import { carvePlateau, removePlateau, type Carving } from '../../../sim/world/carving.ts';
import { CHUNK_SIZE, generateChunk, type Chunk } from '../../../sim/world/chunk.ts';
import { AIR } from '../../../sim/world/materials.ts';
import { chunkAt, createWorld, voxelAt, type World } from '../../../sim/world/world.ts';
import { meshChunk } from './chunkMesh.ts';
import type { Shading } from './voxelMesh.ts';

/** The fine chunks are three each way. The far distance is a ring of eight, each as wide as all of those. */
const ACROSS = 3;
const GRID = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => ({ row, column })));
const SITE_RADIUS = 8;

export const NEAR_REACH = (ACROSS * CHUNK_SIZE) / 2;
export const FAR_REACH = NEAR_REACH * ACROSS;

/** The world round the origin, in its own coordinates, with at most one plateau cut out of it. */
export class Land extends Group {
  readonly #world: World;
  readonly #shading: Shading;
  readonly #material: Material;
  readonly #near = new Map<Chunk, Mesh>();
  readonly #far = new Group();
  #carving: Carving | null = null;

  constructor(seed: string, biome: Biome, shading: Shading, material: Material) {
    super();
    this.#world = createWorld(seed, biome);
    this.#shading = shading;
    this.#material = material;
    this.add(this.#far);
  }

  /** Puts the last plateau back and cuts this one. Only the chunks that this changes are meshed again. */
  carve(plateau: Plateau): Carving {
    const before = this.#carving;
    if (before) removePlateau(this.#world, before);
    this.#carving = carvePlateau(this.#world, plateau, { x: 0, z: 0 }, SITE_RADIUS);
    const stale = new Set(
      [before, this.#carving].flatMap((carving) => (carving ? this.#facing(carving) : [])),
    );
    for (const { row, column } of GRID) {
      const chunk = chunkAt(this.#world, column * CHUNK_SIZE, row * CHUNK_SIZE);
      if (stale.has(chunk) || !this.#near.has(chunk)) this.#rebuild(chunk);
    }
    return this.#carving;
  }

  showFarDistance(shown: boolean): void {
    this.#far.visible = shown;
    if (!shown || this.#far.children.length > 0) return;
    for (const { row, column } of GRID.filter((place) => place.row !== 0 || place.column !== 0)) {
      const [x, z] = [(column * 2 - 1) * NEAR_REACH, (row * 2 - 1) * NEAR_REACH];
      const chunk = generateChunk(this.#world.terrain, x, z, ACROSS);
      this.#far.add(this.#meshOf(meshChunk(chunk, 'flat', () => AIR)));
    }
  }

  /** The hollowed chunks, and any whose wall the hollow lays bare. */
  #facing({ changed, taken }: Carving): Chunk[] {
    const beside = taken.flatMap(({ x, z }) =>
      [-1, 1].flatMap((side) => [chunkAt(this.#world, x + side, z), chunkAt(this.#world, x, z + side)]),
    );
    return [...changed, ...beside];
  }

  #rebuild(chunk: Chunk): void {
    this.#near.get(chunk)?.removeFromParent().geometry.dispose();
    // Walls at the outer edge close the seam with the far distance.
    const isNear = (value: number) => value >= -NEAR_REACH && value < NEAR_REACH;
    const beyond = (x: number, y: number, z: number) =>
      isNear(x) && isNear(z) ? voxelAt(this.#world, x, y, z) : AIR;
    const mesh = this.#meshOf(meshChunk(chunk, this.#shading, beyond));
    this.#near.set(chunk, mesh);
    this.add(mesh);
  }

  #meshOf(geometry: BufferGeometry): Mesh {
    const mesh = new Mesh(geometry, this.#material);
    // After the plateau, which hides much of it.
    mesh.renderOrder = 1;
    return mesh;
  }
}
