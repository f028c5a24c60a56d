import type { Ruleset } from '../../../content/ruleset.ts';
import type { PieceOf } from '../../api/expeditionView.ts';
import { recruitOf } from '../../blueprint/recruits.ts';

/** A recruit's parts with each refit in its slot. */
export function fittedPartsOf(
  ruleset: Ruleset,
  { of, refits }: Pick<PieceOf<'unit'>, 'of' | 'refits'>,
): string[] {
  const { parts } = recruitOf(ruleset, of);
  if (!refits) return parts;
  return [
    ...parts.map((stock, slot) => refits.find((refit) => refit.slot === slot)?.part ?? stock),
    ...refits.filter(({ slot }) => slot >= parts.length).map(({ part }) => part),
  ];
}
