/** The big moments of a prep. Each returns what the machine itself does in it. */
import { Vector3 } from 'three';
import { bodyOf, type Actor } from '../actors/actor.ts';
import { BEATS, type Routine } from '../actors/routines.ts';
import type { EffectPool } from '../effects/EffectPool.ts';
import { fanfare, nova, sparks } from '../effects/impactEffects.ts';
import { COLOURS } from '../paint/palette.ts';
import { gathering, shockwave } from './recipes.ts';
import { skipSignal } from './store.ts';

export function stageMerge({ pose: from }: Actor, rank: number, effects: EffectPool): Routine {
  const staged = { from, colour: COLOURS.gold, skip: skipSignal() };
  // Gold alone would be lost on sand.
  const blue = { ...staged, colour: COLOURS.friend };
  if (!effects.isCalm) effects.play(gathering, { ...blue, size: 1.2 });
  effects.play(shockwave, { ...blue, size: rank, delay: BEATS.merge });
  effects.play(fanfare, { ...staged, size: rank > 2 ? 1.6 : 1, delay: BEATS.merge });
  return { name: 'merge', at: effects.now, skip: staged.skip };
}

export function stageRefit(actor: Actor, effects: EffectPool): Routine {
  const staged = { from: actor.pose, colour: COLOURS.amber, skip: skipSignal(), delay: BEATS.refit };
  if (!effects.isCalm) effects.play(gathering, { ...staged, delay: BEATS.refit - gathering.seconds });
  effects.play(sparks, { ...staged, to: bodyOf(actor, new Vector3()), size: 2.6 });
  effects.play(nova, { ...staged, colour: COLOURS.friend });
  return { name: 'refit', at: effects.now, skip: staged.skip };
}
