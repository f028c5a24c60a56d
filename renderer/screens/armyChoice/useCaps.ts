import type { Caps } from '../../../sim/workshop/army.ts';
import { rulesOf } from '../../../sim/skirmish/rules.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { useRoom } from '../../store/room.ts';

/** The caps of the Skirmish room that the player is in, or else the usual ones. */
export function useCaps(): Caps {
  const options = useRoom(({ room }) => room?.options);
  return rulesOf(shownRuleset(), options?.mode === 'skirmish' ? options : {}).caps;
}
