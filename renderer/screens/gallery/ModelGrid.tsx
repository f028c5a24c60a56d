import { useFrame } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import type { Layout } from '../../../sim/board/layout.ts';
import { createPlateau } from '../../../sim/board/plateau.ts';
import type { Model } from '../../models/model.ts';
import { ModelBatch } from '../../scene/actors/ModelBatch.ts';
import { createPose } from '../../models/pose.ts';

export const ACTS = ['idle', 'walk', 'fire', 'wreck', 'ghost', 'effects', 'panels'] as const;
export type Act = (typeof ACTS)[number];

/** The back row shows each kind of square, and the models stand in front of it. */
export const GALLERY_LAYOUT: Layout = {
  plateau: createPlateau('gallery', ['.##^..oo^#.', ...Array.from({ length: 6 }, () => '...........')]),
  zones: [],
  beacons: [{ x: 0, z: 0 }],
  gates: [0, 6].map((z) => ({ x: 10, z })),
};

const FLOOR = { x: 5, z: 3.5, width: 10, depth: 6 };
const SHOTS_A_SECOND = 1.3;

const pose = createPose();

/** Stands models in a grid, turning slowly, and has them all act alike. */
export function ModelGrid({ models, act }: { models: Model[]; act: Act }) {
  const [batch] = useState(() => new ModelBatch());
  useEffect(() => () => batch.dispose(), [batch]);

  useFrame(({ clock: { elapsedTime: seconds } }) => {
    const columns = Math.ceil(Math.sqrt((models.length * FLOOR.width) / FLOOR.depth) - 0.2);
    const rows = Math.ceil(models.length / columns);
    pose.heading = -0.5 + Math.sin(seconds / 3) * 0.7;
    pose.aim = pose.heading + (act === 'fire' ? Math.sin(seconds) * 0.8 : 0);
    pose.recoil = act === 'fire' ? (1 - ((seconds * SHOTS_A_SECOND) % 1)) ** 3 : 0;
    pose.gait = seconds * 1.2;
    pose.stride = Number(act === 'walk');
    pose.wreck = pose.apart = Number(act === 'wreck');
    pose.ghost = act === 'ghost';
    const room = Math.min(FLOOR.width / columns, FLOOR.depth / rows) / 2;
    pose.scale = Math.min(1.4, (room * 0.8) / Math.max(...models.map(({ radius }) => radius)));
    batch.begin(seconds, true);
    models.forEach((model, index) => {
      pose.x = FLOOR.x + (((index % columns) + 0.5) / columns - 0.5) * FLOOR.width;
      pose.z = FLOOR.z + ((Math.floor(index / columns) + 0.5) / rows - 0.5) * FLOOR.depth;
      batch.draw(model, pose);
    });
    batch.end();
  });

  return <primitive object={batch} />;
}
