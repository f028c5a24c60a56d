import { nameSchema } from '../../../sim/validation/typedText.ts';
import { useSettings } from '../../store/settings.ts';
import { ui } from '../../text/ui.ts';

/** Always one that a host takes: a name that is blank to the host counts as none. */
export function playerName(): string {
  return nameSchema.safeParse(useSettings.getState().name).data ?? ui('title.defaultName');
}
