/** A pack's JSON, which may have comments and trailing commas, and the line on which a field stands. */
import {
  createScanner,
  findNodeAtLocation,
  getLocation,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import { fieldAt } from '../../content/load.ts';
import { LIMITS } from '../validation/limits.ts';
import { PackError, type JsonPath } from './problems.ts';
import { isRecord } from '../../content/pack.ts';

/** Every object seems to have these, so a look-up by one would find what nobody put there. */
const RESERVED_KEYS = ['__proto__', 'constructor', 'prototype'];

type Branch = unknown[] | Record<string, unknown>;

/** Shared by the files of one pack. */
export interface ValueBudget {
  left: number;
}

export function parsePackJson(pack: string, file: string, text: string, budget: ValueBudget): unknown {
  const top: unknown[] = [];
  const open: Branch[] = [];
  let key = '';

  function refuse(offset: number, path: JsonPath, message: string): never {
    throw new PackError([{ pack, file, line: lineAt(text, offset), field: fieldAt(path), message }]);
  }

  function add(value: unknown, offset: number): void {
    if (--budget.left < 0) refuse(offset, [], `a pack may hold at most ${LIMITS.packValues} values`);
    const parent = open.at(-1) ?? top;
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  }

  function enter(branch: Branch, offset: number): void {
    add(branch, offset);
    if (open.push(branch) > LIMITS.packNesting)
      refuse(offset, [], `nests deeper than the limit of ${LIMITS.packNesting}`);
  }

  visit(
    text,
    {
      onObjectBegin: (offset) => enter({}, offset),
      onArrayBegin: (offset) => enter([], offset),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty(name, offset, _length, _line, _column, path) {
        if (RESERVED_KEYS.includes(name)) refuse(offset, [...path(), name], 'is a reserved word');
        if (Object.hasOwn(open.at(-1) ?? {}, name)) refuse(offset, [...path(), name], 'is given twice');
        key = name;
      },
      onLiteralValue(value: unknown, offset, _length, _line, _column, path) {
        if (value === 'constructor' && !file.startsWith('text/'))
          refuse(offset, path(), '"constructor" is a reserved word');
        if (value === Infinity || value === -Infinity) refuse(offset, path(), 'is too large a number');
        add(value, offset);
      },
      onError(code, offset) {
        const fault = printParseErrorCode(code).replaceAll(/\B[A-Z]/g, ' $&');
        const { path } = getLocation(text.slice(0, offset), offset);
        refuse(
          offset,
          path.filter((step) => step !== ''),
          `not valid JSON (${fault.toLowerCase()})`,
        );
      },
    },
    { allowTrailingComma: true },
  );
  return canonical(top[0]);
}

/** One form for all the ways to write the same thing, so that they make the same ruleset. */
function canonical(json: unknown): unknown {
  if (typeof json === 'string') return json.normalize();
  if (Array.isArray(json)) return json.map(canonical);
  // A guest is sent -0 as 0.
  if (!isRecord(json)) return json === 0 ? 0 : json;
  const keys = Object.keys(json).toSorted();
  return Object.fromEntries(keys.map((key) => [key, canonical(json[key])]));
}

/** Gives the line of a field or, if it is missing, of the nearest one round it. */
export function lineFinder(text: string): (path: JsonPath) => number {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  // Each token's line is noted in one pass, since a pack may have a warning for every entry.
  const lines = new Map<number, number>();
  const scanner = createScanner(text, true);
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan())
    lines.set(scanner.getTokenOffset(), scanner.getTokenStartLine() + 1);
  return (path) => {
    for (let depth = path.length; tree && depth >= 0; depth--) {
      const node = findNodeAtLocation(tree, path.slice(0, depth));
      if (node) return lines.get(node.offset) ?? 1;
    }
    return 1;
  };
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}
