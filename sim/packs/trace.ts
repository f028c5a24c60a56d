/** From a problem in the merged files to the line of the pack that caused it. */
import { fieldAt, type ContentProblem } from '../../content/load.ts';
import { isRecord, type Pack } from '../../content/pack.ts';
import { roleOf } from './layout.ts';
import { keyOf, type Key, type Merge, type Origin } from './merge.ts';
import { recordOr } from './patch.ts';
import { fileProblem, MOST_PROBLEMS, pathOf, type JsonPath, type PackProblem } from './problems.ts';
import { problemIn } from './read.ts';

/** Each loader and check names a file from its own folder. */
const FOLDERS = ['', 'data/', 'shapes/', 'text/'];

export function traceProblems(merge: Merge, problems: ContentProblem[]): PackProblem[] {
  const files = merge.files();
  return problems.slice(0, MOST_PROBLEMS).map((problem) => trace(merge, files, problem));
}

function trace(merge: Merge, files: Pack, { file: named, field, message }: ContentProblem): PackProblem {
  const file = FOLDERS.map((folder) => folder + named).find((path) => Object.hasOwn(files, path)) ?? named;
  const [, unknownField] = /^Unrecognized keys?: "(.*?)"/.exec(message) ?? [];
  const whole = unknownField === undefined ? pathOf(field) : [...pathOf(field), unknownField];
  const [key, path] = memberAt(files, file, whole);

  // Of the packs that wrote to it: the last of those that came nearest to the field.
  const writer = (merge.origins.get(key) ?? [])
    .toSorted((a, b) => depthReached(a, path) - depthReached(b, path))
    .at(-1);
  if (writer) return problemIn(writer.pack, writer.file, [...writer.path, ...path], message);

  const harm = whole.length > 0 ? `in the game's ${file}, ${fieldAt(whole)}: ${message}` : message;
  const cause = causeOf(merge, key, message);
  if (cause) return problemIn(cause.pack, cause.file, cause.path, harm);
  return fileProblem([...merge.changes.keys()].at(-1)?.openedAs ?? '', '', harm);
}

/** The entry, shape or file that holds the field, and the rest of the way to it. */
function memberAt(files: Pack, file: string, path: JsonPath): [Key, JsonPath] {
  const role = roleOf(file);
  const [first = '', ...rest] = path;
  if (role?.role === 'shapes') return [keyOf('shapes', String(first)), rest];
  if (role?.role !== 'entries') return [file, path];
  return [keyOf(role.kind, String(recordOr(memberOf(files[file], first)).id)), rest];
}

function memberOf(json: unknown, step: string | number): unknown {
  if (Array.isArray(json)) return json[Number(step)];
  return isRecord(json) ? json[step] : undefined;
}

function depthReached({ pack, file, path: start }: Origin, path: JsonPath): number {
  let json = start.reduce(memberOf, pack.files[file]);
  return path.filter((step) => (json = memberOf(json, step)) !== undefined).length;
}

/** No pack wrote to it, so it is hurt by something that the message or the entry names, or else by a removal or other data. */
function causeOf(merge: Merge, key: Key, message: string): Origin | undefined {
  const written = [...merge.origins].toReversed();
  for (const words of [message, JSON.stringify(merge.get(key) ?? '')]) {
    const isNamed = (other: Key) => words.includes(`"${other.slice(other.indexOf('/') + 1)}"`);
    const [, origins] = written.find(([other]) => !other.startsWith('shapes/') && isNamed(other)) ?? [];
    if (origins) return origins.at(-1);
  }
  return (
    [...merge.removed.values()].at(-1) ??
    written.find(([other]) => !/^(text|shapes|sounds)\/|^icons/.test(other))?.[1].at(-1)
  );
}
