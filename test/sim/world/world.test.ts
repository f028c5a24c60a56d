import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BIOMES } from '../../../content/schema/terms.ts';
import { createPlateau, tilesOf } from '../../../sim/board/plateau.ts';
import { carvePlateau, removePlateau } from '../../../sim/world/carving.ts';
import { CHUNK_SIZE, generateChunk } from '../../../sim/world/chunk.ts';
import { AIR, BIOME_RULES, MATERIALS, voxelOf } from '../../../sim/world/materials.ts';
import { layPatch } from '../../../sim/world/patches.ts';
import { TREE_CELL } from '../../../sim/world/trees.ts';
import { columnAt, createTerrain, WORLD_HEIGHT } from '../../../sim/world/terrain.ts';
import { chunkAt, createWorld, voxelAt } from '../../../sim/world/world.ts';

const plain = (width, depth) => createPlateau('plain', Array(depth).fill('.'.repeat(width)));
const same = (a, b) => Buffer.from(a.cells).equals(b.cells);
const isUntouched = (world, chunk) => same(chunk, generateChunk(world.terrain, chunk.x, chunk.z));
const ORIGIN = { x: 0, z: 0 };

describe('the world', () => {
  it('is the same for one seed in whatever order it is explored, and another for another seed', () => {
    const [first, second] = [createWorld('moss', 'meadow'), createWorld('moss', 'meadow')];
    chunkAt(second, -50, 70);
    expect(same(chunkAt(first, 0, 0), chunkAt(second, 0, 0))).toBe(true);
    expect(same(chunkAt(first, 0, 0), chunkAt(createWorld('fern', 'meadow'), 0, 0))).toBe(false);
  });

  it.each(BIOMES)('has the cover, the water and the trees of the %s', (biome) => {
    const world = createWorld('moss', biome);
    const found = new Set(
      [-40, 0, 40].flatMap((x) => [...new Set(chunkAt(world, x, x).cells)]).map((voxel) => MATERIALS[voxel]),
    );
    const { cover, liquid } = BIOME_RULES[biome];
    const tree = { meadow: 'leaves', desert: 'cactus', snow: 'needles', ash: 'basalt' }[biome];
    expect([...found]).toEqual(expect.arrayContaining([cover, liquid, tree]));
  });

  it('shows the same land from afar, to within a terrace', () => {
    const terrain = createTerrain('moss', 'desert');
    const far = generateChunk(terrain, 60, 60, 3);
    for (let x = 0; x < CHUNK_SIZE; x++) {
      const isGround = (voxel, index) =>
        index % (CHUNK_SIZE * CHUNK_SIZE) === x && voxel !== AIR && voxel !== voxelOf('water');
      const height = far.cells.filter(isGround).length;
      expect(Math.abs(height - columnAt(terrain, 60 + x * 3, 60).height)).toBeLessThan(6);
    }
  });
});

it('lays a patch of another biome within its radius only', () => {
  const world = createWorld('moss', 'meadow');
  const [chunk, ...others] = layPatch(world, 'ash', ORIGIN, 12);
  const ashAt = [...chunk.cells.keys()].filter((index) => chunk.cells[index] === voxelOf('basalt'));
  const reachOf = (index) =>
    Math.hypot(chunk.x + (index % CHUNK_SIZE), chunk.z + (Math.floor(index / CHUNK_SIZE) % CHUNK_SIZE));
  expect(others).toEqual([]);
  expect(Math.min(...ashAt.map(reachOf))).toBe(0);
  expect(Math.max(...ashAt.map(reachOf))).toBeLessThan(12 + TREE_CELL);
});

describe('carving a plateau', () => {
  it('keeps to the radius, and takes its materials from the site', () => {
    const world = createWorld('moss', 'meadow');
    const { origin, materials } = carvePlateau(world, plain(11, 7), { x: 100, z: -30 }, 6);
    expect(Math.abs(origin.x + 5 - 100)).toBeLessThanOrEqual(6);
    expect(Math.abs(origin.z + 3 + 30)).toBeLessThanOrEqual(6);
    expect(materials).toEqual(
      tilesOf(plain(11, 7)).map(({ x, z }) => columnAt(world.terrain, origin.x + x, origin.z + z).cover),
    );
  });

  it('leaves a hollow with nothing above it', () => {
    const world = createWorld('moss', 'snow');
    const { origin, plateau } = carvePlateau(world, plain(11, 7), ORIGIN, 8);
    const left = tilesOf(plateau).flatMap(({ x, z }) =>
      Array.from({ length: WORLD_HEIGHT - origin.y + 2 }, (_, up) =>
        voxelAt(world, origin.x + x, origin.y - 2 + up, origin.z + z),
      ),
    );
    expect(new Set(left)).toEqual(new Set([AIR]));
  });

  it('leaves the ground under open air', () => {
    const world = createWorld('moss', 'desert');
    const { origin } = carvePlateau(world, createPlateau('gap', ['.o .']), ORIGIN, 0);
    const hasGround = (x) =>
      voxelAt(world, origin.x + x, columnAt(world.terrain, origin.x + x, origin.z).height - 1, origin.z) !==
      AIR;
    expect([0, 1, 2].map(hasGround)).toEqual([false, false, true]);
  });

  it('changes one chunk in the middle of one, and four at a corner', () => {
    const changedAt = (x, z) =>
      carvePlateau(createWorld('moss', 'desert'), plain(11, 7), { x, z }, 0).changed.length;
    expect([changedAt(0, 0), changedAt(CHUNK_SIZE / 2, CHUNK_SIZE / 2)]).toEqual([1, 4]);
  });

  it('names every chunk that it changes, and removing it gives back the same voxels', () => {
    const place = fc.integer({ min: -90, max: 90 });
    const sites = fc.record({
      seed: fc.string(),
      biome: fc.constantFrom(...BIOMES),
      x: place,
      z: place,
      width: fc.constantFrom(11, 22, 25),
    });
    fc.assert(
      fc.property(sites, ({ seed, biome, x, z, width }) => {
        const world = createWorld(seed, biome);
        const carving = carvePlateau(world, plain(width, 7), { x, z }, 4);
        const hollowed = [...world.chunks.values()].filter((chunk) => !isUntouched(world, chunk));
        expect(hollowed.length).toBeGreaterThan(0);
        expect(hollowed.every((chunk) => carving.changed.includes(chunk))).toBe(true);
        removePlateau(world, carving);
        expect(hollowed.every((chunk) => isUntouched(world, chunk))).toBe(true);
      }),
      { seed: 7, numRuns: 25 },
    );
  });
});
