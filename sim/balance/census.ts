/** What many runs say together: what is worth taking, and whether anything runs away. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Holdings, Run, SeatFacts } from './measureRun.ts';

/** Each is a count of seats. */
export interface Uptake {
  id: string;
  /** Those that took it into any battle. */
  taken: number;
  /** Of those, the ones that won; and of those, the ones that still had it in their last battle. */
  won: number;
  kept: number;
}

export interface Census {
  runs: number;
  /** The share of runs that opened the hidden core, and of seats that reached a rank 3. */
  core: number;
  rankThree: number;
  bountiesSent: number;
  bountiesLeaked: number;
  lured: number;
  luresLeaked: number;
  /** The share of winning seats that ended with at least half their starting life. */
  halfLife: number;
  /** By round, from the first: the share of its waves that were held with no leak. */
  cleanWaves: number[];
  mostCredits: number;
  mostLayers: number;
  /** Null if no boss fell. */
  fastestBossSeconds: number | null;
  longestStunSeconds: number;
  /** Of the run that would take longest with every clock run down. */
  mostMinutes: number;
  uptake: Record<keyof Holdings, Uptake[]>;
}

export function censusOf(ruleset: Ruleset, runs: Run[]): Census {
  const seats = runs.flatMap((run) => run.seats.map((seat) => ({ ...seat, won: run.won })));
  const most = (values: number[]) => values.reduce((a, b) => Math.max(a, b), 0);
  const bossTimes = runs.flatMap(({ bossSeconds }) => bossSeconds ?? []);
  return {
    runs: runs.length,
    core: runs.filter(({ coreOpened }) => coreOpened).length / runs.length,
    rankThree: seats.filter(({ bestRank }) => bestRank === 3).length / seats.length,
    bountiesSent: seats.reduce((sum, seat) => sum + seat.bountiesSent, 0),
    bountiesLeaked: seats.reduce((sum, seat) => sum + seat.bountiesLeaked, 0),
    lured: seats.reduce((sum, seat) => sum + seat.lured, 0),
    luresLeaked: seats.reduce((sum, seat) => sum + seat.luresLeaked, 0),
    halfLife: shareOf(seats.flatMap(({ won, hasHalfLife }) => (won ? hasHalfLife : []))),
    cleanWaves: Array.from({ length: most(seats.map(({ cleanWaves }) => cleanWaves.length)) }, (_, round) =>
      shareOf(seats.flatMap(({ cleanWaves }) => cleanWaves[round] ?? [])),
    ),
    mostCredits: most(seats.map(({ credits }) => credits)),
    mostLayers: most(seats.map(({ layers }) => layers)),
    fastestBossSeconds: bossTimes.length > 0 ? bossTimes.reduce((a, b) => Math.min(a, b)) : null,
    longestStunSeconds: most(runs.map(({ stunSeconds }) => stunSeconds)),
    mostMinutes: most(runs.map(({ minutes }) => minutes)),
    uptake: {
      units: uptakeOf(ruleset, 'units', seats),
      items: uptakeOf(ruleset, 'items', seats),
      doctrines: uptakeOf(ruleset, 'doctrines', seats),
      cards: uptakeOf(ruleset, 'cards', seats),
    },
  };
}

function shareOf(facts: boolean[]): number {
  return facts.filter(Boolean).length / Math.max(1, facts.length);
}

/** Every entry of the content, the least taken first. */
function uptakeOf(ruleset: Ruleset, kind: keyof Holdings, seats: (SeatFacts & { won: boolean })[]): Uptake[] {
  return ruleset[kind].all
    .map(({ id }) => {
      const takers = seats.filter(({ ever }) => ever[kind].includes(id));
      const winners = takers.filter(({ won }) => won);
      const kept = winners.filter(({ last }) => last[kind].includes(id)).length;
      return { id, taken: takers.length, won: winners.length, kept };
    })
    .toSorted((a, b) => a.taken - b.taken);
}
