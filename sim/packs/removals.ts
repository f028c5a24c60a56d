/** An entry that is out of play takes with it whatever names it. */
import { loadContent, type Content } from '../../content/load.ts';
import { filesIn } from '../../content/pack.ts';
import type { Location } from '../checks/location.ts';
import { referencesIn } from '../checks/references.ts';
import { keyOf, type Key, type Merge, type Origin } from './merge.ts';
import type { PackProblem } from './problems.ts';
import { problemIn } from './read.ts';

/** Gives a warning for each line that took more with it. */
export function removeDependants(merge: Merge): PackProblem[] {
  if (merge.removed.size === 0) return [];
  const content = loadContent(filesIn(merge.files(), 'data'));
  const namers = namersByEntry(content);
  const taken = new Map<Origin, string[]>();
  // The loop also meets what is removed on the way.
  for (const [key, origin] of merge.removed) {
    for (const { kind, id } of namers.get(key) ?? []) {
      if (merge.removed.has(keyOf(kind, id))) continue;
      merge.remove(kind, id, origin);
      taken.set(origin, [...(taken.get(origin) ?? []), `${kind} "${id}"`]);
    }
  }
  const priced = [content.workshop.prices, content.workshop.againstWaves.prices].flatMap(Object.keys);
  const gone = priced.filter((id) => merge.removed.has(keyOf('parts', id)));
  const prices = Object.fromEntries(gone.map((id) => [id, null]));
  merge.patch('data/workshop-tuning.json', { prices, againstWaves: { prices } });
  return [...taken].map(([{ pack, file, path }, names]) =>
    problemIn(pack, file, path, `also takes out of play what needs it: ${names.join(', ')}`),
  );
}

/** By entry: the entries that name it. A name that several tables could answer counts for the one that does. */
function namersByEntry(content: Content): Map<Key, Location[]> {
  const namers = new Map<Key, Location[]>();
  for (const { location, id, among } of referencesIn(content)) {
    const found = among.find((kind) => content[kind].find(id));
    for (const key of (found ? [found] : among).map((kind) => keyOf(kind, id))) {
      if (!namers.has(key)) namers.set(key, []);
      namers.get(key)?.push(location);
    }
  }
  return namers;
}
