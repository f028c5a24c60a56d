import { onTestFinished } from 'vitest';
import { content } from '../../content/index.ts';
import { Table } from '../../content/load.ts';

let invented = 0;

/** Puts an entry in the content until the test ends, since other files share it. `make` is given a new id. */
export function invent(kind, make) {
  const real = content[kind];
  const entry = make(`invented-${++invented}`);
  content[kind] = new Table(kind);
  for (const each of [...real.all, entry]) content[kind].add(each, real.fileOf(each.id) ?? 'test');
  onTestFinished(() => void (content[kind] = real));
  return entry.id;
}
