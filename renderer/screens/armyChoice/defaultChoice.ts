import { faultsOfArmy, type Caps } from '../../../sim/workshop/army.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { faultText, nameOfArmy, workshop } from '../../text/workshop.ts';
import type { Candidate } from './fieldedArmy.ts';

export interface ArmyChoice {
  chosen: Candidate | undefined;
  /** Why an army of the player's own was not the one. */
  passedOver?: string;
}

/** Until the player picks one: the first army that may take the field, so that one over a cap holds up no start. */
export function defaultChoice(candidates: Candidate[], caps: Caps): ArmyChoice {
  // The first rung is not lent unasked, or a newcomer's first fight would be against a mirror.
  const offered = candidates.filter(
    ({ id, army }) => army.units.length > 0 && id !== shownRuleset().armies.all[0]?.id,
  );
  const faultOf = ({ army }: Candidate) => faultsOfArmy(shownRuleset(), army, caps)[0];
  const [first] = offered;
  const chosen = offered.find((candidate) => !faultOf(candidate)) ?? first;
  const fault = first?.isOwn && chosen !== first && faultOf(first);
  if (!fault) return { chosen };
  const values = { unit: nameOfArmy(first.army), fault: faultText(fault, first.army) };
  return { chosen, passedOver: workshop('faults.ofUnit', values) };
}
