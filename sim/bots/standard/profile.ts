/** What a recruit is for, read from its data. */
import type { Ruleset } from '../../../content/ruleset.ts';
import { atLevel, type Level } from '../../../content/schema/terms.ts';
import { recruitKit } from '../../blueprint/catalogue.ts';
import { recruitOf } from '../../blueprint/recruits.ts';
import { bondIdsOf } from '../../expedition/bonds.ts';
import { canHit } from '../../expedition/queries/facing.ts';
import { at, remembered } from '../../lookup.ts';
import type { Kit } from '../../blueprint/kit.ts';

export interface Profile {
  id: string;
  /** As it is bought. */
  kit: Kit;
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

const knownProfilesOf = remembered((_: Ruleset) => new Map<string, Profile>());

export function profileOf(ruleset: Ruleset, id: string): Profile {
  const profiles = knownProfilesOf(ruleset);
  let profile = profiles.get(id);
  if (!profile) profiles.set(id, (profile = readProfile(ruleset, id)));
  return profile;
}

function readProfile(ruleset: Ruleset, id: string): Profile {
  const { tier, foundry, trait } = recruitOf(ruleset, id);
  const kit = recruitKit(ruleset, id, 1);
  const { base, weapons } = kit;
  const actions = [...trait.effects, ...trait.runEffects.filter(({ on }) => on !== 'buy' && on !== 'sell')];
  const hitsAir = weapons.some((weapon) => canHit(weapon, { locomotion: 'flyer' }));
  return {
    id,
    kit,
    tier,
    foundry,
    bonds: bondIdsOf(ruleset, id),
    blocks: base.block >= 2,
    unarmed: !hitsAir && !weapons.some((weapon) => canHit(weapon, { locomotion: 'walker' })),
    hitsAir,
    feeds: actions.flatMap((effect) =>
      effect.do.flatMap((action) => (action.act === 'layers' ? [action.bond ?? foundry] : [])),
    ),
  };
}

/** A tier 1, rank 1 recruit is 100. */
export function powerOf(ruleset: Ruleset, { of, level }: { of: string; level: Level }): number {
  const { tier, unarmed } = profileOf(ruleset, of);
  return at(TIER_POWER, tier - 1) * atLevel(RANK_POWER, level) * (unarmed ? UNARMED_POWER : 1);
}
