/** One Expedition played by bots, with all that the balance tables ask of it. */
import type { Ruleset } from '../../content/ruleset.ts';
import { brokenInvariants } from '../battle/invariants.ts';
import type { Battle, Unit } from '../battle/state.ts';
import { hasAny, HELPLESS } from '../battle/statuses/statuses.ts';
import { playExpedition, type PlayOptions } from '../bots/play.ts';
import { activeLayersOf } from '../expedition/bonds.ts';
import { brokenInMatch } from '../expedition/invariants.ts';
import { fieldedOf, unitsOf } from '../expedition/pieces/holdings.ts';
import type { Expedition, Seat } from '../expedition/state.ts';
import { at } from '../lookup.ts';
import { TICKS_PER_SECOND } from '../measures.ts';
import { lifeByRound } from './lifeByRound.ts';
import { planOf, stageOf } from '../expedition/calendar.ts';

/** A battle is looked at once in this many ticks, and at its end. */
const SAMPLE_TICKS = 30;

/** Far more commands and ticks than the longest run takes. */
const MOST_STEPS = 200_000;

export type Holdings = Record<'units' | 'items' | 'doctrines' | 'cards', string[]>;

export interface SeatFacts {
  /** All that it ever took into a battle, and what it took into its last. */
  ever: Holdings;
  last: Holdings;
  bestRank: number;
  /** Of its active bonds, at the end. */
  layers: number;
  /** The most that it had to spend in one prep, sales included. */
  credits: number;
  /** The enemies that its bounty cards sent, and how many of them got past its own board. */
  bountiesSent: number;
  bountiesLeaked: number;
  /** The elites that it lured, and how many of them got through. */
  lured: number;
  luresLeaked: number;
  /** It had at least half its starting life at the end, the hidden core not counted. */
  hasHalfLife: boolean;
  /** By round, from the first: whether it held its own wave with no leak. */
  cleanWaves: boolean[];
}

export interface Run {
  won: boolean;
  round: number;
  coreOpened: boolean;
  /** How long the final assault took, if it was won. */
  bossSeconds: number | null;
  /** With every clock run down, and the battles at 1×. The hidden core is not counted. */
  minutes: number;
  /** The longest that one enemy was stunned or frozen at every look. */
  stunSeconds: number;
  seats: SeatFacts[];
}

/** It throws on a stall and, with `check`, on a broken invariant. */
export function measureRun(ruleset: Ruleset, options: PlayOptions, check: boolean): Run {
  const seats = Array.from({ length: options.players }, watchSeat);
  const stuns = watchStuns();
  let bossSeconds: Run['bossSeconds'] = null;
  let steps = 0;
  let battleTicks = 0;
  const insistOn = (broken: () => string[]) => {
    const [fault] = check ? broken() : [];
    if (fault) throw new Error(fault);
  };
  const countStep = ({ round, phase }: Expedition) => {
    if (++steps > MOST_STEPS) throw new Error(`round ${round}: it has stalled in ${phase}`);
  };

  const { won, round, match } = playExpedition(ruleset, {
    ...options,
    onCommand(state, seat, command) {
      options.onCommand?.(state, seat, command);
      countStep(state);
      insistOn(() => brokenInMatch(state));
      for (const each of state.seats) at(seats, each.index).see(state, each);
    },
    onTick(state) {
      options.onTick?.(state);
      countStep(state);
      const { battle, fight } = state;
      if (fight?.kind !== 'core') battleTicks++;
      if (!battle || (!battle.over && battle.tick % SAMPLE_TICKS !== 0)) return;
      insistOn(() => brokenInvariants(battle));
      stuns.see(battle);
      if (fight?.kind === 'assault' && battle.assault?.bossHealth === 0)
        bossSeconds = battle.tick / TICKS_PER_SECOND;
    },
  });
  return {
    won,
    round,
    coreOpened: match.results?.core !== 'closed',
    bossSeconds,
    minutes: (clockSecondsOf(match, round) + battleTicks / TICKS_PER_SECOND) / 60,
    stunSeconds: stuns.longest() / TICKS_PER_SECOND,
    seats: match.seats.map((seat) => ({ ...at(seats, seat.index).facts, ...factsInHistory(match, seat) })),
  };
}

/** All the clocks of a run up to a round's battle. */
function clockSecondsOf({ ruleset, length, seats, sites }: Expedition, lastRound: number): number {
  const { drafts, route } = ruleset.expedition;
  const draftCount = 1 + planOf(ruleset, length).eventRounds.filter((round) => round <= lastRound).length;
  let seconds =
    drafts.briefingSeconds +
    draftCount * seats.length * drafts.turnSeconds +
    (sites.length - 1) * route.seconds;
  for (let round = 1; round <= lastRound; round++) seconds += stageOf(ruleset, { length, round }).prepSeconds;
  return seconds;
}

function factsInHistory(match: Expedition, seat: Seat) {
  const waves = match.history.flatMap(({ kind, seats }) => (kind === 'wave' ? at(seats, seat.index) : []));
  const lures = waves.flatMap(({ challenges }) => challenges?.lure ?? []);
  const { startLife, rounds } = lifeByRound(match, seat.index);
  return {
    layers: activeLayersOf(match.ruleset, seat),
    bountiesLeaked: waves.flatMap(({ leaks }) => leaks).filter(({ bounty, role }) => bounty > 0 && !role)
      .length,
    lured: lures.length,
    luresLeaked: lures.filter((isKilled) => !isKilled).length,
    hasHalfLife: 2 * (rounds.at(-1)?.life ?? 0) >= startLife,
    cleanWaves: waves.map(({ leaks }) => leaks.length === 0),
  };
}

const HOLDING_KINDS = ['units', 'items', 'doctrines', 'cards'] as const;

function watchSeat() {
  const nothing = (): Holdings => ({ units: [], items: [], doctrines: [], cards: [] });
  const facts = { ever: nothing(), last: nothing(), bestRank: 1, credits: 0, bountiesSent: 0 };
  const purse = { round: 0, held: 0, spent: 0 };
  return {
    facts,
    see({ round, phase }: Expedition, seat: Seat) {
      purse.spent = round === purse.round ? purse.spent + Math.max(0, purse.held - seat.credits) : 0;
      purse.round = round;
      purse.held = seat.credits;
      facts.credits = Math.max(facts.credits, purse.spent + purse.held);
      if (phase !== 'battle') return;
      facts.bestRank = Math.max(facts.bestRank, ...unitsOf(seat.pieces).map(({ level }) => level));
      for (const { count } of seat.bounties) facts.bountiesSent += count;
      facts.last = holdingsOf(seat);
      for (const kind of HOLDING_KINDS)
        facts.ever[kind] = [...new Set([...facts.ever[kind], ...facts.last[kind]])];
    },
  };
}

function holdingsOf({ pieces, doctrine, cards }: Seat): Holdings {
  const fielded = fieldedOf(pieces);
  return {
    units: fielded.map(({ of }) => of),
    items: fielded.flatMap(({ items }) => items.map(({ part }) => part)),
    doctrines: doctrine === null ? [] : [doctrine],
    cards,
  };
}

function watchStuns() {
  const heldSince = new WeakMap<Unit, number>();
  let longest = 0;
  return {
    longest: () => longest,
    see({ fields, tick }: Battle) {
      // Time stands still on a field that has ended, where a stunned nest may be left.
      for (const enemy of fields.flatMap(({ ending, teams }) => (ending ? [] : teams[1].units))) {
        if (enemy.state === 'standing' && hasAny(enemy, HELPLESS)) {
          const since = heldSince.get(enemy) ?? tick;
          heldSince.set(enemy, since);
          longest = Math.max(longest, tick - since);
        } else heldSince.delete(enemy);
      }
    },
  };
}
