import { useFrame } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import { EffectPool } from '../../scene/effects/EffectPool.ts';
import * as impactEffects from '../../scene/effects/impactEffects.ts';
import { SHOTS } from '../../scene/effects/shots.ts';
import { toneOf } from '../../scene/effects/tones.ts';
import { Brush } from '../../scene/paint/Brush.ts';
import { COLOURS } from '../../scene/paint/palette.ts';

const COLUMNS = 6;
const CELL = { width: 1.7, depth: 1.2 };
/** A tracer lasts a tenth of a second, which is too short to look at. */
const SLOW_MOTION = 0.4;

const EFFECTS = [
  ...Object.values(SHOTS).map(({ recipe, tone, size }) => ({ recipe, colour: toneOf(0, tone), size })),
  ...Object.values(impactEffects).map((recipe) => ({ recipe, colour: COLOURS.fire, size: 0.7 })),
].map(({ recipe, colour, size }, index) => {
  const [x, z] = [0.3 + (index % COLUMNS) * CELL.width, 1.2 + Math.floor(index / COLUMNS) * CELL.depth];
  return { recipe, options: { from: { x, y: 0.1, z }, to: { x: x + 1.1, y: 0.3, z }, colour, size } };
});

/** Plays every weapon's shot and every impact effect, over and over, each in a place of its own. */
export function EffectGrid() {
  const [{ brush, pool, dueAt }] = useState(() => ({
    brush: new Brush(),
    pool: Object.assign(new EffectPool(), { capacity: Infinity }),
    dueAt: EFFECTS.map(() => 0),
  }));
  useEffect(() => () => brush.dispose(), [brush]);

  useFrame((_, seconds) => {
    pool.advance(seconds, SLOW_MOTION);
    EFFECTS.forEach(({ recipe, options }, index) => {
      if (pool.now < (dueAt[index] ?? 0)) return;
      pool.play(recipe, options);
      dueAt[index] = pool.now + recipe.seconds;
    });
    pool.paint(brush);
    brush.flush();
  });

  return <primitive object={brush} />;
}
