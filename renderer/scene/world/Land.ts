import { Group, Mesh, type BufferGeometry, type Material, type Vector3 } from 'three';
import type { Biome } from '../../../content/schema/terms.ts';
import type { Plateau } from '../../../sim/board/plateau.ts';
import type { Tile } from '../../../sim/board/tile.ts';
import { carvePlateau, removePlateau, type Carving } from '../../../sim/world/carving.ts';
import { CHUNK_SIZE, generateChunk, type Chunk } from '../../../sim/world/chunk.ts';
import { AIR } from '../../../sim/world/materials.ts';
import { layPatch } from '../../../sim/world/patches.ts';
import { chunkAt, createWorld, voxelAt, type World } from '../../../sim/world/world.ts';
import { doInTurn } from '../../slicedTasks.ts';
import { meshChunk } from './chunkMesh.ts';
import type { Corner } from './Surface.ts';
import type { Meshing, Shading } from './voxelMesh.ts';

/** The fine chunks are three each way. The far distance is a ring of eight, each as wide as all of those. */
const ACROSS = 3;
const GRID = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => ({ row, column })));
const SITE_RADIUS = 8;
/** A plateau that floats is seen over the ground to its north. */
const PATCH_SETBACK = 3;

export const NEAR_REACH = (ACROSS * CHUNK_SIZE) / 2;
export const FAR_REACH = NEAR_REACH * ACROSS;

/** Over a board, the camera never looks from the north, and the last of the near land is lost in the mist. */
function isSeenFromBoard(corners: Corner[], normal: Vector3): boolean {
  const reach = NEAR_REACH * (normal.y > 0 ? 1.1 : 0.9);
  return normal.z >= 0 && corners.some(({ point: { x, z } }) => Math.hypot(x, z) < reach);
}

/** The world round the origin, in its own coordinates, with at most one plateau cut out of it. */
export class Land extends Group {
  readonly #world: World;
  readonly #meshing: Meshing;
  readonly #material: Material;
  readonly #near = new Map<Chunk, Mesh>();
  readonly #isVista: boolean;
  readonly #withdrawals: (() => void)[] = [];
  #unbuilt = 0;
  #carving: Carving | null = null;

  /** A vista is seen from all sides, and to the horizon. That is much to mesh, so it is built a little at a time. */
  constructor(seed: string, biome: Biome, shading: Shading, material: Material, isVista: boolean) {
    super();
    this.#world = createWorld(seed, biome);
    this.#meshing = isVista ? { shading } : { shading, isSeen: isSeenFromBoard };
    this.#material = material;
    this.#isVista = isVista;
    if (isVista) this.#addFarDistance();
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

  /** Lays a patch of each site's biome round its `middle`, with the hollow that its plateau has left. It is for good. */
  addSites(sites: { biome: Biome; plateau: Plateau; middle: Tile }[], radius: number): void {
    const stale = new Set(
      sites.flatMap(({ biome, plateau, middle }) => [
        ...layPatch(this.#world, biome, { x: middle.x, z: middle.z - PATCH_SETBACK }, radius),
        ...carvePlateau(this.#world, plateau, middle, 0).changed,
      ]),
    );
    // A patch that ends with a chunk may lay bare the wall of the next.
    const isBeside = (chunk: Chunk) =>
      [...stale].some(({ x, z }) => Math.abs(x - chunk.x) + Math.abs(z - chunk.z) <= CHUNK_SIZE);
    for (const chunk of [...this.#near.keys()].filter(isBeside)) this.#rebuild(chunk);
  }

  #addFarDistance(): void {
    for (const { row, column } of GRID.filter((place) => place.row !== 0 || place.column !== 0)) {
      const [x, z] = [(column * 2 - 1) * NEAR_REACH, (row * 2 - 1) * NEAR_REACH];
      this.#build(() => {
        const chunk = generateChunk(this.#world.terrain, x, z, ACROSS);
        this.#addMesh(meshChunk(chunk, { shading: 'flat' }, () => AIR));
      });
    }
  }

  #build(step: () => void): void {
    if (!this.#isVista) return step();
    this.#unbuilt++;
    const withdraw = doInTurn(() => {
      step();
      this.#unbuilt--;
    });
    this.#withdrawals.push(withdraw);
  }

  #rebuild(chunk: Chunk): void {
    this.#near.get(chunk)?.removeFromParent().geometry.dispose();
    // Walls at the outer edge close the seam with the far distance.
    const isNear = (value: number) => value >= -NEAR_REACH && value < NEAR_REACH;
    const beyond = (x: number, y: number, z: number) =>
      isNear(x) && isNear(z) ? voxelAt(this.#world, x, y, z) : AIR;
    this.#near.set(chunk, this.#addMesh(meshChunk(chunk, this.#meshing, beyond)));
  }

  #addMesh(geometry: BufferGeometry): Mesh {
    const mesh = new Mesh(geometry, this.#material);
    // After the plateau, which hides much of it.
    mesh.renderOrder = 1;
    this.add(mesh);
    return mesh;
  }
}
