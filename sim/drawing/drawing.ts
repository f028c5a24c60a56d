/** What the map editor works on: a map, and the machines and the wave to play it with. It need not be playable yet. */
import { z } from 'zod';
import type { Ruleset } from '../../content/ruleset.ts';
import { trialSchema, type Trial } from '../../content/schema/trials.ts';
import { isInside, createPlateau } from '../board/plateau.ts';
import { faultsOfMap, LARGEST_MAP } from '../checks/maps.ts';
import { faultsOfTrial, type TrialFault } from '../checks/trials.ts';
import { captionSchema, titleSchema } from '../validation/typedText.ts';

/** Within them, a solution is played through in a moment. */
export const DRAWING_LIMITS = {
  width: { least: 5, most: LARGEST_MAP.width },
  depth: { least: 3, most: LARGEST_MAP.depth },
  gates: 3,
  machines: 8,
  /** Of each kind: items, parts, earthworks and arts. */
  extras: 8,
  groups: 12,
  groupSize: 30,
  enemies: 120,
  seconds: 180,
  /** Drawings that a player keeps. */
  kept: 100,
} as const;

/** A map is for Expeditions, which ask more of it than a trial does. */
export const DRAWING_KINDS = ['map', 'trial'] as const;

/** What gold is won by, once nothing gets through. */
export const GOLD_MEASURES = ['seconds', 'damage', 'machines'] as const;

export type DrawnMap = Trial['map'];

function fitsEditor({ rows, beacon, gates }: DrawnMap): boolean {
  const plateau = createPlateau('drawing', rows);
  const isSized = (['width', 'depth'] as const).every(
    (side) => plateau[side] >= DRAWING_LIMITS[side].least && plateau[side] <= DRAWING_LIMITS[side].most,
  );
  return isSized && beacon < plateau.depth && gates.every(({ x, z }) => isInside(plateau, x, z));
}

export function enemiesIn(wave: Trial['wave']): number {
  return wave.reduce((sum, { count }) => sum + count, 0);
}

const { shape } = trialSchema;

/** All that decides how a battle on it goes. */
export const puzzleSchema = z.object({
  map: shape.map.refine(fitsEditor),
  machines: shape.machines,
  items: shape.items,
  parts: shape.parts,
  earthworks: shape.earthworks,
  arts: shape.arts,
  wave: shape.wave.refine((wave) => enemiesIn(wave) <= DRAWING_LIMITS.enemies, {
    params: { code: 'overLimit', values: { field: 'wave', limit: DRAWING_LIMITS.enemies } },
  }),
  growth: shape.growth,
  seconds: z.int().min(1).max(DRAWING_LIMITS.seconds),
});
export type Puzzle = z.infer<typeof puzzleSchema>;

export const drawingSchema = z.strictObject({
  kind: z.enum(DRAWING_KINDS),
  name: titleSchema,
  task: captionSchema,
  hint: captionSchema,
  ...puzzleSchema.shape,
  gold: z.enum(GOLD_MEASURES),
  /** The placement that last beat it. An edit may have spoilt it: see `trialOf`. */
  solution: shape.solution.nullable(),
});
export type Drawing = z.infer<typeof drawingSchema>;

/** All that is held against it as what it is meant to be. It can be played if `faultsOfTrial` finds nothing. */
export function faultsOfDrawing(ruleset: Ruleset, drawing: Drawing): TrialFault[] {
  const faults = faultsOfTrial(ruleset, drawing);
  if (faults.length > 0 || drawing.kind === 'trial') return faults;
  return faultsOfMap(ruleset, { id: 'drawing', ...drawing.map });
}
