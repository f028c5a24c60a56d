import { concatBytes } from '@noble/hashes/utils.js';
import { Inflate } from 'fflate';

/** Deflate expands by at most about a thousand times, so this bounds how far past the limit one step can go. */
const STEP_BYTES = 1024;

/** It stops soon after `most` bytes, however far the data would swell. */
export function inflateWithin(packed: Uint8Array, most: number): Uint8Array | 'tooLarge' | 'garbled' {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((bytes) => {
    size += bytes.length;
    chunks.push(bytes);
  });
  try {
    for (let from = 0; from < packed.length && size <= most; from += STEP_BYTES)
      stream.push(packed.subarray(from, from + STEP_BYTES), from + STEP_BYTES >= packed.length);
  } catch {
    return 'garbled';
  }
  return size > most ? 'tooLarge' : concatBytes(...chunks);
}
