import { strToU8 } from 'fflate';
import { applyPacks } from '../../../sim/packs/apply.ts';
import { describeProblem, PackError } from '../../../sim/packs/problems.ts';
import { makePack } from '../../../sim/packs/read.ts';
import { ruleset } from '../../support/ruleset.ts';

export const pack = (files, id = 'mine', needs = []) => makePack({ id, name: id, needs }, files);

export const applied = (...packs) => applyPacks(ruleset, packs);

export const MANIFEST =
  '{ "format": "last-plateau/pack", "version": 1, "data": { "id": "mine", "name": "Mine" } }';

export const bytesOf = (texts) =>
  Object.fromEntries(Object.entries<string>(texts).map(([path, text]) => [path, strToU8(text)]));

/** The lines with which it is refused. Any other error is thrown on. */
export function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof PackError) return error.problems.map(describeProblem).join('\n');
    throw error;
  }
  return 'It was not refused';
}

/** A recruit that is sound as it is, and has no words yet. */
export const recruit = (fields = {}) => ({
  id: 'tin-soldier',
  tier: 1,
  foundry: 'volt',
  roles: ['raider'],
  chassis: 'scamp',
  parts: ['shock-prod', 'dry-cell', 'discharge', 'charger'],
  trait: { runEffects: [{ on: 'sell', do: [{ act: 'credits', amount: 1 }] }] },
  ...fields,
});
