/**
 * The one look-up of a recruit. A signature machine's id spells out all that it is, so a piece, an offer,
 * a save or a replay that names one needs no table beside it.
 */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Recruit } from '../../content/schema/roster.ts';

interface Signing extends Pick<Recruit, 'tier' | 'foundry' | 'chassis' | 'parts'> {
  name: string;
  paint: string;
  role: string;
  /** The recruit whose trait it borrows. */
  lender: string;
}

/** No content id holds it. The name, which may, comes last. */
const SEPARATOR = '/';

export function signatureIdOf({ tier, foundry, role, lender, paint, chassis, parts, name }: Signing): string {
  return [tier, foundry, role, lender, paint, chassis, parts.join(), name].join(SEPARATOR);
}

/** Null for one of the game's own recruits. */
export function signingOf(id: string): Signing | null {
  if (!id.includes(SEPARATOR)) return null;
  const [tier, foundry = '', role = '', lender = '', paint = '', chassis = '', parts = '', ...words] =
    id.split(SEPARATOR);
  const name = words.join(SEPARATOR);
  return { tier: Number(tier), foundry, role, lender, paint, chassis, parts: parts.split(','), name };
}

export function recruitOf(ruleset: Ruleset, id: string): Recruit & { signed?: Signing } {
  const signed = signingOf(id);
  if (!signed) return ruleset.units.get(id);
  const { tier, foundry, role, chassis, parts, lender } = signed;
  return { ...ruleset.units.get(lender), id, tier, foundry, roles: [role], chassis, parts, signed };
}
