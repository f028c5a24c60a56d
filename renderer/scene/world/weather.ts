import { BufferGeometry, Float32BufferAttribute, Mesh, ShaderMaterial, Vector2 } from 'three';
import type { BiomeLook } from '../../../assets/scenery.ts';
import { below, createStream } from '../../../sim/random.ts';
import { addFan } from '../../models/modelGeometry.ts';
import { asShown, type Atmosphere } from './Atmosphere.ts';
import { OVER_THE_MARKS } from './blending.ts';
import { DRAW_ORDER } from './drawOrder.ts';

const CORNERS = [-1, -1, 1, -1, 1, 1, -1, 1];
/** Just in front of the land, and so behind the plateau, which the weather must never hide. */
const DEPTH = 0.99;

/** Rain, sand, snow or embers, adrift across the screen. `share` is how many of the biome's flakes are drawn. */
export function createWeather({ weather }: BiomeLook, share: number, atmosphere: Atmosphere): Mesh {
  const stream = createStream(weather.count, 'weather');
  const flakes = Array.from({ length: Math.round(weather.count * share) }, () =>
    [0, 1, 2].map(() => below(stream, 1000) / 1000),
  );
  const indices: number[] = [];
  flakes.forEach((_, index) => addFan(indices, index * 4, 4));
  const geometry = new BufferGeometry()
    .setAttribute(
      'position',
      new Float32BufferAttribute(
        flakes.flatMap((flake) => [flake, flake, flake, flake].flat()),
        3,
      ),
    )
    .setAttribute(
      'corner',
      new Float32BufferAttribute(
        flakes.flatMap(() => CORNERS),
        2,
      ),
    )
    .setIndex(indices);
  const material = new ShaderMaterial({
    ...OVER_THE_MARKS,
    uniforms: {
      ...atmosphere.uniforms,
      colour: { value: asShown(weather.colour) },
      wind: { value: new Vector2(...weather.wind) },
      size: { value: new Vector2(...weather.size) },
      opacity: { value: weather.opacity },
    },
    vertexShader: /* glsl */ `
      attribute vec2 corner;
      uniform vec2 wind, size;
      uniform float seconds, opacity, night;
      varying vec2 offset;
      varying float strength;
      void main() {
        float near = 0.35 + 0.9 * position.z * position.z;
        // What is round flutters, and a streak flies straight.
        vec2 flutter = sin(seconds * vec2(0.9, 0.6) + position.yx * 60.0) * 0.012 * size.y / size.x;
        vec2 place = fract(position.xy + seconds * wind * near) * 2.2 - 1.1 + flutter;
        vec2 ahead = normalize(wind), span = corner * size * near / 360.0;
        vec2 turned = ahead * span.x + vec2(-ahead.y, ahead.x) * span.y;
        offset = corner;
        strength = opacity * (0.4 + 0.6 * position.z) * (1.0 - 0.3 * night);
        gl_Position = vec4(place + turned * vec2(projectionMatrix[0][0] / projectionMatrix[1][1], 1.0), ${DEPTH}, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      uniform vec3 colour;
      varying vec2 offset;
      varying float strength;
      void main() {
        gl_FragColor = vec4(colour, strength * (1.0 - smoothstep(0.35, 1.0, length(offset))));
      }
    `,
  });
  return Object.assign(new Mesh(geometry, material), {
    frustumCulled: false,
    renderOrder: DRAW_ORDER.weather,
  });
}
