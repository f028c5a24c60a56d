/** The player's choices, as they are stored. A match never reads them. */
import { z } from 'zod';
import { RUN_LENGTHS } from '../../content/schema/expeditionTuning.ts';
import { DIFFICULTIES, stepNumberSchema } from '../../content/schema/terms.ts';
import { BOUND_ACTIONS, keySchema } from './keyBindings.ts';
import { buttonsSchema } from './padBindings.ts';
import type { DocumentFormat } from '../stored/documents.ts';
import { titleSchema } from '../validation/typedText.ts';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export const CAMERAS = ['perspective', 'isometric'] as const;
export const PALETTES = ['standard', 'colour-blind'] as const;

/** Both are in percent. */
export const SCALES = { min: 80, max: 150 };
export const VOLUMES = { min: 0, max: 100 };

const within = ({ min, max }: typeof SCALES) => z.number().min(min).max(max);

export const choicesSchema = z.object({
  /** Empty until the player has given one. */
  name: titleSchema,
  /** The name of a folder of the catalogue. */
  language: z.string().max(35),
  /** Shop purchases need no second tap. */
  oneTapBuy: z.boolean(),
  /** No run has been started yet, so the title offers the tutorial first. */
  firstRun: z.boolean(),
  /** The tutorial was skipped or finished, so its run is no longer coached. */
  tutorialOver: z.boolean(),
  /** The names of the once-only hints that have been shown, between spaces. */
  hintsSeen: z.string().max(400),
  /** What New expedition starts on: those of the last run that was begun there. */
  difficulty: z.enum(DIFFICULTIES),
  step: stepNumberSchema,
  length: z.enum(RUN_LENGTHS),
  quality: z.enum(QUALITIES),
  fullscreen: z.boolean(),
  camera: z.enum(CAMERAS),
  /** In a battle the camera moves in on the fight. */
  closeUps: z.boolean(),
  interfaceScale: within(SCALES),
  reducedMotion: z.boolean(),
  palette: z.enum(PALETTES),
  /** The director's, over a battle. */
  captions: z.boolean(),
  debugOverlay: z.boolean(),
  masterVolume: within(VOLUMES),
  musicVolume: within(VOLUMES),
  effectsVolume: within(VOLUMES),
});
export type Choices = z.infer<typeof choicesSchema>;

const storedSchema = choicesSchema
  .extend({ keys: z.partialRecord(z.enum(BOUND_ACTIONS), keySchema), buttons: buttonsSchema })
  .partial();

/** What is left out has its default, which may depend on the player's system. */
export type StoredSettings = z.infer<typeof storedSchema>;

export const SETTINGS: DocumentFormat<StoredSettings> = {
  name: 'settings',
  schema: storedSchema,
  upgrades: [],
};
