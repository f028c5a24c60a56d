/** Surfaces hold their colours as they are shown, with the sun baked in, so these shaders only add the hour and the air. */
import { ShaderMaterial, Vector2 } from 'three';
import { MARK_GLSL } from '../../models/marks.ts';
import { GRAIN_GLSL } from '../../models/sunlight.ts';
import { AIR_GLSL, NOISE_GLSL, type Atmosphere } from './Atmosphere.ts';
import type { LandLens } from './LandLens.ts';

/** The plateau and all that stands on it. Its cliffs fade toward the mist, and two `lamps` light it at night. */
export function createPlateauMaterial(atmosphere: Atmosphere) {
  const lamps: [Vector2, Vector2] = [new Vector2(), new Vector2()];
  const material = new ShaderMaterial({
    uniforms: { ...atmosphere.uniforms, lamps: { value: lamps } },
    vertexShader: /* glsl */ `
      attribute vec4 paint;
      attribute vec3 inside;
      uniform vec3 mist, boardLight;
      uniform vec2 lamps[2];
      uniform float night, seconds;
      varying vec4 shaded;
      varying vec3 voxel;
      varying vec2 finish;
      ${NOISE_GLSL}
      void main() {
        float shine = step(0.75, paint.a);
        float cloudShadow = smoothstep(0.4, 0.8, noiseAt(position.xz * 0.22 - seconds * vec2(0.035, 0.012) + 40.0));
        float lamp = 1.0 - smoothstep(0.0, 7.5, min(distance(position.xz, lamps[0]), distance(position.xz, lamps[1])));
        float below = clamp(-position.y * 0.5, 0.0, 1.0);
        vec3 light = boardLight * (1.0 - cloudShadow * vec3(0.075, 0.06, 0.03)) * (1.0 - night * below * 0.25);
        light += vec3(0.34, 0.17, -0.02) * lamp * lamp * night * (1.0 - below);
        vec3 colour = mix(paint.rgb, vec3(dot(paint.rgb, vec3(0.3, 0.55, 0.15))), night * 0.1) * light;
        colour = mix(mix(colour, paint.rgb, shine), mist, clamp((-position.y - 1.5) * 0.19, 0.0, 0.75));
        shaded = vec4(colour, (position.y < -0.1 ? 0.07 : position.y > 0.05 ? 0.06 : 0.028) * (1.0 - shine));
        finish = vec2(position.y == 0.0 && inside.y < 0.0, shine);
        voxel = inside * 4.0 + 256.0;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      varying vec4 shaded;
      varying vec3 voxel;
      varying vec2 finish; // 1 for turf, and 1 for what shines
      ${GRAIN_GLSL}
      ${MARK_GLSL}
      void main() {
        // Each tile has a lit edge and a shaded one, so that tiles can be counted.
        vec2 spot = fract(voxel.xz * 0.25 + 0.5) - 0.5;
        vec2 edge = smoothstep(0.46, 0.49, abs(spot)) * sign(spot) * finish.x;
        float bevel = max(max(-edge.x, -edge.y), 0.0) * 0.04 - max(max(edge.x, edge.y), 0.0) * 0.07;
        gl_FragColor = vec4(shaded.rgb * (1.0 + grainAt(voxel) * shaded.a + bevel), markOf(finish.y, 0.0));
      }
    `,
  });
  return { material, lamps };
}

/**
 * The land and its clouds. Seen from above they are lost in the mist between the two `reach`es from the origin. Under an
 * `open` sky they fade between the two `depths` from the eye, and mist lies in the valleys. `haze` hides them all.
 */
export function createLandMaterial(atmosphere: Atmosphere, lens: LandLens) {
  const uniforms = {
    open: { value: 0 },
    haze: { value: 0 },
    reach: { value: new Vector2() },
    depths: { value: new Vector2() },
  };
  const material = new ShaderMaterial({
    uniforms: { ...atmosphere.uniforms, ...lens.uniforms, ...uniforms },
    vertexShader: /* glsl */ `
      attribute vec4 paint;
      attribute vec3 inside;
      uniform mat4 toLand, toClip;
      uniform vec3 landLight;
      varying vec4 shaded;
      varying vec3 voxel, place;
      void main() {
        vec3 muted = mix(paint.rgb, vec3(dot(paint.rgb, vec3(0.3, 0.55, 0.15))), 0.16);
        shaded = vec4(mix(muted * landLight, paint.rgb, step(0.75, paint.a)), paint.a);
        voxel = inside + 256.0;
        place = (toLand * modelMatrix * vec4(position, 1.0)).xyz;
        gl_Position = toClip * vec4(place, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      uniform vec3 eye;
      uniform vec2 reach, depths;
      uniform float open, haze, seconds;
      varying vec4 shaded;
      varying vec3 voxel, place;
      ${GRAIN_GLSL}
      ${NOISE_GLSL}
      ${AIR_GLSL}
      ${MARK_GLSL}
      void main() {
        float grain = grainAt(voxel), isLiquid = step(0.25, shaded.a), shine = step(0.75, shaded.a);
        // Crests cross the water and the lava voxel by voxel, each a little out of step.
        float swell = abs(fract(dot(floor(voxel.xz), vec2(0.05, 0.13)) + grain * 0.35 - seconds * 0.17) - 0.5);
        vec3 colour = shaded.rgb * (1.0 + grain * 0.04 + isLiquid * (smoothstep(0.3, 0.5, swell) * 0.2 - 0.04));

        float away = distance(place, eye), fromOrigin = length(place.xz);
        float far = clamp((away - depths.x) / (depths.y - depths.x), 0.0, 1.0);
        float low = 1.0 - smoothstep(4.0, 14.0 + far * 26.0, place.y);
        float bank = smoothstep(0.3, 0.85, noiseAt(place.xz * vec2(0.022, 0.05) + vec2(50.0 - seconds * 0.012, 50.0)));
        float clear = (1.0 - far * 0.78) * (1.0 - low * (far * far * 0.9 + bank * (0.3 + far * 0.5)) * (1.0 - 0.5 * shine));
        clear *= 1.0 - smoothstep(130.0, 180.0, fromOrigin) * (0.25 + 0.75 * low);
        float nearby = 0.66 * (1.0 - smoothstep(reach.x, reach.y, fromOrigin)) * (1.0 - 0.3 * bank * low);
        clear = max(0.0, mix(nearby, clear, open)) * (1.0 - haze);

        vec3 air = mix(mist, airToward((place - eye) / away), open);
        gl_FragColor = vec4(mix(air, colour, clear), markOf(0.0, 0.5 + 0.5 * far * open));
      }
    `,
  });
  return { material, uniforms };
}
