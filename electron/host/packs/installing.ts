/** The owner's changes to the folder of packs. What is removed or replaced is set aside, and never deleted. */
import { randomBytes } from 'node:crypto';
import { dirname, join } from 'node:path';
import type { Pack } from '../../../content/pack.ts';
import { makePack } from '../../../sim/packs/read.ts';
import { readPackZip } from '../../../sim/packs/zip.ts';
import { refuse, type Reading } from '../../../sim/validation/check.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { causeOf } from '../log.ts';
import { filesIn, makeFolder, replaceFile, setAside, setAsidePath, unlessMissing } from '../storage/files.ts';
import { readPackAt } from '../storage/packFiles.ts';
import { firstOf, readingOf, type PackLibrary } from './library.ts';
import { problemsOf, type FoundPack } from './sources.ts';

const OWN_PACK = 'my-pack';

/** Each player's has an id of its own, so that a friend's can be installed beside it. */
function newOwnManifest() {
  return { id: `${OWN_PACK}-${randomBytes(3).toString('hex')}`, name: 'My pack' };
}

/** It is stored as `ID.zip`, in place of an earlier zip of that pack. Gives that file's name. */
export async function installZip(
  library: PackLibrary,
  name: string,
  zip: Uint8Array,
): Promise<Reading<string>> {
  await library.scan();
  let pack;
  try {
    pack = readPackZip(name, zip);
  } catch (error) {
    return refuse('packBroken', { problem: firstOf(problemsOf(name, error)) });
  }
  const { id } = pack.manifest;
  const file = `${id}.zip`;
  const installed = installedIn(library);
  const earlier = installed.filter(
    (each) => each.file.toLowerCase() === file || each.pack?.manifest.id === id,
  );
  // A folder is somebody's work in progress, and a zip under this name may be another pack.
  const inTheWay = earlier.find(
    (each) => !/\.zip$/i.test(each.file) || (each.pack?.manifest.id ?? id) !== id,
  );
  if (inTheWay) return refuse('packInTheWay', { file: inTheWay.file });
  if (installed.length - earlier.length >= LIMITS.installedPacks)
    return refuse('tooManyPacks', { limit: LIMITS.installedPacks });
  const applied = readingOf(library.applyAlone(pack));
  if (!applied.ok) return applied;

  const refusal = await change(library, 'writeFailed', async () => {
    const path = join(library.folder, file);
    for (const old of new Set([file, ...earlier.map((each) => each.file)]))
      await setAside(join(library.folder, old)).catch(unlessMissing);
    await replaceFile(path, zip);
  });
  return refusal ? { ok: false, refusal } : { ok: true, data: file };
}

/** Only a name that the library lists is ever made into a path. */
export async function removePack(library: PackLibrary, file: string): Promise<NetRefusal | null> {
  if (!installedIn(library).some((found) => found.file === file))
    return { code: 'noSuchPack', values: { id: file } };
  return change(library, 'deleteFailed', () => setAside(join(library.folder, file)));
}

/** The pack's other files stay as they are. Nothing is written unless the whole pack is then sound. */
export async function writeOwnPack(library: PackLibrary, files: Pack): Promise<NetRefusal | null> {
  const folder = join(library.folder, OWN_PACK);
  let own, pack;
  try {
    own = (await filesIn(folder)).length > 0 ? await readPackAt(folder, OWN_PACK) : null;
    pack = makePack(own?.manifest ?? newOwnManifest(), { ...own?.files, ...files });
  } catch (error) {
    return { code: 'packBroken', values: { problem: firstOf(problemsOf(OWN_PACK, error)) } };
  }
  const applied = readingOf(library.applyAlone(pack));
  if (!applied.ok) return applied.refusal;

  const earlier = own?.texts ?? {};
  const keptIn = setAsidePath(folder);
  const changed = Object.entries(pack.texts).filter(([path]) => !own || path in files);
  return change(library, 'writeFailed', async () => {
    // The manifest comes first, so that what a failure leaves is still a pack.
    for (const [path, text] of changed.toSorted(
      ([a], [b]) => Number(b === 'pack.json') - Number(a === 'pack.json'),
    )) {
      const old = earlier[path];
      // What this host did not write itself may be the only copy.
      if (old !== undefined && old !== text && old !== library.written.get(path))
        await writeWithFolder(join(keptIn, path), old);
      await writeWithFolder(join(folder, path), text);
      library.written.set(path, text);
    }
  });
}

async function writeWithFolder(path: string, text: string): Promise<void> {
  await makeFolder(dirname(path));
  await replaceFile(path, text);
}

function installedIn({ found }: PackLibrary): FoundPack[] {
  return found.filter(({ source }) => source === 'installed');
}

function change(
  library: PackLibrary,
  failure: 'writeFailed' | 'deleteFailed',
  steps: () => Promise<unknown>,
): Promise<NetRefusal | null> {
  return library.scan(steps).then(
    () => null,
    (error: unknown) => ({ code: failure, values: { cause: causeOf(error) } }),
  );
}
