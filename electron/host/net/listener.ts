/** One port: HTTP for the game's files and documents, and socket.io for play. */
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { Server } from 'socket.io';
import { LIMITS } from '../../../sim/protocol/limits.ts';
import { causeOf } from '../log.ts';
import type { Timing } from '../timing.ts';
import type { PageSocket } from './page.ts';
import type { Reception } from './reception.ts';

const PORTS_TRIED = 100;
const HANDSHAKE_TIMEOUT_MS = 10_000;
/** A message over the limit is read so that it can be refused in words. One far over it closes the socket, with the status 1009: too big. */
const MOST_BYTES_READ = 4 * LIMITS.messageBytes;

export interface Service {
  serve: RequestListener;
  reception: Reception;
  timing: Timing;
  isOwnerToken(token: unknown): boolean;
}

export interface Listener {
  port: number;
  close(): Promise<void>;
}

/** Without an address, on every interface. */
export async function listen(service: Service, address: string | undefined, port: number): Promise<Listener> {
  const { serve, reception, timing } = service;
  const http = createServer(serve);
  http.maxConnections = 2 * LIMITS.sockets;
  await once(http.listen(port, address), 'listening');

  const io = new Server(http, {
    serveClient: false,
    transports: ['websocket'],
    pingInterval: timing.heartbeatMs,
    pingTimeout: timing.heartbeatTimeoutMs,
    connectTimeout: HANDSHAKE_TIMEOUT_MS,
    maxHttpBufferSize: MOST_BYTES_READ,
  });
  const isOwner = (socket: PageSocket) => service.isOwnerToken(socket.handshake.auth.owner);
  io.use((socket, next) => {
    const refusal = reception.refusalOf(socket, isOwner(socket));
    next(refusal ? Object.assign(new Error(refusal.code), { data: refusal }) : undefined);
  });
  io.on('connection', (socket) => reception.welcome(socket, isOwner(socket)));

  const connections = new Set<{ destroy(): void }>();
  http.on('connection', (connection) => {
    connections.add(connection);
    connection.on('close', () => connections.delete(connection));
  });

  const bound = http.address();
  return {
    port: typeof bound === 'object' && bound ? bound.port : port,
    async close() {
      const closing = io.close();
      // A peer that has gone to sleep would never finish a polite goodbye.
      for (const connection of connections) connection.destroy();
      await closing;
    },
  };
}

/** Windows answers EACCES for a port that it has reserved. */
export async function listenFrom(
  service: Service,
  address: string | undefined,
  firstPort: number,
): Promise<Listener> {
  for (let port = firstPort; ; port++) {
    try {
      return await listen(service, address, port);
    } catch (error) {
      if (!['EADDRINUSE', 'EACCES'].includes(causeOf(error)) || port >= firstPort + PORTS_TRIED) throw error;
    }
  }
}
