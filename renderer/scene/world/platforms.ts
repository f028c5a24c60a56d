/** A block of tiles beside the board. `x` and `z` are the centre of its north-west tile, and its top is at y = 0. */
export interface Platform {
  kind: 'bench' | 'overflow' | 'pen';
  x: number;
  z: number;
  width: number;
  depth: number;
}
