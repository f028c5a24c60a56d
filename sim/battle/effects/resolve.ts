import { settleClaims } from '../movement/claims.ts';
import { settleDeaths } from '../units/deaths.ts';
import { refreshStats } from '../statuses/modifiers.ts';
import type { Tick } from '../tick.ts';
import { landIntents } from './actions.ts';
import { fireRules } from './triggers.ts';

/**
 * Applies all that a tick has queued, in waves. Within a wave every rule reads the same state and every action
 * lands before stats change or anyone dies. What that sets off is the next wave, up to the tuning's depth.
 * Tiles change hands only once the waves have died down.
 */
export function resolve(tick: Tick): void {
  while (isUnsettled(tick) || tick.claims.length > 0) {
    if (!isUnsettled(tick)) settleClaims(tick);
    fireRules(tick);
    landIntents(tick);
    refreshStats(tick);
    settleDeaths(tick);
  }
}

function isUnsettled({ occasions, intents, stale, doomed }: Tick): boolean {
  return occasions.length + intents.length + stale.length + doomed.length > 0;
}
