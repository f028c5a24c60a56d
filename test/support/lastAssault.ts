/** Runs that are won with their first battle. */
import { advance } from '../../sim/expedition/advance.ts';
import { roundsOf } from '../../sim/expedition/calendar.ts';
import { createExpedition } from '../../sim/expedition/create.ts';
import { beginRound } from '../../sim/expedition/phases.ts';
import { drawWave } from '../../sim/expedition/waves.ts';
import { expeditionMatch } from '../../sim/match/expedition.ts';
import { MODES } from '../../sim/match/modes.ts';

/** An Expedition opens in the prep of its final assault, with the options that it was started with, and its boss falls at once. */
function start(ruleset, setup) {
  if (setup.options.trial) return MODES.expedition.start(ruleset, setup);
  const doctrine = ruleset.expedition.defaultDoctrine;
  const state = createExpedition(ruleset, { ...setup.options, doctrine, seats: setup.seats });
  Object.assign(state, { round: roundsOf(ruleset, state.length), mixes: [], lure: null });
  state.wave = drawWave(ruleset, state, []);
  beginRound(state);
  const step = () => {
    if (state.battle?.assault) state.battle.assault.bossHealth = 0;
    advance(state);
  };
  return Object.create(expeditionMatch(state), { advance: { value: step } });
}

export const MODES_AT_LAST_ASSAULT = { ...MODES, expedition: { ...MODES.expedition, start } };
