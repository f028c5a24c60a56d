import { Vector3, type Ray } from 'three';
import { useInteraction } from '../../store/interaction.ts';
import { bodyOf, type Actor } from '../actors/actor.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import { pick, type PickTarget, type Picked } from './pick.ts';

/** Picks among the actors as they were last drawn. */
export function pickActors(ray: Ray, { layout, platforms }: ShownBoard, actors: Actor[]): Picked {
  const targets = actors.filter(({ isPresent }) => isPresent).map(targetOf);
  const { selected, gesture } = useInteraction.getState();
  const isPlacing = selected?.kind === 'piece' || gesture.kind !== 'none';
  return pick(ray, { plateau: layout.plateau, platforms, targets, isPlacing });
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
