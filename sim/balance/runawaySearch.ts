/** Climbs toward the pair of relics and the refits that make the most of an ordinary army. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { PieceOf } from '../api/expeditionView.ts';
import type { Layout } from '../board/layout.ts';
import { fieldedOf } from '../expedition/pieces/holdings.ts';
import { objectionToRefit, slotsFor, withRefit } from '../expedition/queries/refitting.ts';
import { at } from '../lookup.ts';
import { below, createStream, pickOne, shuffled, type Stream } from '../random.ts';
import { midGame, tryBuild, type Build, type Showing } from './runawayTrial.ts';
import { endlessIn, highestOf, nearnessToEndless, type Extremes } from './runawayWatch.ts';

/** As many parts as a run yields. */
const MOST_REFITS = 10;
/** How much the climb is drawn to what nears a bound, beside a score of at most 1. */
const PULL_OF_EXTREMES = 0.2;

/** A wave of which this much is destroyed costs only a few leaks. */
const HELD_SHARE = 0.9;

const USUAL_EFFORT = { changes: 100, measuring: 2 };

export interface RunawayFind {
  seed: string;
  relics: string[];
  /** Each as `machine+part`. */
  refits: string[];
  /** On fresh waves: the shares of the last wave and of the boss that the army destroys, without the find and with it. */
  before: Pick<Showing, 'wave' | 'boss'>;
  after: Pick<Showing, 'wave' | 'boss'>;
  /** Over every build that was tried. */
  extremes: Extremes;
}

export function scoreOf({ wave, boss }: Pick<Showing, 'wave' | 'boss'>): number {
  return (wave + boss) / 2;
}

function wins({ wave, boss }: Pick<Showing, 'wave' | 'boss'>): boolean {
  return wave >= HELD_SHARE && boss === 1;
}

/** A problem is a build that shows something endless, or one with which the army wins fights that it lost without. */
export function searchRunaways(
  ruleset: Ruleset,
  seed: string,
  check: boolean,
  effort = USUAL_EFFORT,
): { find: RunawayFind; problem: string | undefined } {
  const stream = createStream(seed, 'runaways');
  const start = midGame(ruleset, seed);
  const { layout, pieces } = at(start.seats, 0);
  const plain: Build = { relics: [], machines: fieldedOf(pieces) };
  const seen: Extremes[] = [];
  let problem: string | undefined;
  const show = (build: Build, waves: string) => {
    const showing = tryBuild(start, build, `${seed}/${waves}`, check);
    const endless = endlessIn(showing.extremes);
    if (endless.length > 0) problem ??= `${endless.join(', ')} with ${partsOf(build).join(' ')}`;
    seen.push(showing.extremes);
    return showing;
  };
  const tried = (build: Build) => {
    const showing = show(build, 'guiding');
    return { build, worth: scoreOf(showing) + PULL_OF_EXTREMES * nearnessToEndless(showing.extremes) };
  };
  const measured = (build: Build) => {
    const showings = Array.from({ length: effort.measuring }, (_, index) =>
      show(build, `measuring/${index}`),
    );
    const mean = (fight: 'wave' | 'boss') =>
      showings.reduce((sum, each) => sum + each[fight], 0) / showings.length;
    return { wave: mean('wave'), boss: mean('boss') };
  };

  let best = tried({ ...plain, relics: shuffled(stream, battleRelicsOf(ruleset)).slice(0, 2) });
  for (let change = 0; change < effort.changes; change++) {
    const rival = tried(changed(ruleset, stream, layout, best.build));
    if (rival.worth > best.worth) best = rival;
  }

  const { build } = best;
  const [before, after] = [measured(plain), measured(build)];
  if (wins(after) && !wins(before))
    problem ??= `a mid-game army wins brutal's last fights with ${partsOf(build).join(' ')}`;
  return {
    find: { seed, relics: build.relics, refits: refitsOf(build), before, after, extremes: highestOf(seen) },
    problem,
  };
}

function battleRelicsOf(ruleset: Ruleset): string[] {
  return ruleset.cards.all
    .filter(({ kind, grants }) => kind === 'relic' && grants.length > 0)
    .map(({ id }) => id);
}

function refitsOf({ machines }: Build): string[] {
  return machines.flatMap(({ of, refits = [] }) => refits.map(({ part }) => `${of}+${part}`));
}

function partsOf(build: Build): string[] {
  return [...build.relics, ...refitsOf(build)];
}

/** With another relic; with a new part on a few machines; or with more copies of a part that it has, to find what stacks. */
function changed(ruleset: Ruleset, stream: Stream, layout: Layout, { relics, machines }: Build): Build {
  const kind = below(stream, 5);
  if (kind < 2) {
    const others = battleRelicsOf(ruleset).filter((id) => !relics.includes(id));
    return { relics: relics.with(kind, at(shuffled(stream, others), 0)), machines };
  }
  const fitted = machines.flatMap(({ refits = [] }) => refits.map(({ part }) => part));
  const part =
    (kind === 2 ? pickOne(stream, fitted) : undefined) ?? at(shuffled(stream, ruleset.refits.all), 0).id;
  const refitted = shuffled(stream, machines)
    .flatMap((machine) => fittedWith(ruleset, layout, machine, part))
    .slice(0, 1 + below(stream, 4));
  const all = machines.map((machine) => refitted.find(({ id }) => id === machine.id) ?? machine);
  return { relics, machines: trimmed(stream, all, part) };
}

function fittedWith(
  ruleset: Ruleset,
  layout: Layout,
  machine: PieceOf<'unit'>,
  part: string,
): PieceOf<'unit'>[] {
  return slotsFor(ruleset, machine, part)
    .filter((slot) => !objectionToRefit(ruleset, layout, machine, part, slot))
    .slice(0, 1)
    .map((slot) => withRefit(machine, part, slot));
}

/** Strips machines bare, those without the new part first, until the refits are few enough. */
function trimmed(stream: Stream, machines: PieceOf<'unit'>[], newest: string): PieceOf<'unit'>[] {
  const hasNewest = ({ refits = [] }: PieceOf<'unit'>) => Number(refits.some(({ part }) => part === newest));
  let spare = machines.reduce((sum, { refits = [] }) => sum + refits.length, 0) - MOST_REFITS;
  const stripped = new Set<number>();
  for (const { id, refits = [] } of shuffled(stream, machines).toSorted(
    (a, b) => hasNewest(a) - hasNewest(b),
  )) {
    if (spare <= 0) break;
    stripped.add(id);
    spare -= refits.length;
  }
  return machines.map((machine) => (stripped.has(machine.id) ? { ...machine, refits: [] } : machine));
}
