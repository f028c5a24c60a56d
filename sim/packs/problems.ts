/** What is wrong with a pack, in the terms of its own files. */
import { ContentError, fieldAt, type ContentProblem } from '../../content/load.ts';

export interface PackProblem extends ContentProblem {
  /** What the pack was opened as, such as its path. */
  pack: string;
  line: number | null;
}

export type JsonPath = (string | number)[];

/** More would only bury the first, and each takes time to find its line. */
export const MOST_PROBLEMS = 50;

export class PackError extends ContentError {
  declare readonly problems: PackProblem[];

  constructor(problems: PackProblem[]) {
    super(problems.slice(0, MOST_PROBLEMS));
    this.message = this.problems.map(describeProblem).join('\n');
  }
}

/** `file` is empty for a problem of the whole pack. */
export function fileProblem(pack: string, file: string, message: string): PackProblem {
  return { pack, file, line: null, field: fieldAt([]), message };
}

export function refusePack(pack: string, message: string, file = ''): never {
  throw new PackError([fileProblem(pack, file, message)]);
}

/** One line, in the form that editors and terminals make a link of. A pack's own words cannot steer a terminal. */
export function describeProblem({ pack, file, line, field, message }: PackProblem): string {
  const path = [pack, file].filter(Boolean).join('/');
  const place = line === null ? path : `${path}:${line}`;
  const parts = field === fieldAt([]) ? [place, message] : [place, field, message];
  return parts.join(': ').replaceAll(/\p{Cc}/gu, ' ');
}

/** The reverse of `fieldAt`. */
export function pathOf(field: string): JsonPath {
  if (field === fieldAt([])) return [];
  return [...field.matchAll(/\[(\d+)\]|\[("(?:[^"\\]|\\.)*")\]|[^.[\]]+/g)].map(([word, index, quoted]) =>
    index ? Number(index) : quoted ? String(JSON.parse(quoted)) : word,
  );
}
