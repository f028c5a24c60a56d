import type { SkirmishSeatView } from '../../../sim/api/skirmishView.ts';
import { builtInText } from '../../text/skirmish.ts';

export const SIDE_NAMES = ['blue', 'red'] as const;

/** The computer goes by its army's name. */
export function nameOfPlayer({ kind, name, builtIn }: SkirmishSeatView): string {
  return kind === 'bot' && builtIn ? builtInText(builtIn, 'name') : name;
}
