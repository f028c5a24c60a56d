import { BackSide, BoxGeometry, Mesh, ShaderMaterial } from 'three';
import type { BiomeLook } from '../../../assets/scenery.ts';
import { MARK_GLSL } from '../../models/marks.ts';
import { AIR_GLSL, NOISE_GLSL, type Atmosphere } from './Atmosphere.ts';
import { DRAW_ORDER } from './drawOrder.ts';
import type { LandLens } from './LandLens.ts';

/** Sun, moon, stars, clouds, far showers and the ranges beyond the land, on a box that is infinitely far away. */
export function createSky(
  look: BiomeLook,
  atmosphere: Atmosphere,
  lens: LandLens,
  open: { value: number },
): Mesh {
  const material = new ShaderMaterial({
    side: BackSide,
    depthWrite: false,
    uniforms: {
      ...atmosphere.uniforms,
      ...lens.uniforms,
      open,
      overcast: { value: look.weather.overcast },
      mesas: { value: look.mesas },
    },
    vertexShader: /* glsl */ `
      uniform mat4 toClip;
      uniform float open;
      varying vec3 toward;
      void main() {
        toward = position;
        vec4 seen = open > 0.0 ? toClip * vec4(position, 0.0) : vec4(position * 2.0, 1.0);
        gl_Position = vec4(seen.xy, seen.w * 0.99999, seen.w);
      }
    `,
    fragmentShader: /* glsl */ `
      uniform float open, overcast, mesas, night, seconds;
      varying vec3 toward;
      ${NOISE_GLSL}
      ${AIR_GLSL}
      ${MARK_GLSL}
      const vec3 MOON_AT = normalize(vec3(0.46, 0.105, -1.0));

      float discOf(vec3 way, vec3 middle, float radius) {
        return 1.0 - smoothstep(radius - 0.001, radius + 0.001, distance(way, middle));
      }

      vec3 withStars(vec3 colour, vec2 spot) {
        vec2 cell = floor(spot * 55.0) + 300.0, off = fract(spot * 55.0) - 0.2 - 0.6 * vec2(hashOf(cell + 7.0), hashOf(cell + 3.0));
        float star = (1.0 - smoothstep(0.02, 0.09, length(off))) * smoothstep(0.6, 1.0, hashOf(cell));
        return colour + star * smoothstep(0.5, 1.0, night) * smoothstep(0.0, 0.08, spot.y);
      }

      vec3 withSunAndMoon(vec3 colour, vec3 way) {
        float moonlight = smoothstep(0.5, 1.0, night);
        vec3 fromMoon = way - MOON_AT;
        colour += vec3(0.2, 0.24, 0.3) * moonlight / (1.0 + 260.0 * dot(fromMoon, fromMoon));
        float moon = discOf(way, MOON_AT, 0.021) * (1.0 - 0.85 * discOf(way, MOON_AT + vec3(0.009, 0.005, 0.004), 0.02));
        colour = mix(colour, vec3(0.98, 0.98, 0.92), moon * moonlight);
        return mix(colour, min(sunColour + 0.3, 1.0), discOf(way, sunAt, 0.028) * (1.0 - moonlight));
      }

      vec3 withClouds(vec3 colour, vec3 way) {
        vec2 deck = way.xz / (max(way.y, 0.0) + 0.16) * vec2(1.1, 2.0) + vec2(90.0 - seconds * 0.012, 90.0);
        float cover = noiseAt(deck) * 0.65 + noiseAt(deck * 2.7) * 0.25 + noiseAt(deck * 7.0) * 0.1 + overcast * 0.3;
        vec3 lit = mix(mix(horizon, sunColour, 0.4) + 0.07, mix(zenith, mist, 0.5), smoothstep(0.68, 1.0, cover) * 0.7);
        return mix(colour, lit, smoothstep(0.62, 0.7, cover) * smoothstep(0.0, 0.07, way.y) * 0.7);
      }

      // Each range is terraced as the land is, and its foot is lost in the air.
      vec3 withRanges(vec3 colour, vec3 air, vec2 spot) {
        vec3 rock = mix(mist, zenith, 0.45) * 0.78;
        for (float range = 0.0; range < 4.0; range++) {
          float along = floor(spot.x * (190.0 - range * 30.0)) / (190.0 - range * 30.0) * (7.5 - range) + 31.0 * (range + 1.0);
          float shape = noiseAt(vec2(along, 5.0)) * 0.72 + noiseAt(vec2(along * 3.1, 9.0)) * 0.28;
          shape = mix(shape, smoothstep(0.46, 0.6, shape) * 0.55 + shape * 0.2, mesas);
          float top = floor((shape * 0.1 - 0.032 - range * 0.034) * 260.0) / 260.0;
          float solid = (0.2 + range * 0.075) * smoothstep(-0.055 - range * 0.038, 0.05 - range * 0.034, spot.y);
          colour = mix(colour, mix(air, rock, solid), step(spot.y, top));
        }
        return colour;
      }

      vec3 withShowers(vec3 colour, vec2 spot) {
        float slanted = spot.x - spot.y * 0.35 + 9.0 - seconds * 0.001;
        float shower = smoothstep(0.55, 0.85, noiseAt(vec2(slanted * 4.0, 2.0))) * (0.6 + 0.4 * noiseAt(vec2(slanted * 70.0, 4.0)));
        return mix(colour, mix(mist, zenith, 0.5), shower * overcast * 0.6 * smoothstep(-0.1, 0.08, spot.y) * (1.0 - smoothstep(0.1, 0.2, spot.y)));
      }

      void main() {
        vec3 way = normalize(toward), air = airToward(way), colour = air;
        vec2 spot = vec2(atan(way.x, -way.z), way.y);
        if (way.y > -0.1) colour = withSunAndMoon(withShowers(withClouds(withStars(colour, spot), way), spot), way);
        if (way.y > -0.2 && way.y < 0.1) colour = withRanges(colour, air, spot);
        // Stars and the sun's edge stay sharp.
        gl_FragColor = vec4(mix(mist, colour, open), markOf(0.0, 0.7 - 0.7 * smoothstep(0.0, 0.06, way.y)));
      }
    `,
  });
  return Object.assign(new Mesh(new BoxGeometry(), material), {
    frustumCulled: false,
    renderOrder: DRAW_ORDER.sky,
  });
}
