import type { Trigger } from '../../../content/schema/effects.ts';
import type { Level } from '../../../content/schema/terms.ts';

/** All that the wording of an effect depends on, besides the effect. */
export interface EffectUsage {
  level: Level;
  /** Whom a grant goes to. Left out, the effect is a unit's own. */
  holders?: 'members' | 'machines' | 'commander';
  trigger?: Trigger;
  /** The step acts on the holder. */
  onSelf?: boolean;
  /** The radius of the aimed spot, inside an art, strike, glyph, trap or channel. */
  spot?: number;
  /** An art is aimed by the player, so what it places needs no other address. */
  aimed?: boolean;
  /** The start is that of a boss's phase, a reserve's visit or a joint defence, and not of the battle. */
  phase?: boolean;
  /** The bond whose own text this is, and how many layers it has now. */
  bond?: { id: string; layers: number };
}
