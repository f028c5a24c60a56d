/** The host's side of the only message that is read in the clear. */
import { randomBytes } from 'node:crypto';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { KEY_BYTES, sealAsHost, type Packet } from '../../../sim/protocol/sealing.ts';
import type { ClientSocket } from './socketClient.ts';

/** It may have to wait for its turn, so it must be small. */
const LONGEST_HANDSHAKE = 2000;
/** Its packet type in socket.io. */
const CONNECT = '0';

/** Any other text before the connection is sealed closes it. After that, so does all text. */
export function expectHandshake(connection: ClientSocket['conn']): void {
  let texts = 0;
  connection.on('packet', (packet: Packet) => {
    if (packet.type !== 'message' || typeof packet.data !== 'string') return;
    const isHandshake = packet.data.startsWith(CONNECT) && packet.data.length <= LONGEST_HANDSHAKE;
    if (++texts > 1 || !isHandshake) packet.type = 'error';
  });
}

export function seal(socket: ClientSocket): NetRefusal | null {
  try {
    sealAsHost(socket.conn, randomBytes(KEY_BYTES), String(socket.handshake.auth.key));
  } catch {
    return { code: 'badRequest', values: { field: 'key' } };
  }
  // A connection has one key and one page. socket.io would leave it open for another handshake.
  socket.on('disconnect', () => socket.conn.close(true));
  return null;
}
