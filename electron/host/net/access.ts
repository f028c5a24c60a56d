/** Whom a port serves at all: by the peer's address, by the name that it used, and by the page that it came from. */
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { isLoopback, isNearby, plainAddress } from './addresses.ts';

export interface Access {
  /** Names that the operator allows, in lower case. */
  names: string[];
  /** A player's game serves only its own network. */
  nearbyOnly: boolean;
}

export function objectionToPeer(access: Access, { socket, headers }: IncomingMessage): NetRefusal | null {
  const address = plainAddress(socket.remoteAddress ?? '');
  if (access.nearbyOnly && !isNearby(address)) return { code: 'outsideNetwork', values: { address } };
  // A browser always sends a Host, and it is browsers that a web site could turn against the host.
  if (headers.host === undefined) return null;
  const name = nameIn(parseUrl(`http://${headers.host}`));
  return isLocalName(name) || access.names.includes(name) ? null : unknownName(name || headers.host);
}

/** A friend's app is a page on their own loopback port, and a program that is no browser sends no Origin. */
export function objectionToOrigin(access: Access, { headers }: IncomingMessage): NetRefusal | null {
  if (headers.origin === undefined) return null;
  const origin = parseUrl(headers.origin);
  const name = nameIn(origin);
  const isOwnPage = origin && origin.host === parseUrl(`${origin.protocol}//${headers.host}`)?.host;
  return isOwnPage || isLoopback(name) || access.names.includes(name)
    ? null
    : unknownName(name || headers.origin);
}

/** No web site can point one of these at the host, as it can its own name (DNS rebinding). */
function isLocalName(name: string): boolean {
  return isIP(name) !== 0 || /^[^.]+$|\.local(host)?$/.test(name);
}

/** In lower case, without an IPv6 address's brackets or a name's last dot. Empty if there is none. */
function nameIn(url: URL | null): string {
  return url?.hostname.replace(/^\[|[\].]$/g, '') ?? '';
}

function parseUrl(text: string): URL | null {
  return URL.canParse(text) ? new URL(text) : null;
}

function unknownName(name: string): NetRefusal {
  return { code: 'unknownHostName', values: { name } };
}
