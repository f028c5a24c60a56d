/** Whether the army on the field is still the one that the player means to field. */
import { hashState } from '../../../sim/hash.ts';
import type { SkirmishSeatView } from '../../../sim/api/skirmishView.ts';
import type { Army } from '../../../sim/workshop/army.ts';
import type { Design } from '../../../sim/workshop/design.ts';

/** `id` is that of a library entry, or of a built-in army. */
export interface Candidate {
  id: string;
  isOwn: boolean;
  army: Army;
}

/** It changes with any edit. A built-in army's name is left out, since it changes with the language. */
export function fingerprintOf({ id, isOwn, army }: Candidate): string {
  return isOwn ? `${id}/${hashState(army)}` : id;
}

/** An army that is as it was mustered stays, so that the moves of earlier placements are kept. */
export function needsMuster(player: SkirmishSeatView, chosen: Candidate, mustered: string | null): boolean {
  const isLent = player.builtIn !== null;
  return !player.army || isLent || (mustered !== null && mustered !== fingerprintOf(chosen));
}

/** Stands for an army that has been edited since it took the field. */
const OUTDATED = '';

/**
 * For a tab that did not muster the army on the field, as after a restart: which candidate it is.
 * One that is not in this library stays until the player edits or picks another.
 */
export function identifyFielded(player: SkirmishSeatView, candidates: Candidate[], chosen: Candidate) {
  const fielded = buildOf(player.pieces.flatMap((piece) => (piece.kind === 'unit' && piece.design) || []));
  const namesakes = candidates.filter(({ army }) => army.name === player.army?.name);
  const same = namesakes.find(({ army }) => buildOf(army.units) === fielded);
  const edited = same ? undefined : namesakes.find(({ isOwn }) => isOwn);
  if (edited) return { army: edited.id, mustered: OUTDATED };
  return { army: (same ?? chosen).id, mustered: fingerprintOf(same ?? chosen) };
}

function buildOf(designs: Design[]): string {
  const fittings = designs.map(({ blueprint }) => [blueprint.chassis, ...blueprint.parts]);
  return fittings
    .flat()
    .map(({ part, level }) => `${part} ${level}`)
    .join();
}
