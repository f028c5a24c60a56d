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

export function ordinal(count: number): string {
  return i18n.t('rules:ordinal', { count, ordinal: true });
}

export function percentText(value: number): string {
  return phrase('measure.percent', { value: formatNumber(value) });
}

/** "a scope", "an ember", "3 gnats": `thing` is already in the right number. */
export function counted(count: number, thing: string): string {
  if (count !== 1) return phrase('several', { count, thing });
  return phrase('one', { thing, context: /^[aeiou]/i.test(thing) ? 'vowel' : undefined });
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
