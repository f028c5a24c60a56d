import {
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type InstancedBufferGeometry,
  type Material,
} from 'three';

/** One geometry drawn many times in one call, from a list that is written anew each frame and grows as needed. */
export class Instances extends Mesh<InstancedBufferGeometry, Material> {
  readonly #attributes: readonly string[];
  #buffer: InstancedInterleavedBuffer;
  #written = 0;

  /** Each attribute is four numbers. */
  constructor(geometry: InstancedBufferGeometry, material: Material, attributes: readonly string[]) {
    super(geometry, material);
    this.frustumCulled = this.matrixAutoUpdate = false;
    this.#attributes = attributes;
    this.#buffer = this.#bind(new Float32Array(attributes.length * 4 * 4));
  }

  /** Writes the next attribute of the next instance. */
  write(x: number, y: number, z: number, w: number): void {
    if (this.#written === this.#buffer.array.length) this.#grow();
    const { array } = this.#buffer;
    array[this.#written++] = x;
    array[this.#written++] = y;
    array[this.#written++] = z;
    array[this.#written++] = w;
  }

  /** Shows what was written since the last time. */
  flush(): void {
    const count = this.#written / this.#buffer.stride;
    this.geometry.instanceCount = count;
    this.visible = count > 0;
    this.#buffer.needsUpdate = this.visible;
    this.#written = 0;
  }

  #grow(): void {
    const array = new Float32Array(this.#buffer.array.length * 2);
    array.set(this.#buffer.array);
    // The renderer remembers a geometry's buffers, and how many instances fit, until it is disposed of.
    this.geometry.dispose();
    this.#buffer = this.#bind(array);
  }

  #bind(array: Float32Array): InstancedInterleavedBuffer {
    const buffer = new InstancedInterleavedBuffer(array, this.#attributes.length * 4);
    buffer.setUsage(DynamicDrawUsage);
    this.#attributes.forEach((name, index) =>
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, index * 4)),
    );
    return buffer;
  }
}
