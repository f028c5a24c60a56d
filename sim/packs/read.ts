/** From a pack's files, wherever they came from, to a pack as a value. */
import { z } from 'zod';
import { fieldAt, parseAt } from '../../content/load.ts';
import { isRecord, type Pack } from '../../content/pack.ts';
import { hashOf } from '../../content/ruleset.ts';
import { manifestSchema, type PackManifest } from '../../content/schema/packs.ts';
import { envelopeOf, type DocumentFormat } from '../stored/documents.ts';
import { LIMITS } from '../validation/limits.ts';
import { lineFinder, parsePackJson } from './json.ts';
import {
  expectedBeside,
  isInReadFolder,
  isStray,
  isWorthReading,
  MANIFEST_FILE,
  objectionToPath,
  roleOf,
} from './layout.ts';
import {
  fileProblem,
  MOST_PROBLEMS,
  PackError,
  pathOf,
  refusePack,
  type JsonPath,
  type PackProblem,
} from './problems.ts';

export interface LoadedPack {
  /** What it was opened as, such as its path. Its problems go by this. */
  openedAs: string;
  manifest: PackManifest;
  /** Of what it says. Comments, spacing, the order of fields and stray files do not change it. */
  hash: string;
  /** Parsed JSON by path, with `pack.json`. */
  files: Pack;
  /** The same files as they were written. */
  texts: Readonly<Record<string, string>>;
  warnings: PackProblem[];
}

/** Bytes by path. Those of a file that is not `isWorthReading` are never looked at. */
export type PackFiles = Readonly<Record<string, Uint8Array>>;

const PACK: DocumentFormat<z.input<typeof manifestSchema>> = {
  name: 'pack',
  schema: manifestSchema,
  upgrades: [],
};

const { format, version } = envelopeOf(PACK, { id: '', name: '' });

export const packDocumentSchema = z.object({
  format: z.literal(format, `write "${format}"`),
  version: z.int().positive().max(version, `is newer than this game, which reads version ${version}`),
  data: manifestSchema,
});

export const TOO_MANY_FILES = `holds more than the limit of ${LIMITS.packFiles} files and folders`;
export const TOO_LARGE_UNPACKED = `its JSON is larger than the limit of ${LIMITS.packUnpackedBytes / 1e6} MB`;
export const IS_A_LINK = 'is a link, and a pack holds only its own files';

/** Reads each file and the manifest. Whether the content is sound shows only when the pack is applied. */
export function readPack(openedAs: string, given: PackFiles): LoadedPack {
  const texts: Record<string, string> = {};
  const files: Record<string, unknown> = {};
  const warnings: PackProblem[] = [];
  const budget = { left: LIMITS.packValues };
  for (const [path, bytes] of withoutOuterFolder(openedAs, withinLimits(openedAs, given))) {
    if (path === MANIFEST_FILE || roleOf(path)) {
      texts[path] = decode(openedAs, path, bytes);
      files[path] = withoutSchemaLink(parsePackJson(openedAs, path, texts[path], budget));
    } else if (isInReadFolder(path) && /\.json[c5]?(\.txt)?$/i.test(path)) {
      refusePack(openedAs, `is not a file that the game knows: ${expectedBeside(path)}`, path);
    } else if (isInReadFolder(path) || /\.json$/i.test(path)) {
      warnings.push(fileProblem(openedAs, path, `is not read: ${expectedBeside(path)}`));
    }
  }
  const written = { openedAs, texts };
  const { data: document, problems } = parseAt(packDocumentSchema, files[MANIFEST_FILE], MANIFEST_FILE);
  if (!document)
    throw new PackError(
      problems.map(({ field, message }) => problemIn(written, MANIFEST_FILE, pathOf(field), message)),
    );
  return {
    ...written,
    manifest: document.data,
    hash: hashOf({ ...files, [MANIFEST_FILE]: document.data }),
    files,
    warnings: [...warnings, ...unknownManifestFields(written, files)].slice(0, MOST_PROBLEMS),
  };
}

/** A pack from JSON values, held to all that one from files is. */
export function makePack(manifest: z.input<typeof manifestSchema>, files: Pack): LoadedPack {
  const all = Object.entries({ ...files, [MANIFEST_FILE]: envelopeOf(PACK, manifest) });
  const encode = (json: unknown) => new TextEncoder().encode(`${JSON.stringify(json, null, 2)}\n`);
  return readPack(manifest.id, Object.fromEntries(all.map(([path, json]) => [path, encode(json)])));
}

type Written = Pick<LoadedPack, 'openedAs' | 'texts'>;

const lineFinders = new WeakMap<Written, Record<string, (path: JsonPath) => number>>();

export function problemIn(pack: Written, file: string, path: JsonPath, said: string): PackProblem {
  const finders = lineFinders.get(pack) ?? {};
  lineFinders.set(pack, finders);
  const lineOf = (finders[file] ??= lineFinder(pack.texts[file] ?? ''));
  const message = said.endsWith('received undefined') ? 'is missing' : said;
  return { pack: pack.openedAs, file, line: lineOf(path), field: fieldAt(path), message };
}

type Entry = [path: string, bytes: Uint8Array];

/** In the order of their paths, and without the strays. */
function withinLimits(openedAs: string, given: PackFiles): Entry[] {
  const entries = Object.entries(given);
  if (entries.length > LIMITS.packFiles) refusePack(openedAs, TOO_MANY_FILES);
  let size = 0;
  for (const [path, bytes] of entries) {
    const objection = objectionToPath(path);
    if (objection) refusePack(openedAs, objection, path);
    if (isWorthReading(path)) size += bytes.length;
  }
  if (size > LIMITS.packUnpackedBytes) refusePack(openedAs, TOO_LARGE_UNPACKED);
  return entries.filter(([path]) => !isStray(path)).toSorted(([a], [b]) => (a < b ? -1 : 1));
}

/** The pack is the folder that holds the outermost `pack.json`. */
function withoutOuterFolder(openedAs: string, entries: Entry[]): Entry[] {
  const [root, ...others] = entries
    .filter(([path]) => `/${path}`.endsWith(`/${MANIFEST_FILE}`))
    .map(([path]) => path.slice(0, -MANIFEST_FILE.length))
    .toSorted((a, b) => a.length - b.length);
  if (root === undefined) refusePack(openedAs, `is not a pack: it has no ${MANIFEST_FILE}`);
  const second = others.find((other) => !other.startsWith(root));
  if (second) refusePack(openedAs, `holds more than one pack: ${root} and ${second}`);
  return entries.flatMap(([path, bytes]): Entry[] =>
    path.startsWith(root) ? [[path.slice(root.length), bytes]] : [],
  );
}

function decode(openedAs: string, path: string, bytes: Uint8Array): string {
  const refuse = () => refusePack(openedAs, 'is not UTF-8 text; save it as UTF-8', path);
  try {
    return bytes.includes(0) ? refuse() : new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse();
  }
}

/** `$schema` is for the maker's editor. */
function withoutSchemaLink(json: unknown): unknown {
  if (!isRecord(json)) return json;
  const { $schema: _, ...rest } = json;
  return rest;
}

function unknownManifestFields(pack: Written, files: Pack): PackProblem[] {
  const document = files[MANIFEST_FILE];
  const given = isRecord(document) && isRecord(document.data) ? Object.keys(document.data) : [];
  const known = Object.keys(manifestSchema.shape);
  return given
    .filter((field) => !known.includes(field))
    .slice(0, MOST_PROBLEMS)
    .map((field) =>
      problemIn(pack, MANIFEST_FILE, ['data', field], `is not read: the fields are ${known.join(', ')}`),
    );
}
