import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** It shows which runs are a player's, and cannot be used to take their seat. */
export function tokenHashOf({ token }: { token: string }): string {
  return bytesToHex(sha256(utf8ToBytes(token)));
}
