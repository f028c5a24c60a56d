/** Surfaces hold their colours as they are shown, light included, so these shaders do very little for each pixel. */
import { Color, ShaderMaterial, Vector2 } from 'three';
import { GRAIN_GLSL } from '../../models/sunlight.ts';

export function asShown(colour: string): Color {
  return new Color(colour).convertLinearToSRGB();
}

/** The plateau and all that stands on it. Its cliffs fade a little toward the mist as they go down. */
export function createPlateauMaterial(mist: string): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { mist: { value: asShown(mist) } },
    vertexShader: /* glsl */ `
      attribute vec4 paint;
      attribute vec3 inside;
      uniform vec3 mist;
      varying vec4 shaded;
      varying vec3 voxel;
      varying float isTurf;
      void main() {
        isTurf = float(position.y == 0.0 && inside.y < 0.0);
        float depth = clamp((-position.y - 1.5) * 0.16, 0.0, 0.6);
        shaded = vec4(mix(paint.rgb, mist, depth), (position.y < -0.1 ? 0.1 : position.y > 0.05 ? 0.08 : 0.035) * (1.0 - paint.a));
        voxel = inside * 4.0 + 256.0;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      varying vec4 shaded;
      varying vec3 voxel;
      varying float isTurf;
      ${GRAIN_GLSL}
      void main() {
        // Each tile has a lit edge and a shaded one, so that tiles can be counted.
        vec2 spot = fract(voxel.xz * 0.25 + 0.5) - 0.5;
        vec2 edge = smoothstep(0.45, 0.485, abs(spot)) * sign(spot) * isTurf;
        float bevel = max(max(-edge.x, -edge.y), 0.0) * 0.05 - max(max(edge.x, edge.y), 0.0) * 0.1;
        gl_FragColor = vec4(shaded.rgb * (1.0 + grainAt(voxel) * shaded.a + bevel), 1.0);
      }
    `,
  });
}

/** The land and its clouds: `drain` takes their colour, and they are lost in `mist` between the two `reach`es, or in `haze`. */
export function createLandMaterial(seconds: { value: number }) {
  const uniforms = {
    seconds,
    mist: { value: new Color() },
    drain: { value: 0 },
    haze: { value: 0 },
    reach: { value: new Vector2() },
  };
  const material = new ShaderMaterial({
    uniforms,
    vertexShader: /* glsl */ `
      attribute vec4 paint;
      attribute vec3 inside;
      uniform vec3 mist;
      uniform float drain;
      varying vec4 shaded;
      varying vec3 voxel;
      varying vec3 offset;
      void main() {
        float grey = dot(paint.rgb, vec3(0.3, 0.55, 0.15));
        vec3 drained = mix(paint.rgb * 0.8, mist * (0.48 + grey * 0.72), 0.66);
        shaded = vec4(mix(paint.rgb, drained, drain * (1.0 - 0.55 * paint.a)), step(0.25, paint.a));
        voxel = inside + 256.0;
        // Peaks stand out of the mist.
        offset = vec3(position.xz, 1.0 - clamp(position.y - 8.0, 0.0, 50.0) * 0.012 * (1.0 - drain));
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      uniform vec3 mist;
      uniform vec2 reach;
      uniform float haze;
      uniform float seconds;
      varying vec4 shaded;
      varying vec3 voxel;
      varying vec3 offset;
      ${GRAIN_GLSL}
      void main() {
        float grain = grainAt(voxel);
        // Crests cross the water and the lava voxel by voxel, each a little out of step.
        float swell = abs(fract(dot(floor(voxel.xz), vec2(0.05, 0.13)) + grain * 0.35 - seconds * 0.17) - 0.5);
        vec3 colour = shaded.rgb * (1.0 + grain * 0.055 + shaded.a * (smoothstep(0.3, 0.5, swell) * 0.22 - 0.04));
        float lost = smoothstep(reach.x, reach.y, length(offset.xy)) * offset.z;
        gl_FragColor = vec4(mix(colour, mist, mix(lost, 1.0, haze)), 1.0);
      }
    `,
  });
  return { material, uniforms };
}
