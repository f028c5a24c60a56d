/** The real host, on loopback, with a clock that the test holds: time passes only up to a moment that it names. */
import { frameOf } from '../../sim/battle/view/buildFrame.ts';
import { MODES } from '../../sim/match/modes.ts';
import { startStagedHost } from './support/stagedHost.ts';

const AN_HOUR_MS = 3_600_000;

/** A Skirmish has no field for its seed. */
export const MODES_ON_ONE_SEED = {
  ...MODES,
  skirmish: {
    ...MODES.skirmish,
    start: (ruleset, setup) =>
      MODES.skirmish.start(ruleset, { ...setup, options: { ...setup.options, seed: '1' } }),
  },
};

export async function startPacedHost(modes = MODES, options = {}) {
  let match;
  let clock = { isThere: () => true, pace: 0 };
  const paced = (mode) => ({
    ...mode,
    start(ruleset, setup) {
      match = mode.start(ruleset, setup);
      const pace = () => (match.pace === 0 || clock.isThere(match.state) ? 0 : (clock.pace ?? match.pace));
      return Object.create(match, { pace: { get: pace } });
    },
  });
  const host = await startStagedHost({
    modes: { expedition: paced(modes.expedition), skirmish: paced(modes.skirmish) },
    timing: { briefAbsenceMs: AN_HOUR_MS, longAbsenceMs: AN_HOUR_MS },
    ...options,
  });
  return {
    ...host,
    state: () => match.state,
    /** Unless a pace is given, time passes as fast as it can. */
    runUntil(isThere, pace = Infinity) {
      clock = { isThere, pace };
    },
    /** Time passes at the speed that the players have chosen. */
    playUntil(isThere) {
      clock = { isThere };
    },
    /** The machines that are down on the field that a seat's player sees. */
    wrecksSeenBy: (seat) =>
      match.battle
        ? frameOf(match.battle.state, match.fieldOf(seat), []).units.filter(({ wreck }) => wreck)
        : [],
    setLife(seat, life) {
      const state = match.state.seats[seat];
      Object.assign(state, { life, maxLife: Math.max(life, state.maxLife) });
      match.state.revision++;
    },
  };
}
