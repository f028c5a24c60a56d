/** Both looks draw a quad for each texel of the tile texture: red holds the blobs' bits, green the square, blue the height, alpha how solid a blob is. */
import { ShaderMaterial, type IUniform } from 'three';
import { COLOURS } from '../paint/palette.ts';
import { BLOBS, SQUARES, type OverlayLook } from '../paint/overlayLooks.ts';

function table(name: string, looks: OverlayLook[]): string {
  const colours = looks
    .map(({ colour }) => COLOURS[colour])
    .map((colour) => `vec3(${colour >> 16}, ${(colour >> 8) & 255}, ${colour & 255}) / 255.0`);
  const inks = looks.map(({ fill, rim, hatched }) => `vec3(${fill}, ${rim}, ${hatched ? 1 : 0})`);
  return /* glsl */ `
    const vec3 ${name}_COLOURS[] = vec3[](${colours.join(', ')});
    const vec3 ${name}_INKS[] = vec3[](${inks.join(', ')});`;
}

const TILE_QUAD = /* glsl */ `
  uniform sampler2D tiles;
  uniform vec2 origin;
  varying vec2 spot;
  ivec2 cell() {
    int width = textureSize(tiles, 0).x;
    return ivec2(gl_VertexID / 4 % width, gl_VertexID / 4 / width);
  }
  ivec4 read(int dx, int dz) {
    ivec2 at = clamp(cell() + ivec2(dx, dz), ivec2(0), textureSize(tiles, 0) - 1);
    return ivec4(texelFetch(tiles, at, 0) * 255.0 + 0.5);
  }
  // A tile with nothing to show shrinks to a point, and costs no pixels.
  void place(bool isShown, float lift) {
    spot = isShown ? vec2(position.x, -position.y) : vec2(0.0);
    vec2 ground = origin + vec2(cell()) + spot;
    gl_Position = projectionMatrix * viewMatrix * vec4(ground.x, float(read(0, 0).b) / 255.0 + lift, ground.y, 1.0);
  }`;

/** How far a point of a tile is inside its padded square. */
const SQUARE_DEPTH = /* glsl */ `
  float squareDepth(vec2 spot) {
    return 0.1 - length(max(abs(spot) - 0.32, 0.0));
  }
  const float SQUARE_RIM = 0.04;`;

export function blobMaterial(uniforms: Record<string, IUniform>): ShaderMaterial {
  return new ShaderMaterial({
    uniforms,
    transparent: true,
    depthWrite: false,
    premultipliedAlpha: true,
    vertexShader: /* glsl */ `
      ${TILE_QUAD}
      flat varying int here;
      flat varying int square;
      flat varying float solidity;
      flat varying ivec4 sides;
      flat varying ivec4 corners;
      void main() {
        here = read(0, 0).r;
        square = read(0, 0).g;
        solidity = float(read(0, 0).a) / 255.0;
        sides = ivec4(read(-1, 0).r, read(1, 0).r, read(0, -1).r, read(0, 1).r);
        corners = ivec4(read(-1, -1).r, read(1, -1).r, read(-1, 1).r, read(1, 1).r);
        place(here != 0, 0.022);
      }`,
    fragmentShader: /* glsl */ `
      ${table('BLOB', Object.values(BLOBS))}
      varying vec2 spot;
      flat varying int here;
      flat varying int square;
      flat varying float solidity;
      flat varying ivec4 sides;
      flat varying ivec4 corners;
      ${SQUARE_DEPTH}
      const float ROUNDING = 0.2;
      void main() {
        // Only the three neighbours that touch this quarter of the tile can be near.
        int beside = spot.x < 0.0 ? sides.x : sides.y;
        int across = spot.y < 0.0 ? sides.z : sides.w;
        ivec2 pair = spot.y < 0.0 ? corners.xy : corners.zw;
        int diagonal = spot.x < 0.0 ? pair.x : pair.y;
        vec2 gap = 0.5 - abs(spot);
        float blur = length(fwidth(spot)) * 0.6;
        float gapped = smoothstep(0.09 - blur * 3.0, 0.09 + blur * 3.0, abs(fract((spot.x + spot.y) * 3.0) - 0.5));
        vec4 painted = vec4(0.0);
        for (int layer = 0; here >> layer != 0; layer++) {
          int bit = 1 << layer;
          if ((here & bit) == 0) continue;
          bvec2 ends = bvec2((beside & bit) == 0, (across & bit) == 0);
          float depth = (diagonal & bit) == 0 ? length(gap) : 1.0;
          if (all(ends)) depth = ROUNDING - length(max(ROUNDING - gap, 0.0));
          else if (any(ends)) depth = ends.x ? gap.x : gap.y;
          vec3 ink = BLOB_INKS[layer];
          // An area is a little stronger just inside its rim.
          float fill = (ink.x + 0.22 * (1.0 - smoothstep(0.085, 0.3, depth)) * (1.0 - ink.x)) * (1.0 - gapped * 0.94 * ink.z);
          float alpha = smoothstep(0.03 - blur, 0.03 + blur, depth) * mix(ink.y, fill * solidity, smoothstep(0.085 - blur, 0.085 + blur, depth));
          painted = vec4(BLOB_COLOURS[layer], 1.0) * alpha + painted * (1.0 - alpha);
        }
        // The rim of a square shows through, so that no blob hides what can be clicked.
        float offRim = abs(squareDepth(spot) - SQUARE_RIM * 0.5) - SQUARE_RIM * 0.5;
        gl_FragColor = painted * (square == 0 ? 1.0 : smoothstep(-blur, blur, offRim));
      }`,
  });
}

export function squareMaterial(uniforms: Record<string, IUniform>): ShaderMaterial {
  return new ShaderMaterial({
    uniforms,
    transparent: true,
    depthWrite: false,
    vertexShader: /* glsl */ `
      ${TILE_QUAD}
      ${table('SQUARE', Object.values(SQUARES))}
      flat varying vec3 colour;
      flat varying vec3 ink;
      void main() {
        int square = read(0, 0).g;
        colour = SQUARE_COLOURS[max(square - 1, 0)];
        ink = SQUARE_INKS[max(square - 1, 0)];
        place(square != 0, 0.018);
      }`,
    fragmentShader: /* glsl */ `
      varying vec2 spot;
      flat varying vec3 colour;
      flat varying vec3 ink;
      ${SQUARE_DEPTH}
      void main() {
        float blur = length(fwidth(spot)) * 0.6;
        float depth = squareDepth(spot);
        float alpha = smoothstep(-blur, blur, depth) * mix(ink.y, ink.x, smoothstep(SQUARE_RIM - blur, SQUARE_RIM + blur, depth));
        gl_FragColor = vec4(colour, alpha);
      }`,
  });
}
