/** The big moments of a prep. Each returns what the machine itself does in it. */
import { Vector3 } from 'three';
import { bodyOf, type Actor } from '../actors/actor.ts';
import { BEATS, type Routine } from '../actors/routines.ts';
import type { EffectPool } from '../effects/EffectPool.ts';
import { fanfare, nova, sparks } from '../effects/impactEffects.ts';
import { COLOURS } from '../paint/palette.ts';
import { gathering } from './recipes.ts';
import { skipSignal } from './store.ts';

export function stageMerge({ pose: from }: Actor, rank: number, effects: EffectPool): Routine {
  const staged = { from, colour: COLOURS.gold, skip: skipSignal() };
  if (!effects.isCalm) effects.play(gathering, { ...staged, size: 1.2 });
  effects.play(fanfare, { ...staged, size: rank > 2 ? 1.6 : 1, delay: BEATS.merge });
  return { name: 'merge', at: effects.now, skip: staged.skip };
}

export function stageRefit(actor: Actor, effects: EffectPool): Routine {
  const staged = { from: actor.pose, colour: COLOURS.amber, skip: skipSignal(), delay: BEATS.refit };
  if (!effects.isCalm) effects.play(gathering, { ...staged, delay: BEATS.refit - gathering.seconds });
  effects.play(sparks, { ...staged, to: bodyOf(actor, new Vector3()), size: 2.6 });
  effects.play(nova, staged);
  return { name: 'refit', at: effects.now, skip: staged.skip };
}
