import { Color, Mesh, MeshBasicMaterial, Raycaster, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { BIOMES } from '../../../../content/schema/terms.ts';
import { DETAILS } from '../../../../renderer/scene/world/detail.ts';
import { Landscape } from '../../../../renderer/scene/world/Landscape.ts';
import { SlidingPlatforms } from '../../../../renderer/scene/world/SlidingPlatforms.ts';
import { TITLE_LAYOUT } from '../../../../renderer/scene/world/flyOver.ts';
import { Land } from '../../../../renderer/scene/world/Land.ts';
import { Surface } from '../../../../renderer/scene/world/Surface.ts';
import { meshVolume } from '../../../../renderer/scene/world/voxelMesh.ts';
import { plateauSurface } from '../../../../renderer/scene/world/plateauMesh.ts';
import { createPlateau, withSquare } from '../../../../sim/board/plateau.ts';
import { homeLayoutOf } from '../../../../sim/expedition/fights/fields.ts';
import { ruleset } from '../../../support/ruleset.ts';

const PLATFORMS = [
  { kind: 'bench', x: 1, z: 8, width: 10, depth: 1 },
  { kind: 'pen', x: 12, z: 0, width: 2, depth: 7 },
];

/** Rows of digits give the height of each column. */
function meshOf(rows, shading) {
  const surface = new Surface();
  const volume = {
    size: new Vector3(rows[0].length, 9, rows.length),
    corner: new Vector3(),
    cell: new Vector3(1, 1, 1),
    voxelAt: (x, y, z) => Number(y >= 0 && y < Number(rows[z]?.[x] ?? 0)),
    paintOf: () => ({ colour: new Color(0.5, 0.5, 0.5) }),
  };
  meshVolume(surface, volume, { shading });
  return surface.toGeometry();
}

function geometriesOf(root) {
  const geometries = [];
  root.traverse(({ geometry }) => geometry && geometries.push(geometry));
  return geometries;
}

function landscapeOf(biome, quality) {
  const landscape = new Landscape('moss', biome, DETAILS[quality], false);
  landscape.show({ layout: TITLE_LAYOUT, platforms: PLATFORMS });
  return landscape;
}

describe('meshing voxels', () => {
  it('makes a block of any size five quads', () => {
    expect(meshOf(['3333', '3333', '3333'], 'occluded').index.count).toBe(5 * 6);
  });

  it('darkens the ground at the foot of a wall', () => {
    const redsOnGround = (shading) => {
      const { position, inside, paint } = meshOf(['1112', '1112'], shading).attributes;
      const onGround = [...Array(position.count).keys()].filter(
        (index) => position.getY(index) === 1 && inside.getY(index) < 1,
      );
      const redAt = (x) => paint.getX(onGround.find((index) => Math.round(position.getX(index)) === x));
      return { open: redAt(0), foot: redAt(3) };
    };
    expect(redsOnGround('flat').foot).toBe(redsOnGround('flat').open);
    expect(redsOnGround('occluded').foot).toBeLessThan(redsOnGround('occluded').open);
  });
});

describe('the land', () => {
  it('meshes again only the chunks that a plateau changes', () => {
    const land = new Land('moss', 'desert', 'flat', new MeshBasicMaterial(), false);
    land.carve(TITLE_LAYOUT.plateau);
    const before = geometriesOf(land);
    const { changed } = land.carve(TITLE_LAYOUT.plateau);
    expect(geometriesOf(land), 'nine chunks and the far distance').toHaveLength(10);
    expect(geometriesOf(land).filter((geometry) => !before.includes(geometry))).toHaveLength(changed.length);
    expect(changed).toHaveLength(1);
  });
});

describe('a plateau', () => {
  it('has a floor in a hole, and neither a top nor rock in open air', () => {
    const plateau = createPlateau('ring', ['.....', '.o. .', '.....']);
    const surface = plateauSurface({ plateau, materials: Array(15).fill('grass') }, 'moss', 'meadow', 0);
    const mesh = new Mesh(surface.toGeometry());
    const topAt = (x) =>
      new Raycaster(new Vector3(x, 5, 1.1), new Vector3(0, -1, 0)).intersectObject(mesh)[0]?.point.y;
    expect([topAt(0), topAt(1), topAt(3)]).toEqual([0, expect.closeTo(-1.5), undefined]);
  });
});

describe('a landscape', () => {
  it.each(BIOMES)('in the %s leaves a low frame 35,000 triangles for its units', (biome) => {
    const landscape = landscapeOf(biome, 'low');
    const maps = ruleset.maps.all.filter((map) => map.biome === biome);
    for (const layout of [TITLE_LAYOUT, ...maps.map((map) => homeLayoutOf(map, 0))]) {
      landscape.show({ layout, platforms: PLATFORMS });
      landscape.advance(0, true);
      const geometries = [];
      landscape.traverseVisible(({ geometry }) => geometry && geometries.push(geometry));
      expect(
        geometries.reduce((sum, { index, drawRange }) => sum + Math.min(index.count, drawRange.count) / 3, 0),
        layout.plateau.id,
      ).toBeLessThan(25_000);
      expect(geometries.length).toBeLessThanOrEqual(12);
    }
  });

  it('rises once, however long the scene slept before, and not again for earthworks', () => {
    const landscape = landscapeOf('desert', 'low');
    landscape.advance(600, false);
    expect(landscape.isRising).toBe(true);
    landscape.advance(3, false);
    const plateau = withSquare(TITLE_LAYOUT.plateau, { x: 3, z: 3 }, 'hole');
    landscape.show({ layout: { ...TITLE_LAYOUT, plateau }, platforms: PLATFORMS });
    expect(landscape.isRising).toBe(false);
  });

  it('lets its platforms sink for a battle, and comes to rest', () => {
    const landscape = landscapeOf('desert', 'medium');
    const platforms = landscape.children.find((child) => child instanceof SlidingPlatforms);
    landscape.advance(1, true);
    landscape.show({ layout: TITLE_LAYOUT, platforms: [] });
    landscape.advance(0.1, false);
    expect([landscape.isMoving, platforms.visible, platforms.position.y < 0]).toEqual([true, true, true]);
    for (let frame = 0; frame < 5; frame++) landscape.advance(0.1, false);
    expect([landscape.isMoving, platforms.visible]).toEqual([false, false]);
  });

  it('frees every geometry that it has shown', () => {
    const landscape = landscapeOf('desert', 'high');
    const held = new Set();
    const watch = () =>
      geometriesOf(landscape).forEach((geometry) => {
        held.add(geometry);
        geometry.addEventListener('dispose', () => held.delete(geometry));
      });
    watch();
    landscape.show({ layout: TITLE_LAYOUT, platforms: [] });
    watch();
    landscape.dispose();
    expect(held.size).toBe(0);
  });
});
