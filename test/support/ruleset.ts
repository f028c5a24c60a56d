import { builtInPack } from '../../content/builtIn.ts';
import { loadRuleset } from '../../content/ruleset.ts';

/** The game's own. */
export const ruleset = loadRuleset([builtInPack]);

/** The game's own with more entries: `rulesetWith({ cards: [card] })`. */
export function rulesetWith(entries) {
  const files = Object.entries(entries).map(([kind, added]) => [`data/${kind}/test.json`, added]);
  return loadRuleset([builtInPack, Object.fromEntries(files)]);
}

/** The game's own after `edit` has changed a copy of its files. */
export function editedRuleset(edit) {
  const pack = structuredClone(builtInPack);
  edit(pack);
  return loadRuleset([pack]);
}
