/** Watches a battle for anything that seems to have no end. */
import { brokenInvariants } from '../battle/invariants.ts';
import type { Battle, Unit } from '../battle/state.ts';
import { hasAny, HELPLESS } from '../battle/statuses/statuses.ts';
import { step } from '../battle/step.ts';
import { at } from '../lookup.ts';
import { TICKS_PER_SECOND } from '../measures.ts';

/** Past these, a thing counts as endless. Each is several times what an ordinary army reaches. */
const BOUNDS = {
  /** On the player's side at once. */
  units: 80,
  eventsInATick: 1000,
  /** Gained in one battle. */
  credits: 30,
  layers: 300,
  /** Of one enemy, with no break. */
  stunSeconds: 15,
  /** Of one machine in one battle. */
  redeploys: 15,
  /** What a machine took without falling, in multiples of its health. */
  healthsSurvived: 60,
};

export type Extremes = Record<keyof typeof BOUNDS, number>;

const MEASURES = Object.keys(BOUNDS) as (keyof Extremes)[];

function noExtremes(): Extremes {
  return Object.fromEntries(MEASURES.map((measure) => [measure, 0])) as Extremes;
}

export function highestOf(all: Extremes[]): Extremes {
  const highest = noExtremes();
  for (const measure of MEASURES) highest[measure] = Math.max(0, ...all.map((each) => each[measure]));
  return highest;
}

/** 1 is at a bound. */
export function nearnessToEndless(extremes: Extremes): number {
  return Math.max(...MEASURES.map((measure) => extremes[measure] / BOUNDS[measure]));
}

export function endlessIn(extremes: Extremes): string[] {
  return MEASURES.filter((measure) => extremes[measure] > BOUNDS[measure]).map(
    (measure) => `${measure} reached ${extremes[measure]}`,
  );
}

/** Plays the first field of a battle to its end. With `check`, it throws on a broken invariant. */
export function playWatched(battle: Battle, check: boolean): Extremes {
  const field = at(battle.fields, 0);
  const extremes = noExtremes();
  const note = (measure: keyof Extremes, value: number) => {
    extremes[measure] = Math.max(extremes[measure], Math.floor(value));
  };
  const stunnedFor = streakTimer(battle);
  const takenSinceFall = damageCounter();

  while (!battle.over) {
    step(battle);
    note('eventsInATick', field.events.length);
    for (const enemy of field.teams[1].units)
      note('stunSeconds', stunnedFor(enemy, enemy.state === 'standing' && hasAny(enemy, HELPLESS)));
    const standing = field.teams[0].units.filter(({ state }) => state === 'standing');
    note('units', standing.length);
    for (const unit of field.teams[0].units) {
      note('healthsSurvived', takenSinceFall(unit) / unit.stats.health);
      if (unit.kit.look.kind === 'machine') note('redeploys', unit.lives - 1);
    }
    const [fault] = check && battle.tick % TICKS_PER_SECOND === 0 ? brokenInvariants(battle) : [];
    if (fault) throw new Error(fault);
  }
  const { credits, layers } = at(field.forces, 0).gains;
  note('credits', credits);
  note(
    'layers',
    Object.values(layers).reduce((sum, count) => sum + count, 0),
  );
  return extremes;
}

/** Tells for how many seconds something has held of a unit with no break. */
function streakTimer(battle: Battle): (unit: Unit, holds: boolean) => number {
  const since = new Map<Unit, number>();
  return (unit, holds) => {
    if (!holds) since.delete(unit);
    else if (!since.has(unit)) since.set(unit, battle.tick);
    return (battle.tick - (since.get(unit) ?? battle.tick)) / TICKS_PER_SECOND;
  };
}

/** Tells how much a unit has taken since it last fell. It goes by deaths, since a wreck may redeploy within the tick. */
function damageCounter(): (unit: Unit) => number {
  const atFall = new Map<Unit, { deaths: number; taken: number }>();
  return (unit) => {
    const { deaths, tally } = unit;
    if (deaths > (atFall.get(unit)?.deaths ?? 0)) atFall.set(unit, { deaths, taken: tally.taken });
    return tally.taken - (atFall.get(unit)?.taken ?? 0);
  };
}
