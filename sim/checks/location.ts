/** Where in the content's files something is written, so that a problem can name its file and field. */
import { z } from 'zod';
import type { Content, ContentProblem, Table } from '../../content/load.ts';

export type Kind = {
  [Key in keyof Content]: Content[Key] extends { all: unknown } ? Key : never;
}[keyof Content];
export type EntryOf<Of extends Kind> = Content[Of]['all'][number];

export const KINDS = [
  'parts',
  'units',
  'summons',
  'bonds',
  'items',
  'refits',
  'doctrines',
  'cards',
  'twists',
  'arts',
  'families',
  'enemies',
  'bosses',
  'wardens',
  'objectives',
  'maps',
  'terrain',
  'armies',
  'feats',
  'trials',
] as const satisfies Kind[];

export interface Location {
  /** The entry that the field belongs to. */
  kind: Kind;
  id: string;
  file: string;
  path: PropertyKey[];
}

export type Located<Value> = [value: Value, location: Location];

export function entriesOf<Of extends Kind>(content: Content, kind: Of): Located<EntryOf<Of>>[] {
  const table: Pick<Table<EntryOf<Of>>, 'all' | 'fileOf'> = content[kind];
  const counts = new Map<string, number>();
  return table.all.map((entry) => {
    const file = table.fileOf(entry.id) ?? kind;
    const index = counts.get(file) ?? 0;
    counts.set(file, index + 1);
    return [entry, { kind, id: entry.id, file, path: [index] }];
  });
}

/** Everything that is a chassis with parts. */
export function buildsOf(content: Content) {
  return (['units', 'summons', 'enemies', 'bosses'] as const).flatMap((kind) => entriesOf(content, kind));
}

export function under({ kind, id, file, path }: Location, ...further: PropertyKey[]): Location {
  return { kind, id, file, path: [...path, ...further] };
}

/** The members of the list at `path`, each with its own location. */
export function each<Value>(
  list: readonly Value[] | undefined,
  location: Location,
  ...path: PropertyKey[]
): Located<Value>[] {
  return (list ?? []).map((value, index) => [value, under(location, ...path, index)]);
}

export function problemAt(location: Location, message: string): ContentProblem {
  return {
    file: location.file,
    field: z.core.toDotPath(location.path),
    message: `"${location.id}" ${message}`,
  };
}
