/** One port: HTTP for the game's files and documents, and socket.io for play. */
import { once } from 'node:events';
import { createServer, type RequestListener, type Server as HttpServer } from 'node:http';
import type { Socket } from 'node:net';
import { Server } from 'socket.io';
import { LIMITS } from '../../../sim/validation/limits.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { causeOf } from '../log.ts';
import type { Timing } from '../timing.ts';
import { objectionToOrigin, objectionToPeer, type Access } from './access.ts';
import { isLoopback, plainAddress } from './addresses.ts';
import { Budget, Budgets } from './budget.ts';
import type { ConnectionHandler } from './connectionHandler.ts';
import { limitResponses, limitSocket } from './connectionLimits.ts';
import { expectHandshake, seal } from './handshake.ts';
import { respondInWords, wordsFor } from './respond.ts';
import type { ClientSocket } from './socketClient.ts';

const PORTS_TRIED = 100;
const HANDSHAKE_TIMEOUT_MS = 10_000;
/** For HTTP. A socket has its heartbeat. */
const IDLE_TIMEOUT_MS = 30_000;
/** So that one visitor cannot take them all. A proxy on this computer speaks for many, and has no such limit. */
const MOST_CONNECTIONS_PER_ADDRESS = LIMITS.sockets / 2;
/** A message over the limit is read so that it can be refused in words. One far over it closes the socket, with the status 1009: too big. */
const MOST_BYTES_READ = 4 * LIMITS.messageBytes;

export interface Service {
  serve: RequestListener;
  handler: ConnectionHandler;
  timing: Timing;
  access: Access;
  isOwnerToken(token: unknown): boolean;
}

export interface Listener {
  port: number;
  close(): Promise<void>;
}

/** Without an address, on every interface. */
export async function listen(service: Service, address: string | undefined, port: number): Promise<Listener> {
  const budgets = new Budgets();
  const http = serveHttp(service);
  const connections = trackConnections(http, budgets);
  await once(http.listen(port, address), 'listening');
  const io = serveSockets(service, http, budgets);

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

function serveHttp({ serve, access }: Service): HttpServer {
  const http = createServer((request, response) => {
    if (!limitResponses(request, response)) return;
    const refusal = objectionToPeer(access, request) ?? objectionToOrigin(access, request);
    if (refusal) respondInWords(response, 403, refusal);
    else serve(request, response);
  });
  http.maxConnections = 2 * LIMITS.sockets;
  return http.setTimeout(IDLE_TIMEOUT_MS);
}

function trackConnections(http: HttpServer, budgets: Budgets): Set<Socket> {
  const connections = new Set<Socket>();
  http.on('connection', (connection) => {
    const address = plainAddress(connection.remoteAddress ?? '');
    const budget = budgets.of(address);
    connections.add(connection);
    connection.on('close', () => {
      connections.delete(connection);
      budget.connections--;
    });
    if (++budget.connections > MOST_CONNECTIONS_PER_ADDRESS && !isLoopback(address)) connection.destroy();
  });
  return connections;
}

function serveSockets(service: Service, http: HttpServer, budgets: Budgets): Server {
  const { handler, timing, access } = service;
  const io = new Server(http, {
    serveClient: false,
    transports: ['websocket'],
    pingInterval: timing.heartbeatMs,
    pingTimeout: timing.heartbeatTimeoutMs,
    connectTimeout: HANDSHAKE_TIMEOUT_MS,
    maxHttpBufferSize: MOST_BYTES_READ,
    allowRequest(request, answer) {
      const refusal = objectionToOrigin(access, request);
      answer(refusal && wordsFor(refusal), !refusal);
    },
  });
  const isOwner = (socket: ClientSocket) => service.isOwnerToken(socket.handshake.auth.owner);
  const socketBudgets = new WeakMap<ClientSocket['conn'], Budget>();
  const budgetOf = (connection: ClientSocket['conn']): Budget => {
    const budget =
      socketBudgets.get(connection) ?? new Budget(budgets.of(plainAddress(connection.remoteAddress ?? '')));
    socketBudgets.set(connection, budget);
    return budget;
  };
  /** A peer is refused here and not at the upgrade, whose answer a page cannot read. */
  const admit = (socket: ClientSocket): NetRefusal | null =>
    objectionToPeer(access, socket.request) ?? handler.refusalOf(socket, isOwner(socket)) ?? seal(socket);

  io.engine.on('connection', (connection: ClientSocket['conn']) => {
    limitSocket(connection, budgetOf(connection));
    expectHandshake(connection);
  });
  io.use((socket, next) => {
    const answer = () => {
      if (socket.conn.readyState !== 'open') return;
      const refusal = admit(socket);
      next(refusal ? Object.assign(new Error(refusal.code), { data: refusal }) : undefined);
    };
    budgetOf(socket.conn).run(answer).catch(next);
  });
  io.on('connection', (socket) => handler.accept(socket, isOwner(socket), budgetOf(socket.conn)));
  return io;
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
