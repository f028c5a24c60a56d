/** The camera over the start zone. */
import { Box3, Vector3 } from 'three';
import type { Layout } from '../../../../sim/board/layout.ts';
import { createPlateau } from '../../../../sim/board/plateau.ts';
import { START_ZONE } from '../../../../sim/workshop/army.ts';
import type { Size } from '../../../scene/camera/framing.ts';
import { groundView } from '../../../scene/camera/groundView.ts';
import { AT_REST } from '../../../scene/camera/orbit.ts';

/** Steeper than in battle, so that a machine hides little of the tile behind it. */
const ORBIT = { ...AT_REST, pitch: 0.16 };
const INSETS = { top: 8, right: 30, bottom: 14, left: 8 };

export const ZONE_LAYOUT: Layout = {
  plateau: createPlateau(
    'formation',
    Array.from({ length: START_ZONE.depth }, () => '.'.repeat(START_ZONE.width)),
  ),
  zones: [{ seat: 0, from: 0, to: START_ZONE.width - 1, mirrored: false }],
  beacons: [],
  gates: [],
};

export function formationView(size: Size) {
  const bounds = new Box3(
    new Vector3(-0.5, 0, -0.5),
    new Vector3(START_ZONE.width - 0.5, 0.8, START_ZONE.depth - 0.5),
  );
  return groundView(size, { bounds, insets: INSETS, orbit: ORBIT });
}
