import { Vector3, type Ray } from 'three';
import { bodyOf, type Actor } from '../actors/actor.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import { pick, type PickTarget, type Picked } from './pick.ts';

/** Picks among the actors as they were last drawn. */
export function pickActors(ray: Ray, { layout, platforms }: ShownBoard, actors: Actor[]): Picked {
  const targets = actors.filter(({ isPresent }) => isPresent).map(targetOf);
  return pick(ray, { plateau: layout.plateau, platforms, targets });
}

function targetOf(actor: Actor): PickTarget {
  const { subject, tile, pose, kit } = actor;
  return {
    subject,
    tile,
    feet: pose,
    body: bodyOf(actor, new Vector3()),
    flies: kit?.locomotion === 'flyer',
    size: kit?.size ?? 1,
  };
}
