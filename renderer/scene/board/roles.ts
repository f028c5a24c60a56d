/** How an enemy's role in its wave is shown. */
import type { WaveRole } from '../../../sim/blueprint/kit.ts';
import type { ColourName } from '../paint/palette.ts';

const WARDEN_SCALE = 1.5;

/** Of its label, of the ring under it and, where it takes a way of its own, of its route. */
export const ROLE_COLOURS: Record<WaveRole, ColourName> = {
  warden: 'foe',
  lure: 'gold',
  nest: 'objective',
  thief: 'objective',
  looter: 'objective',
};

export function sizeOfRole(role: WaveRole | undefined): number {
  return role === 'warden' ? WARDEN_SCALE : 1;
}
