/** Small packs on disk, and the host's routes for them. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { ruleset } from '../../../support/ruleset.ts';

const RENAMED = ruleset.units.all[0].id;

/** The text of each file of a pack that renames one machine. */
export function packFiles(id, unitName, manifest = {}) {
  const data = { id, name: `The ${id} pack`, ...manifest };
  return {
    'pack.json': JSON.stringify({ format: 'last-plateau/pack', version: 1, data }),
    'text/en/roster.json': JSON.stringify({ units: { [RENAMED]: { name: unitName } } }),
  };
}

/** Its mistake is in `[0].tier`, on line 4. */
export const BAD_TIER = { 'data/units.json': `[\n{\n"id": "${RENAMED}",\n"tier": "high"\n}\n]` };

export function writePack(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

export function zipOf(files) {
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
}

export function unitNameIn({ presentation }) {
  const { lines } = presentation.text.find(
    ({ language, namespace }) => language === 'en' && namespace === 'roster',
  );
  return lines.units[RENAMED].name;
}

/** With the token of that address, if it has one. */
export async function askPacks(address, path, init = {}) {
  const { origin, hash } = new URL(address);
  const headers = { authorization: `Bearer ${new URLSearchParams(hash.slice(1)).get('owner')}` };
  const response = await fetch(`${origin}/api/${path}`, { ...init, headers });
  return { status: response.status, body: await response.json().catch(() => null) };
}
