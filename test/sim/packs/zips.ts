import { zipSync } from 'fflate';
import { bytesOf, MANIFEST } from './packs.ts';

export const CLEAN = {
  'pack.json': MANIFEST,
  'data/units.json': '[{"id":"rivet","tier":2}]',
  'text/en/roster.json': '{"units":{"rivet":{"name":"Niet // «鉚»"}}}',
};

export const zipOf = (texts, more = {}) => zipSync({ ...bytesOf(texts), ...more }, { mtime: '2020-02-02' });

/** Its last file claims to be this small, and swells to many megabytes. */
export function lyingZip(megabytes, claimed) {
  const zip = Buffer.from(zipOf(CLEAN, { 'data/maps.json': new Uint8Array(megabytes * 1e6).fill(32) }));
  zip.writeUInt32LE(claimed, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}
