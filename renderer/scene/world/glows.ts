import { BufferGeometry, Color, Float32BufferAttribute, Mesh, OneFactor, ShaderMaterial } from 'three';
import { addFan } from '../../models/modelGeometry.ts';
import type { Atmosphere } from './Atmosphere.ts';
import { OVER_THE_MARKS } from './blending.ts';
import { DRAW_ORDER } from './drawOrder.ts';

/** A soft ellipse of light: a `pool` lies on the ground, a `halo` faces the camera, and a `shaft` stands upright. A `shade` is a soft square on the ground. */
export interface Glow {
  form: (typeof FORMS)[number];
  x: number;
  y: number;
  z: number;
  radius: number;
  /** Half a shaft's height, or half a shade's depth. */
  length?: number;
  colour: string;
  strength: number;
}

const FORMS = ['shade', 'pool', 'halo', 'shaft'] as const;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

export function createGlows(glows: Glow[], atmosphere: Atmosphere): Mesh {
  const indices: number[] = [];
  glows.forEach((_, index) => addFan(indices, index * CORNERS.length, CORNERS.length));
  const geometry = new BufferGeometry().setIndex(indices);
  const attribute = (name: string, size: number, of: (glow: Glow, corner: readonly number[]) => number[]) => {
    const values = glows.flatMap((glow) => CORNERS.flatMap((corner) => of(glow, corner)));
    geometry.setAttribute(name, new Float32BufferAttribute(values, size));
  };
  attribute('position', 3, ({ x, y, z }) => [x, y, z]);
  attribute('corner', 2, (_, corner) => [...corner]);
  attribute('extent', 3, ({ radius, length = radius, form }) => [radius, length, FORMS.indexOf(form) - 1]);
  attribute('light', 4, ({ colour, strength }) => [...new Color(colour).convertLinearToSRGB(), strength]);
  const material = new ShaderMaterial({
    ...OVER_THE_MARKS,
    blendSrc: OneFactor,
    uniforms: atmosphere.uniforms,
    vertexShader: /* glsl */ `
      attribute vec2 corner;
      attribute vec3 extent;
      attribute vec4 light;
      uniform float seconds, night;
      varying vec3 offset;
      varying vec4 shown;
      void main() {
        offset = vec3(corner, extent.z < -0.5);
        // A pool tints the bright ground. Light in the air mostly adds to what is behind it.
        shown = vec4(light.rgb, extent.z < 0.5 ? 1.0 : 0.45) * light.a;
        shown *= mix((0.9 + 0.1 * sin(seconds * 2.4 + position.z)) * (0.7 + 0.4 * night), 1.0, offset.z);
        vec2 span = corner * extent.xy;
        vec3 inWorld = extent.z < 0.5 ? vec3(span.x, 0.0, -span.y) : vec3(0.0, span.y * step(1.5, extent.z), 0.0);
        vec4 seen = modelViewMatrix * vec4(position + inWorld, 1.0);
        if (extent.z > 0.5) seen.xyz += vec3(span.x, span.y * step(extent.z, 1.5), 0.4);
        gl_Position = projectionMatrix * seen;
      }
    `,
    fragmentShader: /* glsl */ `
      varying vec3 offset;
      varying vec4 shown;
      void main() {
        float near = max(0.0, 1.0 - mix(length(offset.xy), length(max(abs(offset.xy) - 0.45, 0.0)) / 0.55, offset.z));
        gl_FragColor = shown * near * near * (3.0 - 2.0 * near);
      }
    `,
  });
  const mesh = new Mesh(geometry, material);
  mesh.frustumCulled = false;
  mesh.renderOrder = DRAW_ORDER.glows;
  return mesh;
}
