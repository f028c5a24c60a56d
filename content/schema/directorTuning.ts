/** What the automatic camera finds worth seeing. It changes no rule. */
import { z } from 'zod';
import { secondsSchema, STATUSES } from './terms.ts';

export const FOCUS_KINDS = ['combat', 'front', 'plot', 'pack', 'outbreak'] as const;
export type FocusKind = (typeof FOCUS_KINDS)[number];

export const directorTuningSchema = z.strictObject({
  /** A focus's score is `base` + `member` for each unit in it, less the fatigue of having watched it. */
  worth: z.record(z.enum(FOCUS_KINDS), z.strictObject({ base: z.number(), member: z.number() })),
  fatiguePerSecond: z.number().min(0),
  /** How far another focus must outscore the present one, and how long the present one is safe from that. */
  switchMargin: z.number().min(0),
  holdSeconds: secondsSchema,
  /** How long a fight counts as going on after its last blow. */
  lingerSeconds: secondsSchema,
  /** How long the counts must stay across a line before the caption's word changes. */
  scaleSeconds: secondsSchema,
  /** How long a highlight, such as a leak, is captioned. */
  beatSeconds: secondsSchema,
  /** The most units that each word stands for. Past `battle` it is a melee. */
  scales: z.strictObject({ clash: z.int(), battle: z.int() }),
  packRadius: z.number().positive(),
  smallestPack: z.int().min(2),
  /** The statuses that can break out. */
  afflictions: z.array(z.enum(STATUSES)),
});
