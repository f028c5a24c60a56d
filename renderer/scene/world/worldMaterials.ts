/** Surfaces hold their colours as they are shown, light included, so these shaders do very little for each pixel. */
import { Color, ShaderMaterial, Vector2 } from 'three';
import { GRAIN_GLSL } from '../models/sunlight.ts';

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
      void main() {
        float depth = clamp((-position.y - 1.3) * 0.1, 0.0, 0.5);
        shaded = vec4(mix(paint.rgb, mist, depth), (position.y < -0.1 ? 0.1 : position.y > 0.05 ? 0.08 : 0.035) * (1.0 - paint.a));
        voxel = inside * 4.0 + 256.0;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      varying vec4 shaded;
      varying vec3 voxel;
      ${GRAIN_GLSL}
      void main() {
        gl_FragColor = vec4(shaded.rgb * (1.0 + grainAt(voxel) * shaded.a), 1.0);
      }
    `,
  });
}

/** The land and its clouds: `drain` takes their colour, and they are lost in `mist` between the two `reach`es  from the origin. */
export function createLandMaterial() {
  const uniforms = {
    mist: { value: new Color() },
    drain: { value: 0 },

    reach: { value: new Vector2() },
  };
  const material = new ShaderMaterial({
    uniforms,
    vertexShader: /* glsl */ `
      attribute vec4 paint;
      attribute vec3 inside;
      uniform vec3 mist;
      
      uniform float drain;
      varying vec3 shaded;
      varying vec3 voxel;
      varying vec3 offset;
      void main() {
        float grey = dot(paint.rgb, vec3(0.3, 0.55, 0.15));
        vec3 drained = mix(paint.rgb * 0.66, mist * (0.25 + grey * 1.2), 0.6);
        shaded = mix(paint.rgb, drained, drain * (1.0 - 0.22 * paint.a));
        voxel = inside + 256.0;
        // Peaks stand out of the mist.
        offset = vec3(position.xz, 1.0 - clamp(position.y - 8.0, 0.0, 50.0) * 0.012 * (1.0 - drain));
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      uniform vec3 mist;
      uniform vec2 reach;
      varying vec3 shaded;
      varying vec3 voxel;
      varying vec3 offset;
      ${GRAIN_GLSL}
      void main() {
        vec3 colour = shaded * (1.0 + grainAt(voxel) * 0.055);
        gl_FragColor = vec4(mix(colour, mist, smoothstep(reach.x, reach.y, length(offset.xy)) * offset.z), 1.0);
      }
    `,
  });
  return { material, uniforms };
}
