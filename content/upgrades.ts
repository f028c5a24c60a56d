/**
 * New behaviour is new vocabulary or a new field. Each upgrade gives the packs of the version before it the values
 * that they played by, so that the engine never asks how old a ruleset is.
 */
import type { Pack } from './pack.ts';

/** The first turns version 1 into version 2, and so on. */
const UPGRADES: ((pack: Pack) => Pack)[] = [
  (pack) => ({
    ...pack,
    ...withFields(pack, 'data/battle-tuning.json', { carryOverBeforeStart: false }),
    ...withFields(pack, 'data/expedition-tuning.json', {
      settleSeatChanges: false,
      mergesWaitWhileReady: false,
      effectsFireTriggers: false,
    }),
  }),
];

/** It names the vocabulary: a game reads rulesets up to its own version. */
export const RULESET_VERSION = UPGRADES.length + 1;

export function upgradePack(pack: Pack, version: number): Pack {
  return UPGRADES.slice(version - 1).reduce((older, upgrade) => upgrade(older), pack);
}

function withFields(pack: Pack, path: string, fields: object): Pack {
  return { [path]: Object.assign({}, pack[path], fields) };
}
