/** What a recruit is for, read from its data. */
import { atLevel, type Level } from '../../../content/schema/terms.ts';
import { recruitKit } from '../../blueprint/catalogue.ts';
import { recruitOf } from '../../blueprint/recruits.ts';
import { bondIdsOf } from '../../expedition/bonds.ts';
import { canHit } from '../../expedition/queries/facing.ts';
import { at } from '../../lookup.ts';

export interface Profile {
  id: string;
  tier: number;
  foundry: string;
  bonds: string[];
  /** It holds two enemies or more. */
  blocks: boolean;
  /** It has no weapon that harms. */
  unarmed: boolean;
  hitsAir: boolean;
  /** The bonds whose layers its trait grows. */
  feeds: string[];
}

const TIER_POWER = [100, 136, 185, 252, 342, 465];
const RANK_POWER: [number, number, number] = [1, 1.65, 2.7];
const UNARMED_POWER = 0.8;

const profiles = new Map<string, Profile>();

export function profileOf(id: string): Profile {
  const profile = profiles.get(id) ?? readProfile(id);
  profiles.set(id, profile);
  return profile;
}

function readProfile(id: string): Profile {
  const { tier, foundry, trait } = recruitOf(id);
  const { base, weapons } = recruitKit(id, 1);
  const actions = [...trait.effects, ...trait.runEffects.filter(({ on }) => on !== 'buy' && on !== 'sell')];
  const hitsAir = weapons.some((weapon) => canHit(weapon, { locomotion: 'flyer' }));
  return {
    id,
    tier,
    foundry,
    bonds: bondIdsOf(id),
    blocks: base.block >= 2,
    unarmed: !hitsAir && !weapons.some((weapon) => canHit(weapon, { locomotion: 'walker' })),
    hitsAir,
    feeds: actions.flatMap((effect) =>
      effect.do.flatMap((action) => (action.act === 'layers' ? [action.bond ?? foundry] : [])),
    ),
  };
}

/** A tier 1, rank 1 recruit is 100. */
export function powerOf({ of, level }: { of: string; level: Level }): number {
  const { tier, unarmed } = profileOf(of);
  return at(TIER_POWER, tier - 1) * atLevel(RANK_POWER, level) * (unarmed ? UNARMED_POWER : 1);
}
