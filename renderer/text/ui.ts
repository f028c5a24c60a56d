import type entries from '../../content/text/en/ui.json';
import { t, type Values } from './i18n.ts';

type Singular<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

/** Every dotted path to a string in a catalogue file. */
export type KeysOf<Entries> = {
  [Key in keyof Entries & string]: Entries[Key] extends string
    ? Singular<Key>
    : `${Key}.${KeysOf<Entries[Key]>}`;
}[keyof Entries & string];

export type UiKey = KeysOf<typeof entries>;

/** The interface's own text. A key that the catalogue lacks is a type error. */
export function ui(key: UiKey, values?: Values): string {
  return t(`ui:${key}`, values);
}

/** The game's own words that have a name and a line of help. */
export type GlossaryWord = keyof typeof entries.glossary;
