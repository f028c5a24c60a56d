/** The real host, on loopback, with a clock that the test holds: time passes only up to a moment that it names. */
import { frameOf } from '../../sim/battle/frames.ts';
import { startHost } from '../../electron/host/host.ts';
import { expeditionMode } from '../../sim/match/expedition.ts';

const AN_HOUR_MS = 3_600_000;

export async function startPacedHost(options) {
  let match;
  let clock = { isThere: () => true, pace: 0 };
  const start = (setup) => {
    match = expeditionMode.start(setup);
    const pace = () => (match.pace === 0 || clock.isThere(match.state) ? 0 : clock.pace);
    return Object.create(match, { pace: { get: pace } });
  };
  const host = await startHost({
    ...options,
    bind: '127.0.0.1',
    firstLanPort: 0,
    modes: { expedition: { ...expeditionMode, start } },
    // A software renderer on a busy machine can keep a page from answering for longer than a real link would.
    timing: { heartbeatTimeoutMs: AN_HOUR_MS, briefAbsenceMs: AN_HOUR_MS, longAbsenceMs: AN_HOUR_MS },
  });
  return {
    ...host,
    state: () => match.state,
    /** Unless a pace is given, time passes as fast as it can. */
    runUntil(isThere, pace = Infinity) {
      clock = { isThere, pace };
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
