import { Color, Mesh, Vector3, type Material } from 'three';
import { below, createStream } from '../../../sim/random.ts';
import { DRAW_ORDER } from './drawOrder.ts';
import { Surface } from './Surface.ts';
import { meshVolume } from './voxelMesh.ts';

const CLOUDS = 9;
const CLOUD_CELLS = new Vector3(16, 3, 8);
const CLOUD_CELL = new Vector3(1.3, 0.9, 1.3);
const CLOUD_LEVEL = 19;
const CLOUD_PAINT = { colour: new Color(1.3, 1.3, 1.3) };

/** A loose ring round the origin, in the land's own measures. Each cloud is three domes that run together. */
export function createClouds(seed: string, material: Material): Mesh {
  const surface = new Surface();
  const stream = createStream(seed, 'clouds');
  const between = (least: number, most: number) => least + (below(stream, 100) / 100) * (most - least);
  for (let index = 0; index < CLOUDS; index++) {
    const domes = [4.5, 8, 11.5].map((x) => ({
      x,
      z: between(2.8, 4.6),
      radius: between(1.7, x === 8 ? 3.6 : 2.8),
    }));
    const voxelAt = (x: number, y: number, z: number) =>
      Number(
        y >= 0 && domes.some((dome) => Math.hypot((x - dome.x) * 0.75, y * 1.35, z - dome.z) < dome.radius),
      );
    const bearing = ((index + between(0, 0.5)) / CLOUDS) * 2 * Math.PI;
    const corner = new Vector3()
      .setFromCylindricalCoords(between(26, 50), bearing, CLOUD_LEVEL + between(0, 4))
      .addScaledVector(CLOUD_CELLS, -CLOUD_CELL.x / 2);
    meshVolume(
      surface,
      { size: CLOUD_CELLS, cell: CLOUD_CELL, corner, voxelAt, paintOf: () => CLOUD_PAINT },
      { shading: 'flat' },
    );
  }
  return Object.assign(new Mesh(surface.toGeometry(), material), {
    frustumCulled: false,
    renderOrder: DRAW_ORDER.land,
  });
}
