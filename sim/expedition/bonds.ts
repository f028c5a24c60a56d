import type { Ruleset } from '../../content/ruleset.ts';
import type { Bond } from '../../content/schema/roster.ts';
import { recruitOf } from '../blueprint/recruits.ts';
import { clamp } from '../measures.ts';
import type { BondView, Piece } from '../api/expeditionView.ts';
import type { Seat } from './state.ts';

/** A recruit's foundry and roles. */
export function bondIdsOf(ruleset: Ruleset, unit: string): string[] {
  const { foundry, roles } = recruitOf(ruleset, unit);
  return [foundry, ...roles];
}

export function stepsReached(bond: Bond, members: number): Bond['steps'] {
  return bond.steps.filter((step) => (step.exact ? members === step.members : members >= step.members));
}

/** By bond: the distinct recruits that count for it. */
function membersOf(ruleset: Ruleset, pieces: readonly Piece[]): Map<string, Set<string>> {
  const members = new Map<string, Set<string>>();
  for (const piece of pieces) {
    if (piece.kind !== 'unit') continue;
    for (const id of bondIdsOf(ruleset, piece.of)) {
      if (piece.place.on === 'board' || ruleset.bonds.get(id).countsBench)
        members.set(id, (members.get(id) ?? new Set<string>()).add(piece.of));
    }
  }
  return members;
}

/** The distinct recruits that count for one bond. */
function membersOfBond(ruleset: Ruleset, pieces: readonly Piece[], { id, countsBench }: Bond): string[] {
  const members: string[] = [];
  for (const { kind, of, place } of pieces) {
    if (kind !== 'unit' || (place.on !== 'board' && !countsBench)) continue;
    const { foundry, roles } = recruitOf(ruleset, of);
    if ((foundry === id || roles.includes(id)) && !members.includes(of)) members.push(of);
  }
  return members;
}

export function memberCountOf(ruleset: Ruleset, pieces: readonly Piece[], bond: Bond): number {
  return membersOfBond(ruleset, pieces, bond).length;
}

/** Each bond that has a member or a layer, in the content's order. */
export function bondsOf(ruleset: Ruleset, { pieces, layers }: Pick<Seat, 'pieces' | 'layers'>): BondView[] {
  const members = membersOf(ruleset, pieces);
  return ruleset.bonds.all
    .filter(({ id }) => members.has(id) || layers[id])
    .map((bond) => {
      const count = members.get(bond.id)?.size ?? 0;
      return {
        id: bond.id,
        members: count,
        steps: stepsReached(bond, count).length,
        layers: layers[bond.id] ?? 0,
      };
    });
}

export function activeBondsOf(ruleset: Ruleset, seat: Pick<Seat, 'pieces' | 'layers'>): BondView[] {
  return bondsOf(ruleset, seat).filter((bond) => bond.steps > 0);
}

export function activeLayersOf(ruleset: Ruleset, seat: Pick<Seat, 'pieces' | 'layers'>): number {
  return activeBondsOf(ruleset, seat).reduce((sum, bond) => sum + bond.layers, 0);
}

/** The bonds that fielding this recruit would bring to a step. */
export function bondsCompletedBy(ruleset: Ruleset, pieces: readonly Piece[], unit: string): string[] {
  return bondIdsOf(ruleset, unit).filter((id) => {
    const bond = ruleset.bonds.get(id);
    const present = membersOfBond(ruleset, pieces, bond);
    return !present.includes(unit) && bond.steps.some((step) => step.members === present.length + 1);
  });
}

export function addLayers(ruleset: Ruleset, seat: Pick<Seat, 'layers'>, bond: string, amount: number): void {
  seat.layers[bond] = clamp((seat.layers[bond] ?? 0) + amount, 0, ruleset.expedition.mostLayers);
}
