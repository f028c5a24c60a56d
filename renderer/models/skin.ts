/** Turns solids into the faces that can be seen, with ambient occlusion at their corners. */
import { Box3, Vector3, type Color } from 'three';
import type { Solid } from '../../content/schema/solids.ts';
import { encloses, facesOf, type Face } from './prism.ts';

export interface PaintedSolid extends Solid {
  colour: Color;
  /** Which of a unit's fittings it belongs to. The chassis has none. */
  fitting?: number;
}

export interface SkinFace {
  solid: PaintedSolid;
  normal: Vector3;
  /** In voxels. `openness` is 1 where nothing is near. */
  corners: { point: Vector3; openness: number }[];
}

/** In voxels, along each axis. */
const PROBE_DISTANCE = 0.78;
const DEEPEST_SHADE = 0.5;
const PROBES = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z) => new Vector3(x, y, z))));

export function isLit({ paint }: Solid): boolean {
  return paint === 'glow' || paint === 'eye';
}

export function skinOf(solids: PaintedSolid[]): SkinFace[] {
  const prisms = solids.map((solid) => {
    const faces = facesOf(solid);
    const box = new Box3().setFromPoints(faces.flatMap(({ corners }) => corners));
    return { solid, faces, reach: box.expandByScalar(PROBE_DISTANCE / 2) };
  });
  return prisms.flatMap(({ solid, faces, reach }) => {
    const others = prisms.filter((other) => other.solid !== solid && other.reach.intersectsBox(reach));
    // What moves apart from a solid cannot be trusted to cover it.
    const covers = others.filter(
      (other) => other.solid.turret === solid.turret && (other.solid.motion ?? solid.motion) === solid.motion,
    );
    const shaders = isLit(solid) ? [] : others.map((other) => other.faces);
    return faces
      .filter((face) => !looksDown(face) && !covers.some((cover) => isBuried(face, cover.faces)))
      .map(({ corners, plane: { normal } }) => ({
        solid,
        normal,
        corners: corners.map((point) => ({ point, openness: opennessAt(point, normal, shaders) })),
      }));
  });
}

/** The camera is always above. */
function looksDown(face: Face): boolean {
  return face.plane.normal.y < -0.9;
}

const probe = new Vector3();

function isBuried({ corners, plane }: Face, cover: Face[]): boolean {
  return corners.every((corner) =>
    encloses(cover, probe.copy(corner).addScaledVector(plane.normal, 0.02), 0.01),
  );
}

function opennessAt(point: Vector3, normal: Vector3, others: Face[][]): number {
  const outward = PROBES.filter((direction) => direction.dot(normal) > 0);
  const blocked = outward.filter((direction) => {
    probe.copy(point).addScaledVector(direction, PROBE_DISTANCE);
    return others.some((faces) => encloses(faces, probe, 0));
  });
  return 1 - ((1 - DEEPEST_SHADE) * blocked.length) / outward.length;
}

/** In voxels: the least solid that gets a line. */
const INK_VOLUME = 7;
/** A spike's shell runs on by this many widths, or its line would thin to nothing. */
const SPIKE_MARGIN = 2.5;

/** A slightly larger shell of each solid, turned inside out, which shows as a line round it from any side. The pose gives its colour. */
export function inkOf(solids: PaintedSolid[], width: number): SkinFace[] {
  return solids.flatMap((solid) => {
    const [from, to] = [new Vector3(...solid.from), new Vector3(...solid.to)];
    if (from.distanceTo(to) * solid.width * solid.thickness < INK_VOLUME) return [];
    const margin = to.clone().sub(from).setLength(width);
    const isSpike = solid.taper.every((share) => share === 0);
    const taperOf = (share: number, size: number) => share && (share * size + 2 * width) / (size + 2 * width);
    const shell: PaintedSolid = {
      ...solid,
      paint: 'frame',
      from: from.sub(margin).toArray(),
      to: to.addScaledVector(margin, isSpike ? SPIKE_MARGIN : 1).toArray(),
      taper: [taperOf(solid.taper[0], solid.width), taperOf(solid.taper[1], solid.thickness)],
      width: solid.width + 2 * width,
      thickness: solid.thickness + 2 * width,
    };
    return facesOf(shell)
      .filter(({ plane }) => plane.normal.y < 0.9)
      .map(({ corners, plane: { normal } }) => ({
        solid: shell,
        normal,
        corners: corners.toReversed().map((point) => ({ point, openness: 1 })),
      }));
  });
}
