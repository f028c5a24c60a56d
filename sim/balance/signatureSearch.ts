/** Looks for the strongest signature machine of a tier, and sets it beside that tier's recruits. */
import type { Ruleset } from '../../content/ruleset.ts';
import { SLOT_KINDS, type Fitting } from '../../content/schema/parts.ts';
import { bestOf } from '../bots/best.ts';
import { at } from '../lookup.ts';
import { below, createStream, shuffled, type Stream } from '../random.ts';
import { randomDesign } from './randomDesigns.ts';
import { recruitsOfTier, worthAgainst } from './waveWorth.ts';
import { enlist, lendersFor, objectionToSignature, ratingOf, tierOf } from '../workshop/signature.ts';
import type { SignatureMachine } from '../workshop/signature.ts';

export interface SearchEffort {
  /** Random designs to start from, and changes to try on the best so far. */
  starts: number;
  changes: number;
  /** The waves that guide the search, and the fresh ones on which its find and the recruits are then measured. */
  guiding: number;
  measuring: number;
}

const USUAL_EFFORT: SearchEffort = { starts: 20, changes: 40, guiding: 5, measuring: 16 };

/** A worth is the percent of a wave's threat that the board destroys, as the mean over the measuring waves. */
export interface TierFindings {
  tier: number;
  signature: SignatureMachine & { rating: number; worth: number };
  /** The best first. */
  recruits: { id: string; worth: number }[];
}

export function searchSignatures(
  ruleset: Ruleset,
  seed: string,
  tier: number,
  effort = USUAL_EFFORT,
): TierFindings {
  const stream = createStream(seed, `signatures/${tier}`);
  const worthOver = (purpose: 'guiding' | 'measuring', unit: string) => {
    const waves = Array.from({ length: effort[purpose] }, (_, wave) => `${seed}/${purpose}/${wave}`);
    return waves.reduce((sum, wave) => sum + worthAgainst(ruleset, wave, tier, unit), 0) / waves.length;
  };
  const tried = (machine: SignatureMachine) => ({
    machine,
    worth: worthOver('guiding', enlist(ruleset, machine)),
  });

  const starts = Array.from({ length: effort.starts }, () =>
    tried(ofTier(ruleset, tier, () => anyMachine(ruleset, stream, tier))),
  );
  let best = bestOf(starts, ({ worth }) => worth) ?? at(starts, 0);
  for (let change = 0; change < effort.changes; change++) {
    const { machine } = best;
    const rival = tried(ofTier(ruleset, tier, () => changed(ruleset, stream, tier, machine)));
    if (rival.worth > best.worth) best = rival;
  }

  const { machine } = best;
  return {
    tier,
    signature: {
      ...machine,
      rating: ratingOf(ruleset, machine.design),
      worth: worthOver('measuring', enlist(ruleset, machine)),
    },
    recruits: recruitsOfTier(ruleset, tier)
      .map((id) => ({ id, worth: worthOver('measuring', id) }))
      .toSorted((a, b) => b.worth - a.worth),
  };
}

function ofTier(ruleset: Ruleset, tier: number, draw: () => SignatureMachine): SignatureMachine {
  for (;;) {
    const machine = draw();
    if (!objectionToSignature(ruleset, machine) && tierOf(ruleset, machine.design) === tier) return machine;
  }
}

/** It takes the foundry and role of its trait's lender, since a trait may count on them. */
function anyMachine(ruleset: Ruleset, stream: Stream, tier: number, chassis?: string): SignatureMachine {
  const { id, foundry, roles } = at(shuffled(stream, lendersFor(ruleset, tier)), 0);
  return {
    design: randomDesign(ruleset, stream, chassis === undefined ? undefined : ruleset.parts.get(chassis), 1),
    signature: { foundry, role: at(roles, 0), trait: id },
  };
}

/** With another trait, or with other parts of one kind. */
function changed(
  ruleset: Ruleset,
  stream: Stream,
  tier: number,
  { design, signature }: SignatureMachine,
): SignatureMachine {
  const { chassis, parts } = design.blueprint;
  const donor = anyMachine(ruleset, stream, tier, chassis.part);
  const kind = SLOT_KINDS[below(stream, SLOT_KINDS.length + 2)];
  if (kind === undefined) return { design, signature: donor.signature };
  const isOfKind = ({ part }: Fitting) => ruleset.parts.get(part).kind === kind;
  const mixed = [
    ...parts.filter((part) => !isOfKind(part)),
    ...donor.design.blueprint.parts.filter(isOfKind),
  ];
  return { design: { ...design, blueprint: { chassis, parts: mixed } }, signature };
}
