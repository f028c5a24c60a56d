import { drawingOfTrial } from '../../../sim/drawing/starts.ts';
import { ruleset } from '../../support/ruleset.ts';

/** One gun in the road beats it, whatever the balance. */
export const BEATEN = {
  ...drawingOfTrial(ruleset, ruleset.trials.get('in-the-road')),
  name: 'Zoë 的路',
  task: 'Hold the road.',
  machines: [{ unit: 'rivet', rank: 3 }],
  wave: [{ enemy: 'hound', count: 4, gate: 0, second: 1, gap: 2 }],
  growth: { health: -90, attack: -90 },
  solution: {
    earthworks: [],
    posts: [{ tile: { x: 5, z: 2 }, facing: 'east', items: [], parts: [] }],
    orders: [],
  },
};
