import { withRuleset, type Ruleset } from '../../content/ruleset.ts';

/** Gives a saved match, and the battle that it is in, their ruleset again. */
export function restored<State extends { battle: object | null }>(ruleset: Ruleset, state: State) {
  if (state.battle) withRuleset(ruleset, state.battle);
  return withRuleset(ruleset, state);
}
