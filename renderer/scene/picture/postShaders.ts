/** They work on colours as they are shown. A pixel's alpha says what it is: see `MARK_GLSL`. */
import { PLAIN_MARK } from '../../models/marks.ts';

const vertexShader = /* glsl */ `
  varying vec2 vUv;
  void main() {
    vUv = uv;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

/** A tap counts only if it is distant too, so the board never bleeds into the land. */
export const SOFT_DISTANCE_SHADER = {
  uniforms: {},
  vertexShader,
  fragmentShader: /* glsl */ `
    uniform sampler2D frame;
    uniform vec2 blur;
    varying vec2 vUv;
    const int TAPS = 10;
    float distanceOf(vec4 pixel) {
      return max(0.0, 1.0 - pixel.a / ${PLAIN_MARK} - 0.02);
    }
    void main() {
      gl_FragColor = texture2D(frame, vUv);
      float far = distanceOf(gl_FragColor);
      if (far == 0.0) return;
      vec4 sum = vec4(gl_FragColor.rgb, 1.0);
      for (int tap = 0; tap < TAPS; tap++) {
        float angle = float(tap) * 2.4, reach = sqrt((float(tap) + 0.5) / float(TAPS)) * far;
        vec4 other = textureLod(frame, vUv + vec2(cos(angle), sin(angle)) * reach * blur, 0.0);
        sum += vec4(other.rgb, 1.0) * step(far * 0.6, distanceOf(other));
      }
      gl_FragColor.rgb = sum.rgb / sum.a;
    }
  `,
};

/** In place of the bloom's test of brightness alone, which snow and sand would pass. */
export const SHINE_FRAGMENT = /* glsl */ `
  uniform sampler2D tDiffuse;
  varying vec2 vUv;
  void main() {
    vec4 pixel = texture2D(tDiffuse, vUv);
    float shine = smoothstep(0.85, 1.0, pixel.a) * smoothstep(0.7, 1.0, max(pixel.r, max(pixel.g, pixel.b)));
    gl_FragColor = vec4(pixel.rgb * pixel.rgb * shine, 1.0);
  }
`;

export const GRADE_SHADER = {
  uniforms: { tDiffuse: { value: null } },
  vertexShader,
  fragmentShader: /* glsl */ `
    uniform sampler2D tDiffuse;
    uniform vec3 shadows;
    uniform vec3 highlights;
    uniform float saturation;
    varying vec2 vUv;
    void main() {
      vec3 colour = min(texture2D(tDiffuse, vUv).rgb, 1.0);
      colour = mix(colour, smoothstep(0.0, 1.0, colour), 0.2);
      colour = mix(vec3(dot(colour, vec3(0.3, 0.55, 0.15))), colour, saturation);
      colour = mix(shadows, highlights, colour);
      vec2 off = vUv - vec2(0.5, 0.56);
      colour = mix(colour, colour * (0.6 + colour * 0.38), smoothstep(0.12, 0.6, dot(off, off)));
      // Half a level of noise keeps a smooth sky from showing bands.
      float noise = fract(52.983 * fract(dot(gl_FragCoord.xy, vec2(0.06711, 0.00584)))) - 0.5;
      gl_FragColor = vec4(colour + noise / 255.0, 1.0);
    }
  `,
};
