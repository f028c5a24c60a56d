import { z } from 'zod';

const seconds = z.number().min(0).max(8);
const share = z.number().positive().max(1);
const hertz = z.number().min(1).max(16_000);

/** One frequency, or those that it glides through, evenly spread over the layer's length. */
const glideSchema = z.union([hertz.transform((only) => [only]), z.array(hertz).min(2).max(32)]);

export const layerSchema = z.strictObject({
  wave: z.enum(['sine', 'triangle', 'square', 'sawtooth', 'noise']),
  /** Middle C if left out. Noise has no pitch. */
  hz: glideSchema.default([261.63]),
  level: share.default(1),
  at: seconds.default(0),
  attack: seconds.default(0.003),
  hold: seconds.default(0),
  /** The time in which it dies away. */
  decay: seconds,
  /** It is struck once for each of these semitones above `hz`, `every` seconds apart. */
  notes: z.array(z.number().min(-60).max(60)).min(1).max(32).default([0]),
  every: seconds.default(0),
  lowpass: glideSchema.optional(),
  bandpass: glideSchema.optional(),
  highpass: glideSchema.optional(),
  resonance: z.number().positive().default(1),
  /** A sine at `ratio` times the pitch bends it by `depth` times the pitch, less and less: bells, metal and growls. */
  clang: z.strictObject({ ratio: z.number().positive(), depth: z.number().positive() }).optional(),
});
export type Layer = z.infer<typeof layerSchema>;

export function secondsOf({ layers }: { layers: Layer[] }): number {
  return Math.max(
    ...layers.map(({ at, notes, every, attack, hold, decay }) => {
      return at + (notes.length - 1) * every + attack + hold + decay;
    }),
  );
}

/** A sound is rendered whole, into memory. */
const LONGEST_SECONDS = 12;

export const recipeSchema = z
  .strictObject({
    /** The height of the finished sound's peak, which is its place in the mix. */
    peak: share,
    layers: z.array(layerSchema).min(1).max(16),
    /** It repeats after this many seconds. What is still ringing then sounds on over its start. */
    loop: seconds.min(0.01).optional(),
  })
  .refine(
    (recipe) => secondsOf(recipe) <= LONGEST_SECONDS,
    `a sound lasts at most ${LONGEST_SECONDS} seconds`,
  );
export type Recipe = z.infer<typeof recipeSchema>;

/** A weapon that mends has no impact. */
export const weaponSoundsSchema = z.strictObject({ shot: recipeSchema, impact: recipeSchema.optional() });

export const INSTRUMENTS = [
  'pad',
  'keys',
  'pluck',
  'flute',
  'horn',
  'strings',
  'mallet',
  'lute',
  'reed',
  'bell',
  'glass',
  'drone',
  'bass',
  'pulse',
  'kick',
  'tom',
  'snare',
  'shaker',
  'handDrum',
  'anvil',
  'cymbal',
] as const;

/** `calm` is outside a battle. */
export const DANGERS = { calm: 0, fighting: 1, pressed: 2, peril: 3 } as const;
export type Danger = (typeof DANGERS)[keyof typeof DANGERS];

const dangerSchema = z.enum(DANGERS);

/** A bar in sixteenths: `x` is a note, `o` a softer one, `-` holds it and `.` is a rest. */
const rhythmSchema = z.string().regex(/^[xo.-]{16}$/);

const lineSchema = z.strictObject({
  instrument: z.enum(INSTRUMENTS),
  plays: z.enum(['chord', 'root', 'arpeggio', 'tune', 'beat']),
  /** The least and the most danger at which it plays. */
  danger: z.tuple([dangerSchema, dangerSchema]).default([DANGERS.calm, DANGERS.peril]),
  octave: z.int().min(-4).max(4).default(0),
  level: share,
  pan: z.number().min(-1).max(1).default(0),
  /** One for each bar, in turn. A tune draws from them. */
  rhythms: z.array(rhythmSchema).min(1),
  /** The phrases of four bars in which it plays (`x`) and rests (`.`), in turn. */
  phrases: z
    .string()
    .regex(/^[x.]+$/)
    .default('x'),
});
export type Line = z.infer<typeof lineSchema>;

export const scoreSchema = z.strictObject({
  /** Beats a minute, four to the bar. */
  tempo: z.number().min(40).max(200),
  /** The root of each bar's chord. Every score keeps to the white keys, so no chime of the game clashes with one. */
  chords: z.string().regex(/^([CDEFGA]{4})+$/),
  lines: z.array(lineSchema).min(1).max(24),
});
export type Score = z.infer<typeof scoreSchema>;
