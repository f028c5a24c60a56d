import { Vector3, type Ray } from 'three';
import { bodyOf, type Actor } from '../actors/actor.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import { pick, type Figure, type Picked } from './pick.ts';

/** Picks among the actors as they were last drawn. */
export function pickActors(ray: Ray, { layout, platforms }: ShownBoard, actors: Actor[]): Picked {
  const figures = actors.filter(({ isPresent }) => isPresent).map(figureOf);
  return pick(ray, { plateau: layout.plateau, platforms, figures });
}

function figureOf(actor: Actor): Figure {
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
