/** The ruleset of the match that the page shows; outside a match, the page's own. */
import { create } from 'zustand';
import type { Ruleset } from '../content/ruleset.ts';
import { remembered } from '../sim/lookup.ts';

const useRulesets = create<{ own: Ruleset | null; match: Ruleset | null; replay: Ruleset | null }>(() => ({
  own: null,
  match: null,
  replay: null,
}));

/** An entry point calls this before anything is drawn. */
export function setOwnRuleset(own: Ruleset): void {
  useRulesets.setState({ own });
}

/** Call it before the match's view reaches the stores, and with null once that has gone. */
export function showRuleset(match: Ruleset | null): void {
  useRulesets.setState({ match });
}

/** As `showRuleset`, for a replay. It hides a room's ruleset, which is shown again after null. */
export function showReplayRuleset(replay: Ruleset | null): void {
  if (replay !== useRulesets.getState().replay) useRulesets.setState({ replay });
}

export function ownRuleset(): Ruleset {
  const { own } = useRulesets.getState();
  if (!own) throw new Error('The page has not been given its ruleset');
  return own;
}

export function shownRuleset(): Ruleset {
  const { replay, match } = useRulesets.getState();
  return replay ?? match ?? ownRuleset();
}

export function useShownRuleset(): Ruleset {
  return useRulesets(shownRuleset);
}

export function onRulesetShown(listener: (ruleset: Ruleset) => void): void {
  let last: Ruleset | null = null;
  const tell = () => {
    const { own, match, replay } = useRulesets.getState();
    const shown = replay ?? match ?? own;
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
