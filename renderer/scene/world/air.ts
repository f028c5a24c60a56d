/** What is in the air: the sky, clouds and drifting motes. */
import {
  BackSide,
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Mesh,
  Points,
  ShaderMaterial,
  SphereGeometry,
  Vector3,
  type Material,
} from 'three';
import type { BiomeLook } from '../../../assets/scenery.ts';
import { below, createStream } from '../../../sim/random.ts';
import { Surface } from './Surface.ts';
import { meshVolume } from './voxelMesh.ts';
import { asShown } from './worldMaterials.ts';

const SKY_RADIUS = 220;

/** The upper half only: under the horizon the background has the same colour. */
export function createSky({ horizon, sky }: BiomeLook): Mesh {
  const geometry = new SphereGeometry(SKY_RADIUS, 16, 8, 0, 2 * Math.PI, 0, Math.PI / 2);
  const material = new ShaderMaterial({
    side: BackSide,
    uniforms: { horizon: { value: asShown(horizon) }, sky: { value: asShown(sky) } },
    vertexShader: /* glsl */ `
      varying float height;
      void main() {
        height = position.y / ${SKY_RADIUS}.0;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      uniform vec3 horizon;
      uniform vec3 sky;
      varying float height;
      void main() {
        gl_FragColor = vec4(mix(horizon, sky, smoothstep(-0.02, 0.2, height)), 1.0);
      }
    `,
  });
  const mesh = new Mesh(geometry, material);
  mesh.renderOrder = 2;
  return mesh;
}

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
  return new Mesh(surface.toGeometry(), material);
}

/** Pollen, dust, snow or embers, adrift in a box round the origin. */
export function createMotes(count: number, colour: string, seconds: { value: number }): Points {
  const stream = createStream(count, 'motes');
  const shares = Array.from({ length: count * 3 }, () => below(stream, 1000) / 1000);
  const material = new ShaderMaterial({
    uniforms: { seconds, colour: { value: asShown(colour) } },
    transparent: true,
    depthWrite: false,
    vertexShader: /* glsl */ `
      uniform float seconds;
      varying float fade;
      void main() {
        vec3 share = fract(position + seconds * vec3(0.008, -0.012, 0.003) * (0.6 + position.z));
        vec3 edge = min(share, 1.0 - share);
        fade = min(1.0, 8.0 * min(edge.x, min(edge.y, edge.z))) * 0.6;
        vec3 point = (share - 0.5) * vec3(30.0, 9.0, 20.0) + sin(seconds * 0.8 + position.yzx * 40.0) * 0.15;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(point, 1.0);
        gl_PointSize = 2.0 + position.x * 2.0;
      }
    `,
    fragmentShader: /* glsl */ `
      uniform vec3 colour;
      varying float fade;
      void main() {
        gl_FragColor = vec4(colour, fade);
      }
    `,
  });
  const motes = new Points(
    new BufferGeometry().setAttribute('position', new Float32BufferAttribute(shares, 3)),
    material,
  );
  motes.frustumCulled = false;
  return motes;
}
