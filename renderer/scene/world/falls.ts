import { BufferGeometry, DoubleSide, Float32BufferAttribute, Mesh, ShaderMaterial } from 'three';
import { asShown, NOISE_GLSL, type Atmosphere } from './Atmosphere.ts';
import { OVER_THE_MARKS } from './blending.ts';
import { SPRING } from './cliffs.ts';
import { DRAW_ORDER } from './drawOrder.ts';
import { byEdge, type RimEdge } from './rim.ts';

/** A fall from the side, as far out and as far down in tiles. It starts level, and leaves the lip at the second point. */
const CURVE = [
  [-0.2, 0],
  [0, 0],
  [0.11, 0.06],
  [0.22, 0.3],
  [0.34, 0.9],
  [0.46, 2],
  [0.56, 3.6],
  [0.62, 6],
] as const;
/** Across it, with how far it bulges, so that it has a body from the side too. */
const ACROSS = [
  [-1, 0.55],
  [-0.55, 1],
  [0.55, 1],
  [1, 0.55],
] as const;
const FLAT = [
  [-1, 1],
  [1, 1],
] as const;
/** Where each kind leaves its edge, and its size. One from terrain lies over that tile's flat details and under the overlays. */
const FORMS = {
  terrain: { top: 0.011, lip: 0, halfWidth: 0.5, scale: 1 },
  spring: { top: -SPRING.drop, lip: SPRING.out, halfWidth: 0.3, scale: 1 },
  pit: { top: 0.011, lip: 0, halfWidth: 0.46, scale: 0.2 },
};

/** The water, sand, ice or lava that goes over a plateau's edges, in one draw. */
export function createFalls(edges: RimEdge[], atmosphere: Atmosphere): Mesh {
  const position: number[] = [];
  const flow: number[] = [];
  const deep: number[] = [];
  const foam: number[] = [];
  const indices: number[] = [];
  for (const edge of edges) {
    if (!edge.fall) continue;
    const { liquid, from } = edge.fall;
    const { top, lip, halfWidth, scale } = FORMS[from];
    const across = from === 'pit' ? FLAT : ACROSS;
    CURVE.forEach(([out, down], row) => {
      across.forEach(([side, bulge], column) => {
        const [corner, above] = [position.length / 3, position.length / 3 - across.length];
        if (row > 0 && column > 0) indices.push(above - 1, corner - 1, corner, above - 1, corner, above);
        const along = side * halfWidth * (1 + down * scale * 0.05);
        position.push(
          ...byEdge(edge, along, top - down * scale, row === 0 ? out : lip + out * bulge * scale),
        );
        flow.push(side, down + out, edge.tile.x + edge.tile.z * 7 + side * halfWidth);
        deep.push(...asShown(liquid.deep), Number(liquid.shines));
        foam.push(...asShown(liquid.foam), liquid.speed);
      });
    });
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(position, 3))
    .setAttribute('flow', new Float32BufferAttribute(flow, 3))
    .setAttribute('deep', new Float32BufferAttribute(deep, 4))
    .setAttribute('foam', new Float32BufferAttribute(foam, 4))
    .setIndex(indices);
  const material = new ShaderMaterial({
    ...OVER_THE_MARKS,
    side: DoubleSide,
    forceSinglePass: true,
    uniforms: atmosphere.uniforms,
    vertexShader: /* glsl */ `
      attribute vec3 flow; // from side to side, the way it has come, and its place along the rim
      attribute vec4 deep; // and 1 if it shines
      attribute vec4 foam; // and its speed
      uniform vec3 boardLight;
      uniform float seconds;
      varying vec3 dark, pale;
      varying vec4 spot;
      void main() {
        vec3 light = mix(sqrt(boardLight), vec3(1.0), deep.a);
        dark = deep.rgb * light;
        pale = foam.rgb * light;
        spot = vec4(flow, mod(seconds * foam.a, 500.0));
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }
    `,
    fragmentShader: /* glsl */ `
      varying vec3 dark, pale;
      varying vec4 spot;
      ${NOISE_GLSL}
      void main() {
        float fallen = spot.y, strand = floor(spot.z * 13.0) + 50.0;
        float streak = noiseAt(vec2(strand, sqrt(fallen + 0.3) * 3.2 - spot.w + 600.0 + hashOf(vec2(strand, 1.0))));
        float lip = 1.0 - smoothstep(0.0, 0.3, abs(fallen - 0.14));
        float white = smoothstep(0.5, 0.62, streak + lip * 0.62 + fallen * 0.04 - 0.14) * (0.55 + 0.35 * lip) + fallen * 0.06;
        // Strand by strand it breaks up into spray, the outer ones first.
        float left = 1.0 - smoothstep(1.4, 6.4, fallen + (abs(spot.x) + 0.6 - streak) * min(fallen, 1.8));
        gl_FragColor = vec4(mix(dark * (1.0 - 0.16 * smoothstep(0.1, 0.5, fallen)), pale, min(white, 1.0)), left * smoothstep(-0.2, -0.04, fallen) * (1.0 - smoothstep(5.0, 6.5, fallen)));
      }
    `,
  });
  return Object.assign(new Mesh(geometry, material), { renderOrder: DRAW_ORDER.falls });
}
