/** A player's design as a recruit of their Expedition. */
import { z } from 'zod';
import type { Ruleset } from '../../content/ruleset.ts';
import type { Recruit } from '../../content/schema/roster.ts';
import { idSchema } from '../../content/schema/terms.ts';
import { blueprintAt } from '../blueprint/catalogue.ts';
import { signatureIdOf } from '../blueprint/recruits.ts';
import { LIMITS } from '../validation/limits.ts';
import type { NetRefusal } from '../validation/netRefusal.ts';
import { designSchema, faultsOfDesign, kitOfDesign, type Design } from './design.ts';
import { ratingOfKit } from './rating.ts';

/** What a design becomes on an Expedition. `trait` is the recruit whose trait it borrows. */
export const signatureSchema = z.strictObject({ foundry: idSchema, role: idSchema, trait: idSchema });

export type Signature = z.infer<typeof signatureSchema>;

const signatureMachineSchema = z.strictObject({ design: designSchema, signature: signatureSchema });
export type SignatureMachine = z.infer<typeof signatureMachineSchema>;

/** What one player brings. */
export const signaturesSchema = z.array(signatureMachineSchema).max(LIMITS.signatures);

function buildOf({ blueprint }: Design): Pick<Recruit, 'chassis' | 'parts'> {
  return { chassis: blueprint.chassis.part, parts: blueprint.parts.map(({ part }) => part) };
}

/** As it is bought. Its parts then rise with its rank. */
function atFirstRank(design: Design): Design {
  return { ...design, blueprint: blueprintAt(buildOf(design), 1) };
}

/** At the first rank. */
export function ratingOf(ruleset: Ruleset, design: Design): number {
  const { chassis, parts } = buildOf(design);
  const body = parts.filter((part) => ruleset.parts.get(part).kind !== 'brain');
  const kit = kitOfDesign(ruleset, { ...design, blueprint: blueprintAt({ chassis, parts: body }, 1) });
  return ratingOfKit(ruleset, kit);
}

/** Null if it is too strong for the top tier. */
export function tierOf(ruleset: Ruleset, design: Design): number | null {
  const rating = ratingOf(ruleset, design);
  return ruleset.expedition.signatures.ratings.findIndex((most) => rating <= most) + 1 || null;
}

/** The recruits whose traits a machine of this tier may borrow. */
export function lendersFor(ruleset: Ruleset, tier: number): Recruit[] {
  return ruleset.units.all.filter((unit) => unit.tier <= tier).toSorted((a, b) => a.tier - b.tier);
}

export function objectionToDesign(ruleset: Ruleset, design: Design): NetRefusal | null {
  if (faultsOfDesign(ruleset, atFirstRank(design)).length > 0) return { code: 'signatureUnbuildable' };
  if (tierOf(ruleset, design) !== null) return null;
  const values = {
    rating: ratingOf(ruleset, design),
    most: Math.max(...ruleset.expedition.signatures.ratings),
  };
  return { code: 'signatureTooStrong', values };
}

export function objectionToSignature(
  ruleset: Ruleset,
  { design, signature }: SignatureMachine,
): NetRefusal | null {
  const objection = objectionToDesign(ruleset, design);
  if (objection) return objection;
  const isOfKind = (kind: 'foundry' | 'role') => ruleset.bonds.find(signature[kind])?.kind === kind;
  if (!isOfKind('foundry') || !isOfKind('role')) return { code: 'signatureUnbonded' };
  const tier = tierOf(ruleset, design) ?? 0;
  const isLent = lendersFor(ruleset, tier).some(({ id }) => id === signature.trait);
  return isLent ? null : { code: 'signatureTraitTooHigh', values: { tier } };
}

export function objectionToSignatures(
  ruleset: Ruleset,
  machines: readonly SignatureMachine[],
): NetRefusal | null {
  return (
    machines.map((each) => objectionToSignature(ruleset, each)).find((objection) => objection !== null) ??
    null
  );
}

/** Its id as a recruit. There must be no objection to it. */
export function enlist(
  ruleset: Ruleset,
  { design, signature: { foundry, role, trait } }: SignatureMachine,
): string {
  const tier = tierOf(ruleset, design);
  if (tier === null) throw new RangeError(`"${design.name}" is too strong to be a signature machine`);
  const { name, paint } = design;
  return signatureIdOf({ name, paint, ...buildOf(design), tier, foundry, role, lender: trait });
}
