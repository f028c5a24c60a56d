import { Color, GreaterDepth, ShaderMaterial } from 'three';
import { VOXELS_PER_TILE } from '../../content/schema/shapes.ts';
import { isMarked, MARK_GLSL } from './marks.ts';
import { POSE_GLSL } from './poseShader.ts';
import { GRAIN_GLSL, LIGHT_GLSL } from './sunlight.ts';

/** The four-number attributes that make up one instance's pose, in the order that they are written. */
export const POSE_ATTRIBUTES = ['place', 'turning', 'state', 'posture', 'flash', 'marking'] as const;

/** Values of `shownId`. Any other draws that one instance alone, by its id. */
export const NO_IDS = -1;
export const ALL_IDS = 0;

const vertexShader = /* glsl */ `
  attribute vec4 paint;   // colour; then 1 for a glow, or -1 for ink
  attribute vec4 motion;  // swing, beat, kick, turret
  attribute vec4 rotor;   // axis x, axis z, spins, grain
  attribute float sash;   // on a rival, how bright the team's colour is here; 0 keeps the paint
  attribute vec4 place;   // position, scale
  attribute vec4 turning; // heading, aim, gait, stride
  attribute vec4 state;   // recoil, wreck, 1 if afloat + 2 if a rival, phase
  attribute vec4 flash;   // colour, strength
  attribute vec4 marking; // the outline's colour, id
  uniform float seconds;
  uniform float idle;
  uniform float shownId;
  uniform vec3 rivalColour;
  varying vec4 shaded;
  #ifndef PLAIN
    varying vec3 voxel;
  #endif
  ${LIGHT_GLSL}
  ${POSE_GLSL}

  void main() {
    float wreck = state.y, whole = 1.0 - wreck;
    vec3 point = position, facing = normal;
    pose(point, facing, (seconds + state.w) * idle * step(wreck, 0.0), mod(state.z, 2.0));

    float lamp = max(paint.a, 0.0), glow = lamp * whole;
    vec3 coat = state.z > 1.5 && sash > 0.0 ? rivalColour * sash : paint.rgb;
    vec3 colour = mix(coat, vec3(0.05 + 0.32 * dot(coat, vec3(0.33)) * (1.0 - lamp)), wreck);
    colour *= mix(lightOn(facing) * (1.12 - 0.12 * facing.y), vec3(0.9 + 0.2 * facing.y), glow);
    shaded = vec4(mix(colour, flash.rgb, flash.a * step(0.0, paint.a)), glow > 0.5 ? -1.0 : rotor.w);
    if (paint.a < 0.0) shaded = vec4(marking.rgb, 0.0);
    vec4 seen = modelViewMatrix * vec4(place.xyz + point * place.w / ${VOXELS_PER_TILE}.0, 1.0);
    // Ink is set back, so that it draws the model's outline and not every seam.
    vec3 away = isOrthographic ? vec3(0.0, 0.0, -1.0) : normalize(seen.xyz);
    seen.xyz -= away * min(paint.a, 0.0) * clamp(point.y * 0.025, 0.0, 0.16);
    gl_Position = projectionMatrix * seen;

    #ifdef PLAIN
      // Close to sRGB, and much cheaper than converting each pixel.
      shaded.rgb = min(shaded.rgb, 1.0);
      shaded.rgb = 1.14 * sqrt(max(shaded.rgb, 0.0)) - 0.14 * shaded.rgb;
    #else
      voxel = (position - normal * 0.1) * 0.75 + 64.25;
    #endif
    if (shownId != ${NO_IDS}.0) {
      // Red is the id, green marks ink, and blue a silhouette.
      shaded = vec4(marking.a / 255.0, step(paint.a, -0.5), 0.0, 0.0);
      #ifdef SILHOUETTE
        shaded.b = 1.0;
      #endif
      if (shownId != ${ALL_IDS}.0 && shownId != marking.a) gl_Position = vec4(0.0);
    }
  }
`;

const fragmentShader = /* glsl */ `
  uniform float opacity;
  varying vec4 shaded; // colour; then its grain, or -1 where it shines

  #ifdef PLAIN
    void main() {
      gl_FragColor = vec4(shaded.rgb, opacity);
    }
  #else
    varying vec3 voxel;
    ${GRAIN_GLSL}
    ${MARK_GLSL}
    void main() {
      float alpha = opacity < 1.0 ? opacity : markOf(step(shaded.a, -0.5), 0.0);
      gl_FragColor = vec4(shaded.rgb * (1.0 + grainAt(voxel) * max(shaded.a, 0.0)), alpha);
      #include <colorspace_fragment>
    }
  #endif
`;

const GHOST_OPACITY = 0.7;

/** Models light themselves at their vertices, which costs little where WebGL runs in software. */
export function createModelMaterials() {
  const shared = {
    seconds: { value: 0 },
    idle: { value: 0 },
    rivalColour: { value: new Color() },
    shownId: { value: NO_IDS },
    isMarked,
  };
  const withOpacity = (value: number) =>
    new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: { ...shared, opacity: { value } },
      transparent: value < 1,
    });
  return {
    shared,
    solid: withOpacity(1),
    ghost: withOpacity(GHOST_OPACITY),
    /** It is drawn just before its model, and only where something else is nearer, so that the model is seen whole. */
    silhouette: Object.assign(withOpacity(1), {
      defines: { SILHOUETTE: '' },
      depthFunc: GreaterDepth,
      depthWrite: false,
    }),
    shadow: new ShaderMaterial({
      vertexShader,
      fragmentShader: 'void main() { gl_FragColor = vec4(1.0); }',
      uniforms: shared,
    }),
  };
}
