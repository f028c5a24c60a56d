/**
 * A pack as a zip. fflate's `unzipSync` shows no links, checks no checksum, and inflates to the end whatever size a
 * file claims, so the zip's directory is read here.
 */
import { strToU8, zipSync } from 'fflate';
import { inflateWithin } from '../stored/inflate.ts';
import { LIMITS } from '../validation/limits.ts';
import { isStray, isWorthReading, objectionToPath } from './layout.ts';
import { PackError, refusePack } from './problems.ts';
import { IS_A_LINK, readPack, TOO_LARGE_UNPACKED, TOO_MANY_FILES, type LoadedPack } from './read.ts';

const ZIP_TOO_LARGE = `is larger than the limit of ${LIMITS.packBytes / 1e6} MB`;
const DAMAGED = 'is damaged or cut short';

const SIGNATURES = { end: 0x06054b50, entry: 0x02014b50 };
const METHODS = { stored: 0, deflated: 8 };
const UNIX_LINK = 0o12;
/** It stands in a field whose true value is in a Zip64 record. */
const ZIP64 = 0xffffffff;

interface ZipEntry {
  path: string;
  isLink: boolean;
  isEncrypted: boolean;
  method: number;
  checksum: number;
  size: number;
  packed: Uint8Array;
}

export function readPackZip(openedAs: string, zip: Uint8Array): LoadedPack {
  if (zip.length > LIMITS.packBytes) refusePack(openedAs, ZIP_TOO_LARGE);
  const files = new Map<string, Uint8Array>();
  let size = 0;
  for (const entry of entriesOf(openedAs, zip)) {
    const { path } = entry;
    const objection = objectionToPath(path);
    if (objection) refusePack(openedAs, objection, path);
    if (isStray(path)) continue;
    if (entry.isLink) refusePack(openedAs, IS_A_LINK, path);
    if (path === '' || path.endsWith('/')) continue;
    if (files.has(path)) refusePack(openedAs, 'is in the zip twice', path);
    const isRead = isWorthReading(path);
    if (isRead && (size += entry.size) > LIMITS.packUnpackedBytes) refusePack(openedAs, TOO_LARGE_UNPACKED);
    files.set(path, isRead ? unpack(openedAs, entry) : new Uint8Array());
  }
  return readPack(openedAs, Object.fromEntries(files));
}

/** With its comments. The same pack always gives the same bytes. */
export function writePackZip({ texts }: LoadedPack): Uint8Array {
  const files = Object.entries(texts).map(([path, text]) => [path, strToU8(text)] as const);
  return zipSync(Object.fromEntries(files), { mtime: '2000-01-01T12:00' });
}

/** The offsets are those of the format's specification, APPNOTE.TXT 4.3.7, 4.3.12 and 4.3.16. */
function entriesOf(openedAs: string, zip: Uint8Array): ZipEntry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (offset: number) => view.getUint16(offset, true);
  const long = (offset: number) => view.getUint32(offset, true);
  let end = zip.length - 22;
  while (end >= 0 && long(end) !== SIGNATURES.end) end--;
  if (end < 0) refusePack(openedAs, zip[0] === 0x50 && zip[1] === 0x4b ? DAMAGED : 'is not a zip');
  if (short(end + 10) > LIMITS.packFiles) refusePack(openedAs, TOO_MANY_FILES);

  function plain(offset: number): number {
    if (long(offset) === ZIP64) refusePack(openedAs, 'is a Zip64 archive; zip it again as a plain one');
    return long(offset);
  }

  try {
    let next = plain(end + 16);
    const entries = Array.from({ length: short(end + 10) }, (): ZipEntry => {
      const at = next;
      if (long(at) !== SIGNATURES.entry) refusePack(openedAs, DAMAGED);
      next += 46 + short(at + 28) + short(at + 30) + short(at + 32);
      const name = zip.subarray(at + 46, at + 46 + short(at + 28));
      const header = plain(at + 42);
      const start = header + 30 + short(header + 26) + short(header + 28);
      // Only the directory has no checksum, and each file repeats its name.
      if (name.some((byte, index) => byte !== zip[header + 30 + index])) refusePack(openedAs, DAMAGED);
      return {
        path: pathNamed(name),
        isLink: long(at + 38) >>> 28 === UNIX_LINK,
        isEncrypted: (short(at + 8) & 1) === 1,
        method: short(at + 10),
        checksum: long(at + 16),
        size: plain(at + 24),
        packed: zip.subarray(start, start + plain(at + 20)),
      };
    });
    // Files that share their bytes would have them inflated again and again.
    const packedSize = entries.reduce((sum, { packed }) => sum + packed.length, 0);
    if (next - long(end + 16) !== long(end + 12) || packedSize > zip.length) refusePack(openedAs, DAMAGED);
    return entries;
  } catch (error) {
    if (error instanceof PackError) throw error;
    return refusePack(openedAs, DAMAGED);
  }
}

/** PowerShell writes backslashes, and tar begins each name with `./`. */
function pathNamed(name: Uint8Array): string {
  return new TextDecoder()
    .decode(name)
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '');
}

function unpack(openedAs: string, entry: ZipEntry): Uint8Array {
  const { path, method, packed, size } = entry;
  if (entry.isEncrypted) refusePack(openedAs, 'is locked with a password', path);
  if (method !== METHODS.stored && method !== METHODS.deflated)
    refusePack(openedAs, 'is compressed in an unusual way; zip it again with Deflate', path);
  const bytes = method === METHODS.stored ? packed : inflateWithin(packed, size);
  if (typeof bytes === 'string' || bytes.length !== size || crc32(bytes) !== entry.checksum)
    refusePack(openedAs, DAMAGED, path);
  return bytes;
}

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
  }
  return ~crc >>> 0;
}
