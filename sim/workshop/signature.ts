/** A player's design as a recruit of their Expedition. */
import { z } from 'zod';
import { content } from '../../content/index.ts';
import type { Recruit } from '../../content/schema/roster.ts';
import { blueprintAt } from '../blueprint/catalogue.ts';
import { signatureIdOf } from '../blueprint/recruits.ts';
import { finalStats } from '../blueprint/stats.ts';
import { signatureSchema } from '../protocol/library.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { NetRefusal } from '../protocol/netRefusal.ts';
import { costOf } from './cost.ts';
import { designSchema, faultsOfDesign, kitOfDesign, type Design } from './design.ts';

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

/**
 * Its cost at the first rank, as the Rust would price it. A wave walks up to a machine in a crowd, so range counts
 * for less than in a Skirmish, splash for much more, and a brain for nothing.
 */
export function ratingOf(design: Design): number {
  const { chassis, parts } = buildOf(design);
  const body = parts.filter((part) => content.parts.get(part).kind !== 'brain');
  const kit = kitOfDesign({ ...design, blueprint: blueprintAt({ chassis, parts: body }, 1) });
  const stats = finalStats(kit, kit.modifiers);
  const { rangePercent, splashPercent } = content.expedition.signatures;
  const weapons = stats.weapons.map(({ splash, cover, ...weapon }) => ({
    ...weapon,
    splash: (splash * splashPercent) / 100,
    cover: { ...cover, max: 1 + ((cover.max - 1) * rangePercent) / 100 },
  }));
  return costOf(kit, { ...stats, weapons }).total;
}

/** Null if it is too strong for the top tier. */
export function tierOf(design: Design): number | null {
  const rating = ratingOf(design);
  return content.expedition.signatures.ratings.findIndex((most) => rating <= most) + 1 || null;
}

/** The recruits whose traits a machine of this tier may borrow. */
export function lendersFor(tier: number): Recruit[] {
  return content.units.all.filter((unit) => unit.tier <= tier).toSorted((a, b) => a.tier - b.tier);
}

export function objectionToDesign(design: Design): NetRefusal | null {
  if (faultsOfDesign(atFirstRank(design)).length > 0) return { code: 'signatureUnbuildable' };
  if (tierOf(design) !== null) return null;
  const values = { rating: ratingOf(design), most: Math.max(...content.expedition.signatures.ratings) };
  return { code: 'signatureTooStrong', values };
}

export function objectionToSignature({ design, signature }: SignatureMachine): NetRefusal | null {
  const objection = objectionToDesign(design);
  if (objection) return objection;
  const isOfKind = (kind: 'foundry' | 'role') => content.bonds.find(signature[kind])?.kind === kind;
  if (!isOfKind('foundry') || !isOfKind('role')) return { code: 'signatureUnbonded' };
  const tier = tierOf(design) ?? 0;
  const isLent = lendersFor(tier).some(({ id }) => id === signature.trait);
  return isLent ? null : { code: 'signatureTraitTooHigh', values: { tier } };
}

export function objectionToSignatures(machines: readonly SignatureMachine[]): NetRefusal | null {
  return machines.map(objectionToSignature).find((objection) => objection !== null) ?? null;
}

/** Its id as a recruit. There must be no objection to it. */
export function enlist({ design, signature: { foundry, role, trait } }: SignatureMachine): string {
  const tier = tierOf(design);
  if (tier === null) throw new RangeError(`"${design.name}" is too strong to be a signature machine`);
  const { name, paint } = design;
  return signatureIdOf({ name, paint, ...buildOf(design), tier, foundry, role, lender: trait });
}
