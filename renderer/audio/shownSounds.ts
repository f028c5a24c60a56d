/** The game's sounds, with those of the shown ruleset's packs in their place. */
import { sounds } from '../../assets/sounds/index.ts';
import { ContentError } from '../../content/load.ts';
import type { Pack } from '../../content/pack.ts';
import { soundsIn } from '../../content/sounds.ts';
import { perRuleset } from '../shownRuleset.ts';

export const shownSounds = perRuleset(({ source }) => {
  const given = soundsOrNone(source.files);
  return {
    interface: { ...sounds.interface, ...given.interface },
    weapons: { ...sounds.weapons, ...given.weapons },
    events: { ...sounds.events, ...given.events },
    bursts: { ...sounds.bursts, ...given.bursts },
    skills: { ...sounds.skills, ...given.skills },
    instruments: { ...sounds.instruments, ...given.instruments },
    music: { ...sounds.music, ...given.music },
    /** A pack may also give one weapon or one skill a sound of its own, by its id. */
    byWeapon: new Map(Object.entries(given.weapons)),
    bySkill: new Map(Object.entries(given.skills)),
  };
});

/** Sounds are not checked when a host's ruleset is opened, and no match depends on them. */
function soundsOrNone(files: Pack): ReturnType<typeof soundsIn> {
  try {
    return soundsIn(files);
  } catch (error) {
    if (error instanceof ContentError) return soundsIn({});
    throw error;
  }
}
