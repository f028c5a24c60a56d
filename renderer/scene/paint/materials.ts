/** The three materials of the brush. They write sRGB as it is given, and need no lights. */
import { DoubleSide, ShaderMaterial } from 'three';
import { isMarked, MARK_GLSL } from '../../models/marks.ts';
import { OVER_THE_MARKS } from '../world/blending.ts';

/** In the order of the branches in the stamps' shader. */
export const SHAPES = {
  disc: 0,
  ring: 1,
  square: 2,
  hexagon: 3,
  chevron: 4,
  dash: 5,
  corners: 6,
  arrow: 7,
  plate: 8,
  hazard: 9,
} as const;
export type Shape = keyof typeof SHAPES;

export const ATTRIBUTES = ['place', 'form', 'paint'];
const INSTANCE = ATTRIBUTES.map((name) => `attribute vec4 ${name};`).join('\n');

/**
 * Flat on the ground. place: centre and radius; form: shape and heading. A software renderer runs every branch for every
 * pixel, so the two shapes that are drawn large have a material each, and a ring's geometry leaves out its middle.
 */
export function stampMaterial(only?: 'ring' | 'hazard'): ShaderMaterial {
  return new ShaderMaterial({
    ...OVER_THE_MARKS,
    vertexShader: /* glsl */ `
      ${INSTANCE}
      varying vec2 spot;
      flat varying vec4 colour;
      flat varying vec2 outline;
      const float HALO = 0.1;
      void main() {
        spot = position.xy * (place.w + HALO);
        // The corners of a ring's band are 1 or 2 from its middle, and its edges must clear the halo.
        if (${only === 'ring'}) spot = length(position.xy) < 1.5 ? position.xy * max(place.w - HALO, 0.0) : spot * 0.505;
        colour = paint;
        outline = vec2(form.x, place.w);
        vec2 ahead = vec2(cos(form.y), sin(form.y));
        vec2 turned = ahead * spot.x + vec2(-ahead.y, ahead.x) * spot.y;
        gl_Position = projectionMatrix * viewMatrix * vec4(place.xyz + vec3(turned.x, 0.0, -turned.y), 1.0);
      }`,
    fragmentShader: /* glsl */ `
      varying vec2 spot;
      flat varying vec4 colour;
      flat varying vec2 outline;
      void main() {
        int shape = ${only ? SHAPES[only] : 'int(outline.x + 0.5)'};
        float radius = outline.y;
        vec2 folded = abs(spot);
        float blur = length(fwidth(spot)) * 0.6;
        if (shape == ${SHAPES.disc}) {
          gl_FragColor = vec4(colour.rgb, colour.a * (1.0 - smoothstep(radius * 0.55, radius, length(spot))));
          return;
        }
        if (shape == ${SHAPES.chevron} || shape == ${SHAPES.dash}) {
          float along = abs(spot.x + folded.y * 0.8 - radius * 0.4) - radius * 0.4;
          float edge = max(along * 0.78, folded.y - radius);
          if (shape == ${SHAPES.dash}) edge = length(vec2(max(folded.x - radius * 0.7, 0.0), folded.y)) - radius * 0.3;
          vec3 rimmed = mix(colour.rgb, vec3(1.0), smoothstep(-blur, blur, edge) * 0.85);
          gl_FragColor = vec4(rimmed, colour.a * (1.0 - smoothstep(0.018 - blur, 0.018 + blur, edge)));
          return;
        }
        if (shape == ${SHAPES.arrow}) {
          float edge = max(spot.x * 0.5 + folded.y * 0.866, -spot.x) - radius * 0.5;
          vec3 inked = mix(colour.rgb, vec3(0.04, 0.06, 0.08), smoothstep(-blur, blur, edge));
          gl_FragColor = vec4(inked, colour.a * (1.0 - smoothstep(0.04 - blur, 0.04 + blur, edge)));
          return;
        }
        float edge = length(spot) - radius;
        if (${only === 'hazard'}) {
          float stripe = step(0.72, fract(atan(spot.y, spot.x) / 6.2832 * floor(radius * 16.0) + edge * 4.0));
          float band = abs(edge) - 0.048;
          vec3 striped = mix(colour.rgb, vec3(0.11, 0.07, 0.0), max(stripe, smoothstep(-blur, blur, band)));
          float cover = 1.0 - smoothstep(0.025 - blur, 0.025 + blur, band);
          gl_FragColor = vec4(band < 0.025 || edge > 0.0 ? striped : colour.rgb, colour.a * max(cover, 0.18 * step(edge, 0.0)));
          return;
        }
        if (shape == ${SHAPES.hexagon}) edge = max(folded.x * 0.866 + folded.y * 0.5, folded.y) - radius * 0.866;
        else if (shape != ${SHAPES.ring}) edge = length(max(folded - radius + 0.07, 0.0)) - 0.07;
        if (shape == ${SHAPES.plate}) {
          vec3 shaded = colour.rgb * (0.6 + 0.95 * length(spot));
          vec3 rimmed = mix(shaded, mix(colour.rgb, vec3(1.0), 0.5), smoothstep(-0.005 - blur, -0.005 + blur, edge));
          gl_FragColor = vec4(rimmed, colour.a * (1.0 - smoothstep(0.03 - blur, 0.03 + blur, edge)));
          return;
        }
        float line = 1.0 - smoothstep(0.03 - blur, 0.03 + blur, abs(edge));
        float glow = 0.4 * (1.0 - smoothstep(0.0, 0.1, abs(edge)));
        float fill = shape == ${SHAPES.square} || shape == ${SHAPES.hexagon} ? 0.38 * step(edge, 0.0) : 0.0;
        float alpha = max(line, max(glow, fill));
        if (shape == ${SHAPES.corners}) alpha *= step(radius * 0.45, min(folded.x, folded.y));
        gl_FragColor = vec4(colour.rgb + line * 0.08, colour.a * alpha);
      }`,
  });
}

/** A capsule that faces the camera. place: one end and the radius; form: the other end, and how white its core is, or below 0 a flash's seed. */
export function streakMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    depthTest: false,
    side: DoubleSide,
    forceSinglePass: true,
    vertexShader: /* glsl */ `
      ${INSTANCE}
      varying vec2 spot;
      flat varying vec4 colour;
      flat varying vec2 capsule;
      void main() {
        vec3 tail = (viewMatrix * vec4(place.xyz, 1.0)).xyz;
        vec3 head = (viewMatrix * vec4(form.xyz, 1.0)).xyz;
        vec2 way = (head.xy / head.z - tail.xy / tail.z) * tail.z;
        if (isOrthographic) way = head.xy - tail.xy;
        float span = length(way);
        vec2 ahead = span > 0.0001 ? way / span : vec2(1.0, 0.0);
        vec3 corner = position.x < 0.0 ? tail : head;
        corner.xy += (ahead * position.x + vec2(-ahead.y, ahead.x) * position.y) * place.w;
        capsule = vec2(span / place.w / 2.0, form.w);
        spot = vec2(position.x * (capsule.x + 1.0), position.y);
        colour = paint;
        gl_Position = projectionMatrix * vec4(corner, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      varying vec2 spot;
      flat varying vec4 colour;
      flat varying vec2 capsule;
      void main() {
        float off = length(vec2(max(abs(spot.x) - capsule.x, 0.0), spot.y));
        if (capsule.y < 0.0) {
          float turn = fract(atan(spot.y, spot.x) / 6.2832 + capsule.y * 0.37) * 8.0;
          float spike = 0.25 + 0.3 * fract(sin(floor(turn) * 7.3 + capsule.y) * 91.7);
          off /= 0.45 + spike * (1.0 - abs(fract(turn) * 2.0 - 1.0));
          vec3 hot = mix(mix(vec3(1.0), colour.rgb, 0.45 * step(0.36, off)), colour.rgb, step(0.64, off));
          gl_FragColor = vec4(hot, colour.a * (1.0 - smoothstep(0.92, 1.0, off)));
          return;
        }
        float core = capsule.y * (1.0 - smoothstep(0.1, 0.5, off));
        // A darker edge keeps a hot line apart from sunlit ground.
        vec3 edged = colour.rgb * mix(vec3(1.0), colour.rgb * 0.7, capsule.y * smoothstep(0.4, 0.75, off) * step(0.01, capsule.x));
        gl_FragColor = vec4(mix(edged, vec3(1.0), core), colour.a * (1.0 - smoothstep(0.45 + capsule.y * 0.3, 1.0, off)));
      }`,
  });
}

/** A tumbling voxel. place: centre and edge; form: two angles. Its alpha is how much it glows. */
export function chipMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { isMarked },
    vertexShader: /* glsl */ `
      ${INSTANCE}
      ${MARK_GLSL}
      flat varying vec4 colour;
      vec3 tumble(vec3 point) {
        point.xy = mat2(cos(form.x), sin(form.x), -sin(form.x), cos(form.x)) * point.xy;
        point.xz = mat2(cos(form.y), sin(form.y), -sin(form.y), cos(form.y)) * point.xz;
        return point;
      }
      void main() {
        float light = 0.78 + 0.3 * dot(tumble(normal), vec3(-0.4, 0.85, 0.35));
        colour = vec4(paint.rgb * mix(light, 1.05, paint.a), markOf(paint.a, 0.0));
        gl_Position = projectionMatrix * viewMatrix * vec4(place.xyz + tumble(position) * place.w, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      flat varying vec4 colour;
      void main() {
        gl_FragColor = colour;
      }`,
  });
}
