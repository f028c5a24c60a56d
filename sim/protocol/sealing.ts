/**
 * Encrypts all messages of one connection, below socket.io, so that no kind of message can be left out.
 *
 * The page's handshake carries its X25519 key, and the host answers with its own or with a refusal. Nothing else
 * crosses in the clear, and those two stay readable so that any two releases can tell each other their versions.
 * Each direction then has its own ChaCha20-Poly1305 key, and counts its messages for the nonce. Neither end is
 * authenticated: this stops one who listens, and not one who can take the host's place.
 */
import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { strFromU8, strToU8 } from 'fflate';

export const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const PURPOSE = strToU8('last-plateau connection');
/** socket.io's packet type for a refused handshake. */
const CONNECT_ERROR = '4';

/** Of engine.io. One that is turned into a `noop` is dropped, and an `error` closes the connection. */
export interface Packet {
  type: string;
  data?: string | ArrayBuffer | Uint8Array;
  options?: object;
}

/** An engine.io socket at either end. It shows each packet to these listeners before it acts on it. */
export interface Connection {
  on(event: 'packet' | 'packetCreate', listener: (packet: Packet) => void): unknown;
}

/** Call it before the handshake, with random bytes. Returns the key to put in the handshake. */
export function sealAsPage(connection: Connection, secretKey: Uint8Array): string {
  const publicKey = x25519.getPublicKey(secretKey);
  let isSealed = false;
  const awaitKey = messagesOnly((packet) => {
    if (isSealed) return;
    if (typeof packet.data === 'string') {
      if (!packet.data.startsWith(CONNECT_ERROR)) packet.type = 'error';
      return;
    }
    const hostKey = bytesOf(packet.data);
    const { toHost, toPage } = agreeKeys(secretKey, hostKey, concatBytes(publicKey, hostKey));
    packet.type = 'noop';
    isSealed = true;
    encrypt(connection, toHost, toPage);
  });
  connection.on('packet', awaitKey);
  return bytesToHex(publicKey);
}

/** Answers a page's key, with random bytes for the host's own. Throws if that is no usable key. */
export function sealAsHost(
  connection: Connection & { write(data: Uint8Array): unknown },
  secretKey: Uint8Array,
  offeredKey: string,
): void {
  const publicKey = x25519.getPublicKey(secretKey);
  const pageKey = hexToBytes(offeredKey);
  const { toHost, toPage } = agreeKeys(secretKey, pageKey, concatBytes(pageKey, publicKey));
  connection.write(publicKey);
  encrypt(connection, toPage, toHost);
}

function agreeKeys(secretKey: Uint8Array, peerKey: Uint8Array, bothKeys: Uint8Array) {
  const keys = hkdf(sha256, x25519.getSharedSecret(secretKey, peerKey), bothKeys, PURPOSE, 2 * KEY_BYTES);
  return { toHost: keys.slice(0, KEY_BYTES), toPage: keys.slice(KEY_BYTES) };
}

function encrypt(connection: Connection, sendingKey: Uint8Array, receivingKey: Uint8Array): void {
  let sent = 0;
  let received = 0;
  connection.on('packetCreate', (packet) => {
    if (packet.type !== 'message') return;
    if (typeof packet.data !== 'string') throw new TypeError('A message must be JSON, with no binary part');
    packet.data = cipherFor(sendingKey, sent++).encrypt(strToU8(packet.data));
    // A broadcast brings a ready-made frame in its options, which would be sent in place of the data.
    packet.options = {};
  });
  const open = messagesOnly((packet) => {
    packet.data = strFromU8(cipherFor(receivingKey, received++).decrypt(bytesOf(packet.data)));
  });
  connection.on('packet', open);
}

function cipherFor(key: Uint8Array, count: number) {
  const nonce = new Uint8Array(NONCE_BYTES);
  new DataView(nonce.buffer).setBigUint64(0, BigInt(count));
  return chacha20poly1305(key, nonce);
}

/** A message that cannot be read, as when it was altered or repeated, ends the connection. */
function messagesOnly(read: (packet: Packet) => void): (packet: Packet) => void {
  return (packet) => {
    try {
      if (packet.type === 'message') read(packet);
    } catch {
      packet.type = 'error';
    }
  };
}

function bytesOf(data: Packet['data']): Uint8Array {
  if (typeof data !== 'object') throw new TypeError('The message is not binary');
  return data instanceof Uint8Array ? data : new Uint8Array(data);
}
