/** Hangs up on a peer that does not read what it is sent, or that sends more than the host has time to read. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Packet } from '../../../sim/protocol/sealing.ts';
import type { Budget } from './budget.ts';
import type { ClientSocket } from './socketClient.ts';

const MOST_UNSENT_BYTES = 1_000_000;
/** What a waiting packet takes in memory besides its data. */
const PACKET_BYTES = 200;
/** Browsers wait for each answer, but the next request can arrive a moment before the last is finished with. */
const MOST_OPEN_RESPONSES = 4;

export function limitSocket(connection: ClientSocket['conn'], budget: Budget): void {
  const { socket } = connection.request;
  limitUnsent(connection, socket);

  let stopMeter = () => {};
  connection.on('packet', () => (stopMeter = budget.startMeter()));
  // By now the message has been decrypted and parsed.
  connection.on('message', () => {
    stopMeter();
    if (budget.isFlooding) socket.destroy();
  });
}

/** engine.io flushes its packets only when the system has taken the last batch, so at most two batches wait. */
function limitUnsent(connection: ClientSocket['conn'], socket: Socket): void {
  let unsent = 0;
  const add = (bytes: number) => {
    if (unsent > MOST_UNSENT_BYTES) socket.destroy();
    unsent += bytes;
  };
  connection.on('flush', () => (unsent = 0));
  connection.on('packetCreate', ({ data }: Packet) =>
    add(PACKET_BYTES + (typeof data === 'string' ? data.length : (data?.byteLength ?? 0))),
  );
  // The WebSocket library answers pings by itself, behind engine.io's back, so what a blocked peer sends counts too.
  socket.on('data', ({ length }: Buffer) => socket.writableLength > 0 && add(4 * length));
}

const openResponses = new WeakMap<Socket, number>();

/** False if it has hung up instead. */
export function limitResponses({ socket }: IncomingMessage, response: ServerResponse): boolean {
  const count = (change: number) => openResponses.set(socket, (openResponses.get(socket) ?? 0) + change);
  if (openResponses.get(socket) === MOST_OPEN_RESPONSES) socket.destroy();
  if (socket.destroyed) return false;
  count(1);
  response.once('finish', () => count(-1));

  // sirv leaves a file open when its reader goes away.
  response.once('pipe', (file) => {
    const close = () => file.destroy();
    socket.once('close', close);
    file.once('close', () => socket.off('close', close));
  });
  return true;
}
