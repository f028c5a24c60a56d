/** No two skills sound alike: each has a call of three notes, laid over the sound of what it looks like. */
import { sounds } from '../../assets/sounds/index.ts';
import type { Recipe } from '../../content/schema/sounds.ts';
import type { PartOf } from '../../content/schema/parts.ts';
import { at } from '../../sim/lookup.ts';
import { perRuleset } from '../shownRuleset.ts';
import { shownSounds } from './shownSounds.ts';

const PENTATONIC = [0, 2, 4, 7, 9, 12, 14];
/** It shares no factor with the number of calls, so stepping by it meets each call once. */
const STRIDE = 97;
/** The call's level when it goes round and round. */
const IN_CHANNEL = 0.15;

export const skillSounds = perRuleset(
  ({ parts }) =>
    new Map(
      parts.all
        .filter((part) => part.kind === 'skill')
        .map((skill, index) => [skill.id, voice(skill, index)]),
    ),
);

function voice({ id, steps }: PartOf<'skill'>, index: number): { cast: Recipe; channel: Recipe } {
  const tones = PENTATONIC.length;
  const call = (index + 1) * STRIDE;
  const notes = [1, tones, tones * tones].map((place) => at(PENTATONIC, Math.floor(call / place) % tones));
  const called = (under: Recipe): Recipe => {
    const pace = under.loop ? { every: under.loop / notes.length, level: IN_CHANNEL } : {};
    return { ...under, layers: [...under.layers, { ...sounds.call, ...pace, notes }] };
  };
  const look = steps.find(({ fx }) => fx)?.fx ?? 'plain';
  const { skills, bySkill } = shownSounds();
  return { cast: bySkill.get(id) ?? called(skills[look]), channel: called(sounds.channel) };
}
