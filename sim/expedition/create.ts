import { withRuleset, type Ruleset } from '../../content/ruleset.ts';
import type { GameMap } from '../../content/schema/maps.ts';
import type { RunChoices } from '../api/options.ts';
import { runSetupOf, twistsInForce } from '../challenge/setup.ts';
import { LIMITS } from '../validation/limits.ts';
import { createStream } from '../random.ts';
import { enlist, type SignatureMachine } from '../workshop/signature.ts';
import { drawBriefing } from './briefing.ts';
import { startClock } from './clock.ts';
import { presetDoctrines } from './draft.ts';
import { homeLayoutOf } from './fights/fields.ts';
import { beginRound } from './phases.ts';
import { isAlone, type Expedition, type Seat, type SeatKind } from './state.ts';
import { drawMixes, drawWave } from './waves.ts';
import { mapOf, siteOf } from './route/sites.ts';
import { drawLure } from './waveRoles.ts';

export interface ExpeditionOptions extends RunChoices {
  seats: { name: string; kind: SeatKind; signatures?: SignatureMachine[] }[];
  /** False leaves every signature machine at home. */
  signatures?: boolean;
  /** The room's wish. Nothing counts down for fewer than two humans, whatever it says. */
  timers: boolean;
  /** A quick start: the first seat has this doctrine, and the run opens on its first shop. */
  doctrine?: string;
}

export function createExpedition(ruleset: Ruleset, options: ExpeditionOptions): Expedition {
  const setup = runSetupOf(ruleset, options);
  const { seed, length } = setup;
  const { seats, timers } = options;
  // A daily is the same for everyone: its doctrines are drafted, and its shops hold no player's own machine.
  const { doctrine, signatures } =
    setup.daily === null ? options : { doctrine: undefined, signatures: false };
  if (seats.length < 1 || seats.length > LIMITS.seats)
    throw new RangeError(`An Expedition has 1 to ${LIMITS.seats} seats, not ${seats.length}`);
  if (doctrine !== undefined && seats.length === 1 && ruleset.doctrines.get(doctrine).forTeams)
    throw new RangeError(`The doctrine "${doctrine}" needs more than one seat`);
  const alone = isAlone(seats);
  const drawn = drawBriefing(ruleset, seed, length);
  const map = mapOf(ruleset, siteOf(drawn));
  const firstRound = { ...setup, round: 1, ...drawn };
  const wave = drawWave(ruleset, firstRound, []);
  const mixes = drawMixes(ruleset, firstRound, wave, seats.length);
  const match: Expedition = withRuleset(ruleset, {
    ...setup,
    alone,
    timers,
    ...drawn,
    route: null,
    hadLastStand: false,
    revision: 0,
    phase: 'briefing',
    round: 1,
    clock: null,
    seats: seats.map(({ name, kind }, index) => createSeat(ruleset, seed, map, index, name, kind)),
    wave,
    mixes,
    trades: [],
    lure: drawLure(ruleset, { ...firstRound, wave, mixes }),
    draft: null,
    speed: 1,
    battleId: 0,
    fight: null,
    battle: null,
    history: [],
    results: null,
  });
  const twists = twistsInForce(ruleset, setup);
  if (twists.length > 0) for (const seat of match.seats) seat.twists = twists;
  for (const seat of signatures === false ? [] : match.seats) {
    const brought = seats[seat.index]?.signatures ?? [];
    if (brought.length > 0) seat.signatures = [...new Set(brought.map((each) => enlist(ruleset, each)))];
  }
  if (doctrine === undefined) {
    startClock(match);
  } else {
    presetDoctrines(match, doctrine);
    beginRound(match);
  }
  return match;
}

function createSeat(
  ruleset: Ruleset,
  seed: string,
  map: GameMap,
  index: number,
  name: string,
  kind: SeatKind,
): Seat {
  const { life } = ruleset.doctrines.get(ruleset.expedition.defaultDoctrine);
  return {
    index,
    name,
    kind,
    closed: false,
    ready: false,
    frozen: false,
    gifted: false,
    gift: null,
    wishes: [],
    reserve: null,
    life,
    maxLife: life,
    doctrine: null,
    cards: [],
    arts: [...ruleset.expedition.startingArts],
    credits: 0,
    shop: { level: 1, waited: 0, wares: [], freeRerolls: 0 },
    pieces: [],
    rack: [],
    nextPiece: 1,
    layers: {},
    rewards: [],
    layout: homeLayoutOf(map, index),
    earthworks: [],
    builtEarthworks: [],
    bounties: [],
    lured: false,
    luresUsed: 0,
    prizes: [],
    bargains: [],
    bargain: null,
    occasions: {},
    firings: {},
    lastLeaks: 0,
    deeds: { rerolls: 0, merges: 0, gifts: 0, fronts: 0 },
    stream: createStream(seed, `seat/${index}`),
    undo: [],
  };
}
