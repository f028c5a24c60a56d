/** The light and the air of a biome at an hour, as uniforms that all the world's materials share. */
import { Color, MathUtils, Vector3 } from 'three';
import { scenery, TIMES_OF_DAY, type BiomeLook } from '../../../assets/scenery.ts';
import { at } from '../../../sim/lookup.ts';
import { isMarked } from '../../models/marks.ts';

/** Black and white become `shadows` and `highlights`. `glow` is the strength of the bloom. */
export interface Grade {
  shadows: Color;
  highlights: Color;
  saturation: number;
  glow: number;
}

const GLOW = { day: 0.13, night: 0.22 };

/** The world's shaders work on colours as they are shown. */
export function asShown(colour: string): Color {
  return new Color(colour).convertLinearToSRGB();
}

export class Atmosphere {
  readonly uniforms = {
    isMarked,
    seconds: { value: 0 },
    /** The air overhead, at the horizon, and under the plateau. */
    zenith: { value: new Color() },
    horizon: { value: new Color() },
    mist: { value: new Color() },
    /** They multiply the baked colours. The board is never as dark as the land. */
    landLight: { value: new Color() },
    boardLight: { value: new Color() },
    sunAt: { value: new Vector3() },
    sunColour: { value: new Color() },
    /** How far the stars and the lamps have come out. */
    night: { value: 0 },
  };
  readonly grade: Grade;
  /** Toward the light that casts the shadows on the board. */
  readonly shadowsFrom = new Vector3();
  readonly #look: BiomeLook;

  constructor(look: BiomeLook) {
    const { shadows, highlights, saturation } = look.grade;
    this.#look = look;
    this.grade = { shadows: asShown(shadows), highlights: asShown(highlights), saturation, glow: GLOW.day };
  }

  setHour(hour: number): void {
    const last = TIMES_OF_DAY.findLastIndex((time) => scenery.daylight[time].hour <= hour);
    const index = MathUtils.clamp(last, 0, TIMES_OF_DAY.length - 2);
    const [earlier, later] = [at(TIMES_OF_DAY, index), at(TIMES_OF_DAY, index + 1)];
    const [from, to] = [scenery.daylight[earlier], scenery.daylight[later]];
    const share = MathUtils.smoothstep(hour, from.hour, to.hour);
    const { uniforms } = this;
    const { air } = this.#look;

    for (const name of ['zenith', 'horizon', 'mist'] as const)
      uniforms[name].value.lerpColors(asShown(air[earlier][name]), asShown(air[later][name]), share);
    for (const name of ['landLight', 'boardLight', 'sunColour'] as const)
      uniforms[name].value.lerpColors(asShown(from[name]), asShown(to[name]), share);
    const direction = (name: 'sunAt' | 'shadowsFrom') =>
      new Vector3(...from[name]).lerp(new Vector3(...to[name]), share).normalize();
    uniforms.sunAt.value.copy(direction('sunAt'));
    this.shadowsFrom.copy(direction('shadowsFrom'));
    uniforms.night.value = MathUtils.lerp(from.night, to.night, share);
    this.grade.glow = MathUtils.lerp(GLOW.day, GLOW.night, uniforms.night.value);
  }
}

/** The colour of the air in a direction. The land fades into it and the sky is made of it, so no seam shows. */
export const AIR_GLSL = /* glsl */ `
  uniform vec3 zenith, horizon, mist, sunAt, sunColour;
  vec3 airToward(vec3 way) {
    float level = smoothstep(-0.46, 0.02, way.y);
    vec3 air = mix(mix(mist, horizon, level * level), zenith, smoothstep(-0.02, 0.24, way.y));
    vec3 off = (way - sunAt) * vec3(1.0, 1.7, 1.0);
    return mix(air, sunColour, 0.75 * level / (1.0 + 22.0 * dot(off, off)));
  }
`;

/** Smooth noise from 0 to 1, with features about one unit across. */
export const NOISE_GLSL = /* glsl */ `
  float hashOf(vec2 cell) {
    vec3 mixed = fract(cell.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
  }
  float noiseAt(vec2 point) {
    vec2 cell = floor(point), way = smoothstep(0.0, 1.0, point - cell), next = vec2(1.0, 0.0);
    return mix(mix(hashOf(cell), hashOf(cell + next), way.x), mix(hashOf(cell + next.yx), hashOf(cell + 1.0), way.x), way.y);
  }
`;
