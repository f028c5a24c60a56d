/** A Skirmish as plain data: placement, the fight, the report, and round again for a rematch. */
import { withRuleset, type Ruleset } from '../../content/ruleset.ts';
import { createBattle } from '../battle/create.ts';
import { outcomeOf } from '../battle/outcome/buildOutcome.ts';
import type { Battle } from '../battle/state.ts';
import { step } from '../battle/step.ts';
import type { Side } from '../board/tile.ts';
import { at } from '../lookup.ts';
import { TICKS_PER_SECOND, toTicks } from '../measures.ts';
import type { Setup } from '../api/input.ts';
import type { SkirmishReport, SkirmishView, SkirmishRules } from '../api/skirmishView.ts';
import type { BattleView } from '../api/expeditionView.ts';
import type { Army } from '../workshop/army.ts';
import { boutSpec, groundFor, type Ground } from './field.ts';
import { computerArmy, rulesOf } from './rules.ts';
import { verdictOf } from './verdict.ts';

/** One of the two seats. Its index is its side. */
export interface Camp {
  index: Side;
  name: string;
  kind: 'human' | 'bot';
  /** For the fight, or at the report for a rematch. */
  ready: boolean;
  /** It has no units until one is mustered. It is replaced and never edited, so views can share it. */
  army: Army;
  /** The built-in army that the match fielded for it. */
  builtIn: string | null;
  wins: number;
}

export interface Skirmish extends Ground, SkirmishRules {
  /** It is no part of the data: see `withRuleset`. */
  readonly ruleset: Ruleset;
  seed: string;
  alone: boolean;
  /** Moves whenever any view may have changed. */
  revision: number;
  phase: SkirmishView['phase'];
  /** From 1. It is also the id of its battle. */
  bout: number;
  /** Ticks left of the placement. */
  clock: number | null;
  camps: [Camp, Camp];
  speed: BattleView['speed'];
  /** `holder` is the side that has the centre to itself. `linger` is ticks on screen once it is over. */
  fight: { paused: boolean; skipping: boolean; linger: number; holder: Side | null } | null;
  battle: Battle | null;
  report: SkirmishReport | null;
}

export function createSkirmish(ruleset: Ruleset, { options, seats }: Setup): Skirmish {
  if (seats.length !== 2) throw new RangeError(`A Skirmish has 2 seats, not ${seats.length}`);
  const campOf = (index: Side): Camp => {
    const { name, kind } = at(seats, index);
    return { index, name, kind, ready: false, army: { name: '', units: [] }, builtIn: null, wins: 0 };
  };
  const match: Skirmish = withRuleset(ruleset, {
    seed: options.seed,
    ...groundFor(options.seed),
    ...rulesOf(ruleset, options),
    alone: seats.some(({ kind }) => kind === 'bot'),
    revision: 0,
    phase: 'prep',
    bout: 0,
    clock: null,
    camps: [campOf(0), campOf(1)],
    speed: 1,
    fight: null,
    battle: null,
    report: null,
  });
  for (const camp of match.camps) if (camp.kind === 'bot') lendArmy(match, camp, options.rival);
  beginPlacement(match);
  return match;
}

function lendArmy({ ruleset, seed, caps }: Skirmish, camp: Camp, wanted?: string): void {
  const { id, army } = computerArmy(ruleset, `${seed}/${camp.index}`, caps, wanted);
  camp.army = army;
  camp.builtIn = id;
}

function armiesOf({ camps: [blue, red] }: Skirmish): [Army, Army] {
  return [blue.army, red.army];
}

/** The computer is always ready, but it does not ask for a rematch against itself. */
export function isReady({ ready, kind }: Camp): boolean {
  return ready || kind === 'bot';
}

/** Call it after any input. */
export function proceed(match: Skirmish): void {
  match.revision++;
  if (!match.camps.every(isReady)) return;
  if (match.phase === 'prep') beginFight(match);
  else if (match.phase === 'results' && match.camps.some(({ ready }) => ready)) beginPlacement(match);
}

function beginPlacement(match: Skirmish): void {
  match.phase = 'prep';
  match.bout++;
  match.report = null;
  match.clock = match.alone ? null : toTicks(match.ruleset.workshop.skirmish.placementSeconds);
  for (const camp of match.camps) camp.ready = false;
}

/** One who has let the clock run out with no army is lent one. */
function beginFight(match: Skirmish): void {
  for (const camp of match.camps) {
    if (camp.army.units.length === 0) lendArmy(match, camp);
    camp.ready = false;
  }
  const { seed, bout, layout, orders } = match;
  match.phase = 'battle';
  match.clock = null;
  match.battle = createBattle(
    match.ruleset,
    boutSpec(match.ruleset, `${seed}/${bout}`, layout, armiesOf(match), orders),
  );
  match.fight = {
    paused: false,
    skipping: false,
    linger: toTicks(match.ruleset.expedition.lingerSeconds),
    holder: null,
  };
}

function endFight(match: Skirmish, battle: Battle): void {
  const verdict = verdictOf(battle);
  const { forces } = at(outcomeOf(battle).fields, 0);
  if (verdict.winner !== null) match.camps[verdict.winner].wins++;
  match.phase = 'results';
  match.report = { verdict, machines: forces.map(({ machines }) => machines) };
  match.battle = null;
  match.fight = null;
  match.revision++;
}

/** One tick, in place. */
export function advanceSkirmish(match: Skirmish): void {
  const { fight, battle } = match;
  if (!fight || !battle) return countDown(match);
  if (!battle.over) {
    const { teams } = at(battle.fields, 0);
    const [blue, red] = [teams[0].centreTicks, teams[1].centreTicks];
    step(battle);
    const holder = teams[0].centreTicks > blue ? 0 : teams[1].centreTicks > red ? 1 : null;
    const isNewSecond = holder !== null && teams[holder].centreTicks % TICKS_PER_SECOND === 0;
    if (holder !== fight.holder || isNewSecond) match.revision++;
    fight.holder = holder;
  } else if (fight.linger > 0 && !fight.skipping) {
    fight.linger--;
    at(battle.fields, 0).events = [];
  } else {
    endFight(match, battle);
  }
}

function countDown(match: Skirmish): void {
  if (match.clock === null) return;
  if (--match.clock % TICKS_PER_SECOND === 0) match.revision++;
  if (match.clock === 0) beginFight(match);
}
