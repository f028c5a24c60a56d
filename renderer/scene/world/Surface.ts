import { BufferGeometry, Color, Float32BufferAttribute, Uint8BufferAttribute, type Vector3 } from 'three';
import { addFan } from '../../models/modelGeometry.ts';
import { lightOn } from '../../models/sunlight.ts';

export interface Corner {
  point: Vector3;
  /** 1 where nothing is near. */
  openness: number;
}

/** As the shaders find it in a colour's alpha. What glows gives its own light, and on the land it ripples too. */
const SHEENS = { matte: 0, ripples: 128, glows: 255 };
export type Sheen = keyof typeof SHEENS;

interface Finish {
  sheen?: Sheen;
  /** How much of the sun reaches it. */
  sun?: number;
  /** It is drawn after all the others, so that a draw range can leave it out. */
  isExtra?: boolean;
}

/** How far inside a face its grain is looked up, so that the face never lies between two voxels. */
const GRAIN_INSET = 0.02;

const lit = new Color();
const shaded = new Color();

/** Collects still polygons with their light baked in, to be drawn in one call. */
export class Surface {
  readonly #positions: number[] = [];
  readonly #insides: number[] = [];
  readonly #colours: number[] = [];
  readonly #indices: number[] = [];
  readonly #extraIndices: number[] = [];

  /** The draw range that leaves out the extra polygons. */
  get mainCount(): number {
    return this.#indices.length;
  }

  /** A convex polygon, anticlockwise from outside. */
  add(
    corners: Corner[],
    normal: Vector3,
    colour: Color,
    { sheen = 'matte', sun = 1, isExtra }: Finish = {},
  ): void {
    if (sheen === 'glows') lit.copy(colour);
    else lightOn(normal, lit, sun).multiply(colour);
    const open = lit.getHex();
    addFan(isExtra ? this.#extraIndices : this.#indices, this.#positions.length / 3, corners.length);
    for (const { point, openness } of corners) {
      const { x, y, z } = point;
      this.#positions.push(x, y, z);
      this.#insides.push(x - normal.x * GRAIN_INSET, y - normal.y * GRAIN_INSET, z - normal.z * GRAIN_INSET);
      const hex =
        openness === 1 || sheen === 'glows' ? open : shaded.copy(lit).multiplyScalar(openness).getHex();
      this.#colours.push(hex >> 16, (hex >> 8) & 255, hex & 255, SHEENS[sheen]);
    }
  }

  toGeometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.#positions, 3))
      .setAttribute('inside', new Float32BufferAttribute(this.#insides, 3))
      .setAttribute('paint', new Uint8BufferAttribute(this.#colours, 4, true))
      .setIndex(this.#indices.concat(this.#extraIndices));
  }
}
