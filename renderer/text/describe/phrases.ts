/** Every phrase is a whole template in the `rules` catalogue. The code only chooses and nests them. */
import { i18n } from '../i18n.ts';
import { formatNumber } from '../numbers.ts';

type Fillings = Record<string, string | number | undefined>;

/**
 * `count` picks the plural form, and `context` a variant where the language has one.
 * Of several keys, the first that exists is used.
 */
export function phrase(key: string | string[], fillings: Fillings = {}): string {
  return i18n.t(key, { ...fillings, ns: 'rules' });
}

export function sentence(text: string): string {
  return phrase('sentence', { text: text.charAt(0).toLocaleUpperCase(i18n.language) + text.slice(1) });
}

/** Sentences run on in one line: some scripts put no space between them. */
export function paragraph([opening = '', ...rest]: readonly string[]): string {
  return rest.reduce((first, next) => phrase('sentences', { first, next }), opening);
}

/** A language may spell out the small ones. */
export function ordinal(count: number): string {
  return i18n.t('rules:ordinal', { count, ordinal: true, context: String(count) });
}

/** How often a rule may fire. A language may have a word for a small count. */
export function limitText(span: 'perBattle' | 'perRound', count: number): string {
  return phrase(`note.${span}`, { count, context: String(count) });
}

export function percentText(value: number): string {
  return phrase('measure.percent', { value: formatNumber(value) });
}

/** "a scope", "an ember", "3 gnats": `thing` is already in the right number. */
export function counted(count: number, thing: string): string {
  return count === 1 ? single('one', thing) : phrase('several', { count, thing });
}

/** `one` counts ("summons a gnat") and `any` does not ("on hitting a foe"): not all languages say them alike. */
export function single(sense: 'one' | 'any', thing: string): string {
  return phrase(sense, { thing, context: /^[aeiou]/i.test(thing) ? 'vowel' : undefined });
}

/** `formatList` is for nouns. Some languages join clauses, states and bonuses with other words. */
export function joined(kind: 'clauses' | 'states' | 'bonuses', texts: readonly string[]): string {
  if (texts.length < 2) return texts.join('');
  return phrase(`${kind}.${texts.length === 2 ? 'pair' : 'series'}`, {
    first: texts.slice(0, -1).join(phrase('comma')),
    last: texts.at(-1),
  });
}

export function withNotes(text: string, notes: readonly string[]): string {
  return notes.length === 0 ? text : phrase('noted', { text, notes: notes.join(phrase('comma')) });
}

/** The phrases that apply, out of a list in which the others are left false. */
export function present(phrases: readonly (string | false | null | undefined)[]): string[] {
  return phrases.filter((text) => typeof text === 'string');
}

/** Neighbours with the same key, which can then share one verb. A null key shares with nothing. */
export function runsOf<Entry>(
  entries: readonly Entry[],
  keyOf: (entry: Entry) => string | null,
): [Entry, ...Entry[]][] {
  const runs: [Entry, ...Entry[]][] = [];
  for (const entry of entries) {
    const last = runs.at(-1);
    if (last && keyOf(entry) !== null && keyOf(entry) === keyOf(last[0])) last.push(entry);
    else runs.push([entry]);
  }
  return runs;
}
