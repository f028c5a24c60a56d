/** Two moments of a run that bots play in the page, for the panels to show. */
import { frameOf } from '../../../sim/battle/view/buildFrame.ts';
import { playExpedition } from '../../../sim/bots/play.ts';
import { viewOf } from '../../../sim/expedition/view.ts';
import { at } from '../../../sim/lookup.ts';
import { toTicks } from '../../../sim/measures.ts';
import type { Frame } from '../../../sim/battle/view/frame.ts';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';

/** Late enough for bonds, items and leaks. */
const ROUND = 8;
const INTO_THE_BATTLE = toTicks(15);

export interface Moments {
  prep: ExpeditionView;
  /** The battle before that prep. */
  fight: { view: ExpeditionView; frame: Frame };
}

export function playMoments(): Moments {
  const fights: Moments['fight'][] = [];
  const { match } = playExpedition(shownRuleset(), {
    seed: 'gallery',
    players: 2,
    difficulty: 'brutal',
    length: 'full',
    bot: 'standard',
    untilRound: ROUND,
    onTick(state) {
      if (state.fight?.kind === 'wave' && state.battle?.tick === INTO_THE_BATTLE)
        fights.push(structuredClone({ view: viewOf(state, 0), frame: frameOf(state.battle, 0, []) }));
    },
  });
  return { prep: viewOf(match, 0), fight: at(fights, fights.length - 1) };
}
