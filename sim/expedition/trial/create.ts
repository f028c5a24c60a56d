/** A trial is an Expedition of one seat and one round, whose map, pieces and wave are given. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { TrialSetup } from '../../../content/schema/trials.ts';
import type { Site, WaveView } from '../../api/expeditionView.ts';
import { setupOf, type DrawnTrial } from '../../api/trial.ts';
import { at } from '../../lookup.ts';
import { createExpedition, type ExpeditionOptions } from '../create.ts';
import type { Expedition } from '../state.ts';
import { handOut } from './handOut.ts';

/** Its id is its seed, so that the same board always fights the same battle. */
export function createTrial(
  ruleset: Ruleset,
  which: string | DrawnTrial,
  seats: ExpeditionOptions['seats'],
): Expedition {
  if (seats.length !== 1) throw new RangeError(`A trial has 1 seat, not ${seats.length}`);
  const named = typeof which === 'string' ? { id: which } : { id: which.id, drawn: which };
  const trial = setupOf(ruleset, named);
  const match = createExpedition(ruleset, {
    seed: trial.id,
    difficulty: 'normal',
    length: 'short',
    seats,
    signatures: false,
    timers: false,
  });
  match.trial = { ...named, attempts: 0, last: null, best: 0, isRetrying: false };
  match.phase = 'prep';
  match.sites = [siteOfTrial(ruleset, trial)];
  match.wave = waveOfTrial(trial);
  match.lure = null;
  match.hiddenBoss = null;
  handOut(ruleset, trial, at(match.seats, 0));
  return match;
}

function siteOfTrial(ruleset: Ruleset, { id, map, wave }: TrialSetup): Site {
  return {
    map: id,
    seed: id,
    biome: map.biome,
    families: [...new Set(wave.map(({ enemy }) => ruleset.enemies.get(enemy).family))],
    warden: null,
    objective: null,
    prize: null,
    harder: false,
  };
}

function waveOfTrial({ wave }: TrialSetup): WaveView {
  return {
    groups: wave.map((group) => ({ ...group, bounty: 0 })),
    boss: null,
    openGates: [...new Set(wave.map(({ gate }) => gate))].toSorted((a, b) => a - b),
  };
}
