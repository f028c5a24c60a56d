/** Which packs go together, and in what order. */
import { LIMITS } from '../validation/limits.ts';
import { MANIFEST_FILE } from './layout.ts';
import { PackError, refusePack, type JsonPath } from './problems.ts';
import { problemIn, type LoadedPack } from './read.ts';

function refuseField(pack: LoadedPack, path: JsonPath, message: string): never {
  throw new PackError([problemIn(pack, MANIFEST_FILE, ['data', ...path], message)]);
}

/** The packs with these ids in that order, each after those that it needs. */
export function withNeeds(ids: readonly string[], available: readonly LoadedPack[]): LoadedPack[] {
  const find = (id: string) => available.find(({ manifest }) => manifest.id === id);
  const ordered = new Set<LoadedPack>();

  function add(pack: LoadedPack, waiting: LoadedPack[]): void {
    if (ordered.has(pack)) return;
    for (const [index, id] of pack.manifest.needs.entries()) {
      const needed = find(id) ?? refuseField(pack, ['needs', index], `needs "${id}", which is not installed`);
      if (needed === pack || waiting.includes(needed))
        refuseField(pack, ['needs', index], `needs "${id}", which needs this pack in turn`);
      add(needed, [...waiting, pack]);
    }
    ordered.add(pack);
  }

  for (const id of ids) add(find(id) ?? refusePack(id, 'is not installed'), []);
  return [...ordered];
}

/** `earlier` are the ids of the packs that have been applied. */
export function checkPlace(pack: LoadedPack, earlier: string[]): void {
  const { id, needs } = pack.manifest;
  if (earlier.length >= LIMITS.packs)
    refusePack(pack.openedAs, `is one too many: at most ${LIMITS.packs} packs go together`);
  if (earlier.includes(id)) refuseField(pack, ['id'], `"${id}" is also the id of an earlier pack`);
  for (const [index, needed] of needs.entries()) {
    if (!earlier.includes(needed))
      refuseField(pack, ['needs', index], `needs the pack "${needed}", which must come before it`);
  }
}
