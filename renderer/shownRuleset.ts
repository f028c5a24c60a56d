/** The ruleset of the match that the page shows; outside a match, the page's own. */
import { create } from 'zustand';
import type { Ruleset } from '../content/ruleset.ts';
import { remembered } from '../sim/lookup.ts';

const useRulesets = create<{ own: Ruleset | null; match: Ruleset | null }>(() => ({
  own: null,
  match: null,
}));

/** An entry point calls this before anything is drawn. */
export function setOwnRuleset(own: Ruleset): void {
  useRulesets.setState({ own });
}

/** Call it before the match's view reaches the stores, and with null once that has gone. */
export function showRuleset(match: Ruleset | null): void {
  useRulesets.setState({ match });
}

export function ownRuleset(): Ruleset {
  const { own } = useRulesets.getState();
  if (!own) throw new Error('The page has not been given its ruleset');
  return own;
}

export function shownRuleset(): Ruleset {
  const { match } = useRulesets.getState();
  return match ?? ownRuleset();
}

/** Nothing that is made or won under such a ruleset goes into the player's own documents. */
export function hasPacks(): boolean {
  return shownRuleset().packs.length > 0;
}

/** The ids of the shown ruleset's packs, to play with them again. */
export function shownPacks(): string[] {
  return shownRuleset().packs.map(({ id }) => id);
}

/** For the daily and challenge codes, which are played without packs. */
export function rulesetWithoutPacks(): Ruleset {
  return hasPacks() ? ownRuleset() : shownRuleset();
}

export function useShownRuleset(): Ruleset {
  return useRulesets(shownRuleset);
}

export function onRulesetShown(listener: (ruleset: Ruleset) => void): void {
  let last: Ruleset | null = null;
  const tell = () => {
    const { own, match } = useRulesets.getState();
    const shown = match ?? own;
    if (shown && shown !== last) listener((last = shown));
  };
  useRulesets.subscribe(tell);
  tell();
}

/** Something that is made once for each ruleset, such as a cache by id. The function gives that of the shown one. */
export function perRuleset<Value>(make: (ruleset: Ruleset) => Value): () => Value {
  const known = remembered(make);
  return () => known(shownRuleset());
}
