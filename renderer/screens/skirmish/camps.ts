import type { CampView } from '../../../sim/api/skirmishView.ts';
import { builtInText } from '../../text/skirmish.ts';

export const SIDE_NAMES = ['blue', 'red'] as const;

/** The computer goes by its army's name. */
export function nameOfCamp({ kind, name, builtIn }: CampView): string {
  return kind === 'bot' && builtIn ? builtInText(builtIn, 'name') : name;
}
