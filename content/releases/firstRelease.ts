/** Release 0.1.0 stored no ruleset with its saves and replays, so the one that it played by ships with the game. */
import { openRuleset, type Ruleset, type RulesetSource } from '../ruleset.ts';

export const FIRST_RELEASE_RULESET_ID = '2e2e2d956e5a18eaa6b3259ab8b8ef3e983feddfa635450247c2d9dadd460fd2';

let opening: Promise<Ruleset> | undefined;

/** Its file is loaded when it is first needed. */
export function firstReleaseRuleset(): Promise<Ruleset> {
  return (opening ??= import('./0.1.0.json?raw').then(({ default: text }) =>
    openRuleset(JSON.parse(text) as RulesetSource),
  ));
}
