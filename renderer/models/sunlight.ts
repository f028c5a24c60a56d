/** One warm key light and one cool fill for models, portraits and the world. Colours are linear. */
import { Color, Vector3 } from 'three';

/** Toward the sun, which stands high in the south-west. */
export const SUN = new Vector3(-0.5, 0.8, 0.42).normalize();

const KEY = new Color(0.78, 0.66, 0.46);
const FILL = new Color(0.3, 0.35, 0.48);
const SKY = new Color(0.13, 0.14, 0.14);

export function lightOn(normal: Vector3, out: Color, sunShare = 1): Color {
  const key = Math.max(0, normal.dot(SUN)) * sunShare;
  return out.setRGB(
    FILL.r + SKY.r * normal.y + KEY.r * key,
    FILL.g + SKY.g * normal.y + KEY.g * key,
    FILL.b + SKY.b * normal.y + KEY.b * key,
  );
}

const vec3 = (value: Iterable<number>) => `vec3(${[...value].map((part) => part.toFixed(4)).join(', ')})`;

export const LIGHT_GLSL = /* glsl */ `
  vec3 lightOn(vec3 normal) {
    return ${vec3(FILL)} + ${vec3(SKY)} * normal.y + ${vec3(KEY)} * max(0.0, dot(normal, ${vec3(SUN)}));
  }
`;

/** From -0.5 to 0.5, the same all over one voxel: it shows the voxels of a flat face without any triangles. */
export const GRAIN_GLSL = /* glsl */ `
  float grainAt(vec3 voxel) {
    vec3 mixed = fract(floor(voxel) * vec3(0.1031, 0.1130, 0.0973));
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z) - 0.5;
  }
`;
