/** The game's own pack. Only an entry point imports it, and hands on the ruleset that it makes of it. */
import type { Pack } from './pack.ts';

const files = import.meta.glob(
  ['./data/**/*.json', './text/*/{armies,campaign,roster,trials}.json', './shapes/**/*.json', './icons.json'],
  { eager: true, import: 'default' },
);

export const builtInPack: Pack = Object.fromEntries(
  Object.entries(files).map(([path, json]) => [path.slice('./'.length), json]),
);
