import { z } from 'zod';
import { FLOURISHES } from '../../content/schema/effects.ts';
import { VOICES } from '../../content/schema/parts.ts';
import {
  INSTRUMENTS,
  layerSchema,
  recipeSchema,
  scoreSchema,
  weaponSoundsSchema,
} from '../../content/schema/sounds.ts';
import { ELEMENTS } from '../../content/schema/terms.ts';
import battleFile from './battle.json';
import instrumentsFile from './instruments.json';
import interfaceFile from './interface.json';
import musicFile from './music.json';
import weaponsFile from './weapons.json';

/** A file whose keys are the names that the code knows its entries by. */
function named<Name extends string, Entry>(file: Record<Name, unknown>, entry: z.ZodType<Entry>) {
  return z.record(z.enum(Object.keys(file) as Name[]), entry).parse(file);
}

export const sounds = {
  interface: named(interfaceFile, recipeSchema),
  weapons: z.record(z.enum(VOICES), weaponSoundsSchema).parse(weaponsFile),
  events: named(battleFile.events, recipeSchema),
  bursts: z.record(z.enum(ELEMENTS), recipeSchema).parse(battleFile.bursts),
  /** What a skill's own call is laid over, by the look of the skill. */
  skills: z.record(z.enum([...FLOURISHES, 'plain']), recipeSchema).parse(battleFile.skills),
  call: layerSchema.parse(battleFile.call),
  channel: recipeSchema.parse(battleFile.channel),
  instruments: z.record(z.enum(INSTRUMENTS), recipeSchema).parse(instrumentsFile),
  music: named(musicFile, scoreSchema),
};

export type InterfaceSound = keyof typeof sounds.interface;
export type ScoreName = keyof typeof sounds.music;
