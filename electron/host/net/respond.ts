import type { ServerResponse } from 'node:http';

/** A body that is text is taken to be JSON already. */
export function respond(response: ServerResponse, status: number, body?: object | string): void {
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(typeof body === 'object' ? JSON.stringify(body) : body);
}
