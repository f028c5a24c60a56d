import type { Socket } from 'socket.io';
import type { HostEvents } from '../../../sim/protocol/messages.ts';
import type { Client } from '../room/client.ts';
import { isLoopback, plainAddress } from './addresses.ts';
import type { Budget } from './budget.ts';

/** Nothing that a client sends is taken on trust, so its events have no types. */
export type ClientSocket = Socket<Record<string, (...args: unknown[]) => void>, HostEvents>;

export interface SocketClient extends Client {
  readonly socket: ClientSocket;
  readonly budget: Budget;
}

export function clientOn(
  socket: ClientSocket,
  budget: Budget,
  rights: Pick<Client, 'isOwner' | 'mayOpenRooms'>,
): SocketClient {
  const address = plainAddress(socket.handshake.address);
  const client: SocketClient = {
    ...rights,
    socket,
    budget,
    address,
    isLocal: isLoopback(address),
    ping: null,
    place: null,
    send: socket.emit.bind(socket),
  };
  measurePing(client);
  return client;
}

function measurePing(client: SocketClient): void {
  let sentAt = 0;
  client.socket.conn.on('packetCreate', ({ type }: { type: string }) => {
    if (type === 'ping') sentAt = performance.now();
  });
  client.socket.conn.on('heartbeat', () => {
    client.ping = Math.round(performance.now() - sentAt);
  });
}
