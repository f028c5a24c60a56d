/** Plays what packs add and change, each entry in a round that is set up for it. */
import type { Ruleset } from '../../content/ruleset.ts';
import { MEDALS } from '../api/trial.ts';
import { partScore } from '../balance/costChecks.ts';
import { measureRun } from '../balance/measureRun.ts';
import type { PlayOptions } from '../bots/play.ts';
import { playSolution } from '../bots/trialSolution.ts';
import { KINDS, type Kind } from '../checks/location.ts';
import { referencesIn } from '../checks/references.ts';
import type { Expedition } from '../expedition/state.ts';
import { at } from '../lookup.ts';
import { fightOut } from '../skirmish/verdict.ts';
import { builtInArmy } from '../workshop/army.ts';
import { setUp, stagingOf, type Staging } from './staging.ts';

export interface Played {
  /** A kind of entry, or `plans`. */
  kind: string;
  id: string;
  /** What came of it, in a few words. */
  outcome: string;
  /** The game threw, stalled or broke an invariant, or a trial's solution fell short. */
  isFault: boolean;
}

const RUN = {
  seed: 'pack check',
  difficulty: 'normal',
  length: 'full',
  bot: 'standard',
  players: 1,
} as const;

/** After the entries come whole runs: a short one, and one of each plan that a pack adds. */
export function* playEntries(ruleset: Ruleset): Generator<Played> {
  const changes = ruleset.packs.flatMap((pack) => pack.changes);
  const idsOf = (kind: string) => new Set(changes.filter((each) => each.kind === kind).map(({ id }) => id));
  const outcomes = new Map<string, string>();
  const references = referencesIn(ruleset).filter(({ brings }) => brings);

  function once(kind: Kind, id: string): string | null {
    const outcome = outcomes.get(`${kind}/${id}`) ?? play(ruleset, kind, id);
    if (outcome !== null) outcomes.set(`${kind}/${id}`, outcome);
    return outcome;
  }

  /** A part or a summon is played in the nearest entry that brings it. */
  function throughOwner(kind: Kind, id: string): string {
    const owners = new Map([[`${kind}/${id}`, { kind, id }]]);
    for (const owned of owners.values()) {
      const outcome = once(owned.kind, owned.id);
      if (outcome !== null)
        return owned.kind === kind && owned.id === id ? outcome : `in ${owned.kind} ${owned.id}`;
      for (const { location, among, id: named } of references)
        if (named === owned.id && among.includes(owned.kind))
          owners.set(`${location.kind}/${location.id}`, location);
    }
    const part = kind === 'parts' ? ruleset.parts.get(id) : null;
    if (!part?.open) return 'not played: nothing brings it into a battle';
    return `an army built round it ${partScore(ruleset, RUN.seed, part) === 1 ? 'won' : 'did not win'} a Skirmish`;
  }

  for (const kind of KINDS)
    for (const id of idsOf(kind))
      if (ruleset[kind].find(id)) yield attempt(kind, id, () => throughOwner(kind, id));
  for (const length of ['short', ...idsOf('plans')].filter((id) => ruleset.expedition.lengths[id])) {
    yield attempt('plans', length, () => {
      const { won, round } = measureRun(ruleset, { ...RUN, length, players: 2 }, true);
      return `two bots ${won ? 'won' : 'lost'} in round ${round}`;
    });
  }
}

function attempt(kind: string, id: string, outcomeOf: () => string): Played {
  try {
    return { kind, id, outcome: outcomeOf(), isFault: false };
  } catch (error) {
    return { kind, id, outcome: error instanceof Error ? error.message : String(error), isFault: true };
  }
}

/** Null for what cannot be played by itself. */
function play(ruleset: Ruleset, kind: Kind, id: string): string | null {
  if (kind === 'trials') {
    const medal = MEDALS[playSolution(ruleset, ruleset.trials.get(id)).trial?.last?.medal ?? 0];
    if (medal !== 'gold')
      throw new Error(`its solution earns ${medal === 'none' ? 'no medal' : medal}, and not gold`);
    return 'its solution earns gold';
  }
  if (kind === 'armies') {
    const rival = at(ruleset.armies.all, 0);
    const { winner } = fightOut(ruleset, RUN.seed, [builtInArmy(ruleset.armies.get(id)), builtInArmy(rival)]);
    return `${winner === 0 ? 'beat' : 'did not beat'} ${rival.id}`;
  }
  const staging = stagingOf(ruleset, kind, id);
  return staging && playRound(ruleset, staging);
}

function playRound(ruleset: Ruleset, staging: Staging): string {
  const { round, run } = staging;
  let staged: Expedition | undefined;
  const onCommand: PlayOptions['onCommand'] = (match) => {
    if (!staged && match.phase === 'prep') setUp((staged = match), staging);
  };
  measureRun(ruleset, { ...RUN, ...run, onCommand, untilRound: round + 1 }, true);
  const seat = staged?.history.find((battle) => battle.round === round)?.seats[0];
  if (!seat) throw new Error('its battle was never fought');
  const total = (deed: 'dealt' | 'repaired' | 'casts') =>
    seat.machines.reduce((sum, each) => sum + each[deed], 0);
  return `round ${round}: ${seat.machines.length} machines dealt ${total('dealt')}, repaired ${total('repaired')} and cast ${total('casts')} times; ${seat.leaks.length} leaked`;
}
