import { Ray, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { pick } from '../../../renderer/scene/input/pick.ts';
import { TOP_HEIGHTS } from '../../../renderer/scene/world/heights.ts';
import { createPlateau } from '../../../sim/board/plateau.ts';
import { ROWS } from './boards.ts';

const plateau = createPlateau('test', ROWS);
const platforms = [{ kind: 'pen', x: 12, z: 0, width: 2, depth: 7 }];

/** From the south, 45° above the ground, through a point. */
const through = (x, y, z) => new Ray(new Vector3(x, y + 20, z + 20), new Vector3(0, -1, -1).normalize());

function target(name, x, z, { tile = { x, z }, height = 0.4, flies = false, size = 1 } = {}) {
  return { subject: name, tile, feet: { x, y: 0, z }, body: new Vector3(x, height, z), flies, size };
}
const enemy = (name, x, z, traits) => target(name, x, z, { tile: null, ...traits });
const picked = (ray, ...targets) => pick(ray, { plateau, platforms, targets });

describe('picking', () => {
  it('takes a raised top over the tile that it hides', () => {
    expect(picked(through(5, TOP_HEIGHTS.obstacle, 3.6)).tile).toEqual({ x: 5, z: 4 });
    expect(picked(through(3, TOP_HEIGHTS.perch, 1.6)).tile).toEqual({ x: 3, z: 2 });
    expect(picked(through(4, TOP_HEIGHTS.obstacle, 3.6)).tile).toEqual({ x: 4, z: 3 });
  });

  it('takes the tile behind an obstacle by its middle while a piece is placed', () => {
    const placing = (ray) => pick(ray, { plateau, platforms, targets: [], isPlacing: true });
    expect(picked(through(5, 0, 3)).tile).toEqual({ x: 5, z: 4 });
    expect(placing(through(5, 0, 3)).tile).toEqual({ x: 5, z: 3 });
    expect(placing(through(5, TOP_HEIGHTS.obstacle, 4)).tile).toEqual({ x: 5, z: 4 });
  });

  it('takes the unit of a tile, standing or fallen, from any corner of the tile', () => {
    const [standing, fallen] = [target('standing', 2, 5), target('fallen', 3, 5, { height: 0.05 })];
    expect(picked(through(1.55, 0, 5.45), standing, fallen).subject).toBe('standing');
    expect(picked(through(3.45, 0, 4.55), standing, fallen).subject).toBe('fallen');
  });

  it("takes nothing on an empty tile that a neighbour's head is drawn over", () => {
    const tall = target('tall', 2, 5, { height: 0.9 });
    expect(picked(through(2, 0.9, 5), tall)).toEqual({ tile: { x: 2, z: 4 }, subject: null });
  });

  it('takes the closest to the pointer of several on one tile', () => {
    const tile = { x: 12, z: 3 };
    const pack = [target('west', 11.8, 3, { tile }), target('east', 12.2, 3, { tile })];
    expect(picked(through(11.9, 0, 3), ...pack).subject).toBe('west');
    expect(picked(through(12.1, 0, 3), ...pack).subject).toBe('east');
  });

  it('takes the closest to the camera of several that are as close to the pointer', () => {
    const tile = { x: 12, z: 3 };
    const pack = [
      target('far', 12, 3.1, { tile, height: 0.1 }),
      target('near', 12, 3.4, { tile, height: 0.4 }),
    ];
    expect(picked(through(12, 0, 3), ...pack).subject).toBe('near');
    expect(picked(through(12, 0, 3), ...pack.toReversed()).subject).toBe('near');
  });

  it('takes a live enemy within 0.6 tile of its feet or of its body, whatever the tile', () => {
    const walker = enemy('walker', 8.3, 5, { height: 1 });
    expect(picked(through(8.85, 0, 5), walker).subject).toBe('walker');
    expect(picked(through(8.95, 0, 5), walker).subject).toBeNull();
    expect(picked(through(8.85, 1, 5), walker).subject).toBe('walker');
    expect(picked(through(8.95, 1, 5), walker).subject).toBeNull();
  });

  it("counts only a flyer's body", () => {
    const flyer = enemy('flyer', 8, 5, { height: 1.2, flies: true });
    expect(picked(through(8, 1.2, 5), flyer).subject).toBe('flyer');
    expect(picked(through(8, 0, 5), flyer).subject).toBeNull();
  });

  it("takes the closer of a friend's tile and an enemy, and the friend if they are level", () => {
    const both = [enemy('enemy', 2.6, 5), target('friend', 2, 5)];
    expect(picked(through(2.2, 0, 5), ...both).subject).toBe('friend');
    expect(picked(through(2.4, 0, 5), ...both).subject).toBe('enemy');
    expect(picked(through(2.3, 0, 5), ...both).subject).toBe('friend');
  });

  it('finds a giant from anywhere on its nine tiles', () => {
    expect(picked(through(9.4, 0, 5), enemy('giant', 8, 5, { size: 3 })).subject).toBe('giant');
  });

  it('finds a hole, but no tile in open air unless a flyer is over it', () => {
    const outlined = { plateau: createPlateau('gap', ['.o .']), platforms: [], targets: [] };
    expect([1, 2].map((x) => pick(through(x, 0, 0), outlined).tile)).toEqual([{ x: 1, z: 0 }, null]);
    const targets = [enemy('flyer', 2, 0, { flies: true })];
    expect(pick(through(2, 0, 0), { ...outlined, targets })).toEqual({
      tile: { x: 2, z: 0 },
      subject: 'flyer',
    });
  });

  it('finds no tile in the gap beside the board, or in the sky', () => {
    expect(picked(through(11, 0, 3)).tile).toBeNull();
    expect(picked(new Ray(new Vector3(5, 5, 9), new Vector3(0, 0.6, -0.8))).tile).toBeNull();
  });
});
