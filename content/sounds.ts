/** The sounds that packs give. Each is whole, and takes the place of the game's sound of that name. */
import { z } from 'zod';
import { parseFile } from './load.ts';
import type { Pack } from './pack.ts';
import { INSTRUMENTS, recipeSchema, scoreSchema, weaponSoundsSchema } from './schema/sounds.ts';
import { ELEMENTS } from './schema/terms.ts';

const recipesSchema = z.record(z.string(), recipeSchema).default({});

export const SOUND_FILES = {
  /** By a voice, or by a weapon's id. */
  'sounds/weapons.json': z.record(z.string(), weaponSoundsSchema).default({}),
  'sounds/battle.json': z
    .strictObject({
      events: recipesSchema,
      bursts: z.partialRecord(z.enum(ELEMENTS), recipeSchema).default({}),
      /** By a flourish, or by a skill's id. */
      skills: recipesSchema,
    })
    .prefault({}),
  'sounds/interface.json': recipesSchema,
  'sounds/instruments.json': z.partialRecord(z.enum(INSTRUMENTS), recipeSchema).default({}),
  'sounds/music.json': z.record(z.string(), scoreSchema).default({}),
};

/** Throws a `ContentError`. */
export function soundsIn(pack: Pack) {
  return {
    weapons: parseFile(SOUND_FILES['sounds/weapons.json'], pack, 'sounds/weapons.json'),
    ...parseFile(SOUND_FILES['sounds/battle.json'], pack, 'sounds/battle.json'),
    interface: parseFile(SOUND_FILES['sounds/interface.json'], pack, 'sounds/interface.json'),
    instruments: parseFile(SOUND_FILES['sounds/instruments.json'], pack, 'sounds/instruments.json'),
    music: parseFile(SOUND_FILES['sounds/music.json'], pack, 'sounds/music.json'),
  };
}
