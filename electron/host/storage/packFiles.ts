/** Reads a pack from the disk. Nothing outside its folder is ever opened. */
import { constants, open, opendir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { isStray, isWorthReading } from '../../../sim/packs/layout.ts';
import { PackError, refusePack } from '../../../sim/packs/problems.ts';
import {
  IS_A_LINK,
  readPack,
  TOO_LARGE_UNPACKED,
  TOO_MANY_FILES,
  type LoadedPack,
  type PackFiles,
} from '../../../sim/packs/read.ts';
import { readPackZip } from '../../../sim/packs/zip.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';

/** A folder or a zip. It rejects only with a `PackError`. */
export async function readPackAt(
  path: string,
  openedAs = path.replace(/(?<=.)[/\\]+$/, ''),
): Promise<LoadedPack> {
  try {
    const found = await stat(path);
    if (found.isDirectory()) return readPack(openedAs, await readFolder(path, openedAs));
    if (!found.isFile() || path.endsWith('.json')) refusePack(openedAs, "is not a pack's folder or a zip");
    return readPackZip(openedAs, await readUpTo(path, LIMITS.packBytes, constants.O_RDONLY));
  } catch (error) {
    if (error instanceof PackError) throw error;
    const [, meaning] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
    return refusePack(openedAs, meaning ?? String(error));
  }
}

async function readFolder(root: string, openedAs: string): Promise<PackFiles> {
  const files = new Map<string, Uint8Array>();
  const folders = [''];
  let [count, size] = [0, 0];
  for (const folder of folders) {
    for await (const entry of await opendir(join(root, folder))) {
      const path = folder + entry.name;
      if (++count > LIMITS.packFiles) refusePack(openedAs, TOO_MANY_FILES);
      if (isStray(path)) continue;
      if (entry.isSymbolicLink()) refusePack(openedAs, IS_A_LINK, path);
      if (entry.isDirectory()) folders.push(`${path}/`);
      else if (!isWorthReading(path)) files.set(path, new Uint8Array());
      else if (!entry.isFile()) refusePack(openedAs, 'is not a plain file', path);
      else {
        const bytes = await readUpTo(join(root, path), LIMITS.packUnpackedBytes - size, constants.O_NOFOLLOW);
        if ((size += bytes.length) > LIMITS.packUnpackedBytes) refusePack(openedAs, TOO_LARGE_UNPACKED);
        files.set(path, bytes);
      }
    }
  }
  return Object.fromEntries(files);
}

/** Of a longer file it gives one byte more. */
async function readUpTo(path: string, most: number, flags: number): Promise<Uint8Array> {
  return buffer((await open(path, flags)).createReadStream({ end: most }));
}
