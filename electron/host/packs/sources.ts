/** Finds and reads a host's packs. One that cannot be read is found all the same, with its problems. */
import { readdir } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileProblem, PackError, type PackProblem } from '../../../sim/packs/problems.ts';
import { problemIn, readPack, type LoadedPack } from '../../../sim/packs/read.ts';
import type { PackSource } from '../../../sim/packs/listed.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { readPackAt } from '../storage/packFiles.ts';

export interface FoundPack {
  source: PackSource;
  /** The name of its folder or zip. */
  file: string;
  /** Null if it has problems. */
  pack: LoadedPack | null;
  problems: PackProblem[];
}

const SHIPPED_FOLDER = '../../../content/packs/';
const shippedTexts = import.meta.glob<string>('../../../content/packs/**/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});
let shipped: Promise<FoundPack[]> | undefined;

/** Of those with one id, `--pack` comes before the data folder, and that before the game's own. */
export async function findPacks(folder: string, paths: readonly string[]): Promise<FoundPack[]> {
  const all: FoundPack[] = [];
  // Problems go by the name alone: a guest may see a warning, and is not told where the host keeps its files.
  const readAt = (source: PackSource, path: string) =>
    attempt(source, basename(path), () => readPackAt(path, basename(path)));
  for (const path of paths) all.push(await readAt('argument', resolve(path)));
  for (const file of await packFilesIn(folder)) all.push(await readAt('installed', join(folder, file)));
  all.push(...(await (shipped ??= readShipped())));

  return all.flatMap((found) => {
    const id = found.pack?.manifest.id;
    const first = all.find(({ pack }) => pack?.manifest.id === id);
    if (!found.pack || !first || first === found) return [found];
    if (first.source !== found.source) return [];
    const problem = problemIn(found.pack, 'pack.json', ['data', 'id'], `${first.file} has this id too`);
    return [{ ...found, pack: null, problems: [problem] }];
  });
}

/** Other files may lie there, such as a note or a system's own. */
async function packFilesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return entries
    .filter((entry) => !entry.isFile() || /\.zip$/i.test(entry.name))
    .map(({ name }) => name)
    .filter((name) => !/^(\.|__MACOSX$|set-aside$)/.test(name))
    .toSorted()
    .slice(0, LIMITS.installedPacks);
}

function readShipped(): Promise<FoundPack[]> {
  const packs = new Map<string, Record<string, Uint8Array>>();
  for (const [path, text] of Object.entries(shippedTexts)) {
    const [name = '', ...rest] = path.slice(SHIPPED_FOLDER.length).split('/');
    packs.set(name, { ...packs.get(name), [rest.join('/')]: Buffer.from(text) });
  }
  return Promise.all(
    [...packs].map(([name, files]) => attempt('shipped', name, () => readPack(name, files))),
  );
}

async function attempt(
  source: PackSource,
  file: string,
  read: () => LoadedPack | Promise<LoadedPack>,
): Promise<FoundPack> {
  try {
    return { source, file, pack: await read(), problems: [] };
  } catch (error) {
    return { source, file, pack: null, problems: problemsOf(file, error) };
  }
}

/** Whatever a pack causes is its problem, and never the host's fault. */
export function problemsOf(pack: string, error: unknown): PackProblem[] {
  return error instanceof PackError ? error.problems : [fileProblem(pack, '', String(error))];
}
