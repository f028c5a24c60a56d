import {
  BufferGeometry,
  DataTexture,
  Float32BufferAttribute,
  Group,
  Mesh,
  Vector2,
  type ShaderMaterial,
} from 'three';
import { squareAt, type Plateau } from '../../../sim/board/plateau.ts';
import type { Tile } from '../../../sim/board/tile.ts';
import { addFan } from '../../models/modelGeometry.ts';
import { topAt } from '../world/heights.ts';
import { BLOBS, SQUARES, type OverlayPlan } from '../paint/overlayLooks.ts';
import { blobMaterial, squareMaterial } from './shaders.ts';

/** Tiles past the plateau: a border of empty ones, and room for the bench. */
const BORDER = 1;
const SOUTH = 3;
/** Of 255: how much of a blob's inside shows over a hole or an obstacle, which must still be seen for what it is. */
const OFF_GROUND = 60;
const QUAD = [-0.5, -0.5, 0, 0.5, -0.5, 0, 0.5, 0.5, 0, -0.5, 0.5, 0];
const BLOB_ORDER = Object.keys(BLOBS);
const SQUARE_ORDER = Object.keys(SQUARES);

/** All tile overlays, from one small texture and with one draw for each look. It is handed tiles and knows no rules. */
export class TileOverlay extends Group {
  #texels = new Uint8Array(4);
  readonly #tiles = { value: new DataTexture(this.#texels) };
  readonly #uniforms = { tiles: this.#tiles, origin: { value: new Vector2(-BORDER, -BORDER) } };
  readonly #quads = new BufferGeometry();
  readonly #squares = this.#addLook(squareMaterial(this.#uniforms), 2);
  readonly #blobs = this.#addLook(blobMaterial(this.#uniforms), 3);

  show(plateau: Plateau, { blobs, squares }: OverlayPlan): void {
    const [width, depth] = [plateau.width + 2 * BORDER, plateau.depth + BORDER + SOUTH];
    this.#resize(width, depth);
    const texels = this.#texels.fill(0);
    const texelOf = (tile: Tile) => {
      const texel = ((tile.z + BORDER) * width + tile.x + BORDER) * 4;
      texels[texel + 2] = topAt(plateau, tile.x, tile.z) * 255;
      const square = squareAt(plateau, tile.x, tile.z);
      texels[texel + 3] = square === 'hole' || square === 'obstacle' ? OFF_GROUND : 255;
      return texel;
    };
    const texelsOf = (tiles: Tile[]) =>
      tiles.filter(({ x, z }) => squareAt(plateau, x, z) !== 'air').map(texelOf);
    for (const [blob, tiles] of blobs) {
      const bit = 1 << BLOB_ORDER.indexOf(blob);
      for (const texel of texelsOf(tiles)) texels[texel] = (texels[texel] ?? 0) | bit;
    }
    for (const [square, tiles] of squares) {
      for (const texel of texelsOf(tiles)) texels[texel + 1] = SQUARE_ORDER.indexOf(square) + 1;
    }
    this.#tiles.value.needsUpdate = true;
    this.#blobs.visible = blobs.some(([, tiles]) => tiles.length > 0);
    this.#squares.visible = squares.some(([, tiles]) => tiles.length > 0);
  }

  override dispose(): void {
    for (const owned of [this.#tiles.value, this.#quads, this.#blobs.material, this.#squares.material])
      owned.dispose();
  }

  #resize(width: number, depth: number): void {
    if (this.#tiles.value.width === width && this.#tiles.value.height === depth) return;
    this.#tiles.value.dispose();
    this.#texels = new Uint8Array(width * depth * 4);
    this.#tiles.value = new DataTexture(this.#texels, width, depth);
    // Not instanced: a software renderer makes a draw of each instance.
    const [corners, indices]: [number[], number[]] = [[], []];
    for (let cell = 0; cell < width * depth; cell++) {
      corners.push(...QUAD);
      addFan(indices, cell * 4, 4);
    }
    this.#quads.dispose();
    this.#quads.setAttribute('position', new Float32BufferAttribute(corners, 3)).setIndex(indices);
  }

  #addLook(material: ShaderMaterial, renderOrder: number) {
    const mesh = new Mesh(this.#quads, material);
    this.add(Object.assign(mesh, { renderOrder, frustumCulled: false, visible: false }));
    return mesh;
  }
}
