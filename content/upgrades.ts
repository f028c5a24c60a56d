/**
 * New behaviour is new vocabulary or a new field. Each upgrade gives the packs of the version before it the values
 * that they played by, so that the engine never asks how old a ruleset is.
 */
import { z } from 'zod';
import { isRecord, type Pack } from './pack.ts';

const BATTLE = 'data/battle-tuning.json';
const EXPEDITION = 'data/expedition-tuning.json';
const CHALLENGE = 'data/challenge-tuning.json';
const WORKSHOP = 'data/workshop-tuning.json';
const MAPS = 'data/maps.json';

/** The first turns version 1 into version 2, and so on. */
const UPGRADES: ((pack: Pack) => Pack)[] = [
  addRuleCorrections,
  addActs,
  addRefitsAndTeamwork,
  addLadder,
  addCostCorrections,
  addOvertime,
  addStunLimit,
  addRepeats,
];

/** It names the vocabulary: a game reads rulesets up to its own version. */
export const RULESET_VERSION = UPGRADES.length + 1;

export function upgradePack(pack: Pack, version: number): Pack {
  return UPGRADES.slice(version - 1).reduce((older, upgrade) => upgrade(older), pack);
}

function addRuleCorrections(pack: Pack): Pack {
  return withFields(pack, {
    [BATTLE]: { carryOverBeforeStart: false },
    [EXPEDITION]: { settleSeatChanges: false, mergesWaitWhileReady: false, effectsFireTriggers: false },
  });
}

const planSchema = z.object({ rounds: z.array(z.unknown()) });
const beforeActsSchema = z.object({
  [EXPEDITION]: z.object({ lengths: z.object({ full: planSchema, short: planSchema }) }),
  [MAPS]: z.array(z.looseObject({ rows: z.array(z.string()), gates: z.array(z.number()) })),
});

/** One act has no route, no warden and no last stand, so their numbers only have to be valid. */
function addActs(pack: Pack): Pack {
  const old = beforeActsSchema.parse(pack);
  const { full, short } = old[EXPEDITION].lengths;
  const oneAct = ({ rounds }: typeof full) => ({ acts: [rounds.length], objectiveRounds: [] });
  return withFields(pack, {
    [BATTLE]: { statuses: { soakedPercent: 0, slidingPercent: 0, coveredPercent: 0 } },
    [EXPEDITION]: {
      lengths: { full: oneAct(full), short: oneAct(short) },
      waves: { usualSteps: 1, secondsPerStep: 0 },
      route: { sites: 2, seconds: 1, harderPercent: 0 },
      wardens: { threatPercent: { first: 1, later: 1 }, wavePercent: 100, leakPercent: 1, prizes: 1 },
      lures: { perAct: 0, fromRound: 1, threatPercent: 1, credits: [0, 0] },
      lastStand: { fromAct: 2, lifeDivisor: 1, bargains: 1, waves: 1 },
      causeways: false,
      outlinedWildMaps: false,
    },
    [MAPS]: old[MAPS].map((map) => ({
      ...map,
      gates: map.gates.map((row) => ({ x: (map.rows[0]?.length ?? 1) - 1, z: row })),
    })),
  });
}

function addRefitsAndTeamwork(pack: Pack): Pack {
  return withFields(pack, {
    [EXPEDITION]: {
      lengths: { full: { salvageRounds: [] }, short: { salvageRounds: [] } },
      refits: { perUnit: 0, shopFromStage: 1, shopPercent: 0 },
      drafts: { teamDoctrines: 0 },
      teamwork: { ownWaves: false, trades: false, reserves: null, leakersCast: false, wishes: 0 },
    },
    [WORKSHOP]: {
      rates: {
        byShape: { line: 1, lane: 1, cone: 1, ring: 1, field: 1 },
        shotChargePercent: 0,
        leastChargePercent: 0,
      },
      againstWaves: { rates: {}, prices: {} },
    },
  });
}

/** Its steps add no twist. Its runs had no score, and are given the first one that there was. */
function addLadder(pack: Pack): Pack {
  const points = { rounds: 100, kills: 2, cleanWaves: 50, wardens: 150, objectives: 100, lures: 100 };
  return withFields(pack, {
    'icons.json': { twists: {} },
    [CHALLENGE]: {
      stepTwists: [],
      daily: { step: 4, length: 'short' },
      score: {
        points: { ...points, victory: 1000, life: 10, core: 1000 },
        steps: [-50, -35, -20, 0, 15, 30, 50, 70, 90, 120, 150, 200],
      },
    },
  });
}

function addCostCorrections(pack: Pack): Pack {
  return withFields(pack, { [WORKSHOP]: { rates: { fixedBrainPercent: 0, leastFirePercent: 0 } } });
}

function addOvertime(pack: Pack): Pack {
  return withFields(pack, {
    [BATTLE]: {
      overtime: { afterSeconds: 1, percentPerSecond: 0 },
      flyersHoldCentre: true,
      skirmishHiddenIsCamouflage: false,
    },
    [WORKSHOP]: {
      rates: { fixedPercent: 100, fixedRangePercent: 0, wakingChargePercent: 0, compoundPercent: 0 },
    },
  });
}

/** No battle lasts long enough to reach this limit. */
function addStunLimit(pack: Pack): Pack {
  return withFields(pack, { [BATTLE]: { statuses: { helplessSeconds: 600, respiteSeconds: 1 } } });
}

function addRepeats(pack: Pack): Pack {
  return withFields(pack, { [WORKSHOP]: { repeats: { percentPerThousand: 0, mostPercent: 0 } } });
}

/** A copy with more fields, at any depth. A list is replaced whole. */
function withFields(record: Pack, fields: Pack): Pack {
  const merged = Object.entries(fields).map(([key, value]): [string, unknown] => {
    const present = record[key];
    return [key, isRecord(present) && isRecord(value) ? withFields(present, value) : value];
  });
  return { ...record, ...Object.fromEntries(merged) };
}
