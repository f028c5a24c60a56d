import fc from 'fast-check';
import { createStream } from '../../../sim/random.ts';
import { randomDesign } from '../../../sim/balance/randomDesigns.ts';
import { ruleset } from '../../support/ruleset.ts';

export const design = (chassis, ...parts) => ({
  name: 'Test',
  paint: 'plain',
  blueprint: { chassis: { part: chassis, level: 1 }, parts: parts.map((part) => ({ part, level: 1 })) },
});

export const armyOf = (...designs) => ({
  name: 'Test army',
  units: designs.map((unit, z) => ({ ...unit, tile: { x: 3, z }, facing: 'east' })),
});

export const anyDesign = fc.nat().map((seed) => randomDesign(ruleset, createStream(seed, 'test')));
