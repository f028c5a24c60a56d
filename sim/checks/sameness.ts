/** A copy with other numbers is not a new entry. */
import type { Content, ContentProblem } from '../../content/load.ts';
import { entriesOf, problemAt, under, type Located } from './location.ts';

/** These say whose it is, how it is drawn or when it comes, and not how it plays. */
const LABELS = new Set([
  'id',
  'open',
  'fx',
  'foundry',
  'roles',
  'family',
  'origin',
  'fromRound',
  'weight',
  'upkeep',
]);

export function copies(content: Content): ContentProblem[] {
  // A part stands in a build as the first part of its shape, so that a large one is not spelt out again and again.
  const shapes = new Map(content.parts.all.map((part) => [part.id, shapeOf(part)]));
  const firstWith = new Map([...shapes].toReversed().map(([id, shape]) => [shape, id]));
  const partShape = (id: string) => firstWith.get(shapes.get(id) ?? '') ?? id;
  const buildShape = (build: { chassis: string; parts: string[] }) => {
    const chassis = content.parts.find(build.chassis);
    const locomotion = chassis?.kind === 'chassis' ? chassis.locomotion : null;
    return shapeOf({ ...build, chassis: locomotion, parts: build.parts.map(partShape) });
  };
  // A chassis is an outline with numbers, so two may share their rules.
  const offeredParts = entriesOf(content, 'parts').filter(
    ([part]) => part.kind !== 'chassis' && (part.open || content.items.find(part.id)),
  );
  return [
    ...repeats(offeredParts, shapeOf),
    ...(['units', 'summons', 'enemies', 'bosses'] as const).flatMap((kind) =>
      repeats(entriesOf(content, kind), buildShape),
    ),
    ...(['bonds', 'doctrines', 'cards', 'twists', 'arts'] as const).flatMap((kind) =>
      repeats(entriesOf(content, kind), shapeOf),
    ),
    ...repeats(entriesOf(content, 'maps'), (map) => map.rows.join()),
  ];
}

function repeats<Entry>(entries: Located<Entry>[], shape: (entry: Entry) => string): ContentProblem[] {
  const firstWith = new Map<string, string>();
  return entries.flatMap(([entry, location]) => {
    const key = shape(entry);
    const original = firstWith.get(key);
    if (original) return [problemAt(under(location, 'id'), `differs from "${original}" only in numbers`)];
    firstWith.set(key, location.id);
    return [];
  });
}

/** A value with its lists in no order and each number cut down to its sign: a bonus is not a penalty. */
function shapeOf(value: unknown): string {
  if (typeof value === 'number') return String(Math.sign(value));
  if (Array.isArray(value)) return [...new Set(value.map(shapeOf))].toSorted().join();
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).filter(([key]) => !LABELS.has(key));
  const reach = 'shape' in value && 'max' in value && value.max === 1 ? 'melee' : '';
  return `${reach}{${shapeOf(fields.map(([key, field]) => `${key}:[${shapeOf(field)}]`))}}`;
}
