import {
  BoxGeometry,
  Group,
  InstancedBufferGeometry,
  PlaneGeometry,
  RingGeometry,
  type BufferGeometry,
  type Material,
  type Vector3Like,
} from 'three';
import { Instances } from './Instances.ts';
import { ATTRIBUTES, chipMaterial, SHAPES, stampMaterial, streakMaterial, type Shape } from './materials.ts';

/** Stamps lie over the tile overlays, which lie over the ground. */
const STAMP_LIFT = 0.03;

/** Everything on the field that is neither a model nor a tile overlay is painted with this, in at most five draws. */
export class Brush extends Group {
  readonly #stamps = this.#addLayer(new PlaneGeometry(2, 2), stampMaterial(), 4);
  readonly #rings = this.#addLayer(new RingGeometry(1, 2, 24), stampMaterial('ring'), 5);
  readonly #hazards = this.#addLayer(new PlaneGeometry(2, 2), stampMaterial('hazard'), 6);
  readonly #streaks = this.#addLayer(new PlaneGeometry(2, 2), streakMaterial(), 8);
  readonly #chips = this.#addLayer(new BoxGeometry(), chipMaterial(), 0);
  readonly #layers = [this.#stamps, this.#rings, this.#hazards, this.#streaks, this.#chips];

  stamp(shape: Shape, at: Vector3Like, radius: number, colour: number, alpha = 1, heading = 0): void {
    const layer = shape === 'ring' ? this.#rings : shape === 'hazard' ? this.#hazards : this.#stamps;
    layer.write(at.x, at.y + STAMP_LIFT, at.z, radius);
    layer.write(SHAPES[shape], heading, 0, 0);
    writeColour(layer, colour, alpha);
  }

  /** `heat` is how white its core is. */
  streak(from: Vector3Like, to: Vector3Like, radius: number, colour: number, alpha = 1, heat = 0.8): void {
    this.#streaks.write(from.x, from.y, from.z, radius);
    this.#streaks.write(to.x, to.y, to.z, heat);
    writeColour(this.#streaks, colour, alpha);
  }

  glow(at: Vector3Like, radius: number, colour: number, alpha = 1, heat = 0.8): void {
    this.streak(at, at, radius, colour, alpha, heat);
  }

  /** A spiked flash with a white heart. */
  flash(at: Vector3Like, radius: number, colour: number, alpha: number, seed: number): void {
    this.streak(at, at, radius, colour, alpha, -1 - seed);
  }

  chip(at: Vector3Like, edge: number, colour: number, spin = 0, isAlight = false): void {
    this.#chips.write(at.x, at.y, at.z, edge);
    this.#chips.write(spin, spin * 0.7, 0, 0);
    writeColour(this.#chips, colour, Number(isAlight));
  }

  /** Ends the frame. */
  flush(): void {
    for (const layer of this.#layers) layer.flush();
  }

  override dispose(): void {
    for (const { geometry, material } of this.#layers) {
      geometry.dispose();
      material.dispose();
    }
  }

  #addLayer({ index, attributes }: BufferGeometry, material: Material, renderOrder: number): Instances {
    const geometry = Object.assign(new InstancedBufferGeometry(), { index, attributes });
    const layer = Object.assign(new Instances(geometry, material, ATTRIBUTES), { renderOrder });
    this.add(layer);
    return layer;
  }
}

function writeColour(layer: Instances, colour: number, alpha: number): void {
  layer.write((colour >> 16) / 255, ((colour >> 8) & 255) / 255, (colour & 255) / 255, alpha);
}
