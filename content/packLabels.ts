/** What is said of a ruleset's packs where that ruleset is not at hand: in lists of packs, rooms, saves and replays. */
import { z } from 'zod';
import type { Ruleset } from './ruleset.ts';

/** The mark of a run that is played with packs: their names. */
export const packNamesSchema = z.array(z.string().max(400)).max(100);

/** Empty for the game's own ruleset, so that it can be spread into a summary. */
export function packMarkOf({ packs }: Pick<Ruleset, 'packs'>): { packs?: string[] } {
  return packs.length > 0 ? { packs: packs.map(({ name }) => name) } : {};
}

/** By language. */
export type Wordings = Record<string, string>;

/** One line of an entry, such as a unit's `name`. `kind` is the entry's section in the text. */
export function wordingsOf({ presentation }: Ruleset, kind: string, id: string, line: string): Wordings {
  return Object.fromEntries(
    presentation.text.flatMap(({ language, lines }) => {
      const words = [kind, id, line].reduce<typeof lines | string | undefined>(
        (branch, key) => (typeof branch === 'object' ? branch[key] : undefined),
        lines,
      );
      return typeof words === 'string' ? [[language, words]] : [];
    }),
  );
}

/** Undefined for one of the game's own, which the page can name in any language. */
export function nameOfPackTrial(ruleset: Ruleset, id: string): string | undefined {
  return ruleset.packs.length > 0 ? wordingsOf(ruleset, 'trials', id, 'name').en?.slice(0, 400) : undefined;
}
