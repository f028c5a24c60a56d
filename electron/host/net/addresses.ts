import { createSocket } from 'node:dgram';
import { BlockList, isIPv4, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const LOOPBACK = '127.0.0.1';

/** Adapters of containers, virtual machines and tunnels, which a friend on the same Wi-Fi seldom reaches. */
const VIRTUAL_ADAPTER = /docker|^br-|virbr|veth|vmnet|vmware|virtualbox|vbox|^u?tun|^tap|^wg|tailscale|^zt/i;

const PRIVATE_RANGES = [
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '::1/128',
  'fc00::/7',
  'fe80::/10',
];

/** Reserved for documentation, so that only a default route leads there. */
const FAR_AWAY = '203.0.113.1';

export function originOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

export function isLoopback(address: string | undefined): boolean {
  return address === 'localhost' || address === '::1' || (!!address?.startsWith('127.') && isIPv4(address));
}

/** No address at all also means every interface. */
export function isEveryInterface(bind: string | undefined): bind is undefined | '0.0.0.0' | '::' {
  return bind === undefined || bind === '0.0.0.0' || bind === '::';
}

/** Whether a peer is at a private address, or on one of this computer's own subnets. */
export function isNearby(address: string, interfaces = networkInterfaces): boolean {
  if (isWithin(PRIVATE_RANGES, address)) return true;
  const subnets = Object.values(interfaces()).flatMap((addresses = []) =>
    addresses.flatMap(({ cidr }) => cidr ?? []),
  );
  return isWithin(subnets, address);
}

function isWithin(ranges: string[], address: string): boolean {
  const familyOf = (each: string) => (isIPv6(each) ? 'ipv6' : 'ipv4');
  const list = new BlockList();
  for (const range of ranges) {
    const [network = '', prefix] = range.split('/');
    list.addSubnet(network, Number(prefix), familyOf(network));
  }
  return list.check(address, familyOf(address));
}

/** This computer's address on its default route, if it has one. Connecting a UDP socket sends nothing. */
export function defaultRouteAddress(): Promise<string | null> {
  const socket = createSocket('udp4');
  return new Promise<string | null>((resolve) => {
    socket.once('error', () => resolve(null));
    socket.once('connect', () => resolve(socket.address().address));
    socket.connect(9, FAR_AWAY);
  }).finally(() => socket.close());
}

/**
 * Where others can reach a listener, the likeliest first. Link-local addresses are left out: a browser cannot open
 * one of IPv6, and an adapter has one of IPv4 when it found no network.
 */
export function reachableAddresses(
  bind: string | undefined,
  onDefaultRoute: string | null,
  interfaces = networkInterfaces(),
): string[] {
  if (!isEveryInterface(bind)) return [bind];
  return Object.entries(interfaces)
    .flatMap(([adapter, addresses = []]) =>
      addresses
        .filter(
          ({ internal, address, family }) =>
            !internal && !/^(fe80:|169\.254\.)/.test(address) && (family === 'IPv4' || bind !== '0.0.0.0'),
        )
        .map(({ address, family }) => ({
          address,
          rank:
            address === onDefaultRoute
              ? -1
              : Number(VIRTUAL_ADAPTER.test(adapter)) + (family === 'IPv6' ? 2 : 0),
        })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

/** One IPv4 address of each adapter. A listener on one such address is announced from that alone. */
export function multicastAddresses(bind: string | undefined, interfaces = networkInterfaces()): string[] {
  if (!isEveryInterface(bind) && isIPv4(bind)) return [bind];
  return Object.values(interfaces).flatMap(
    (addresses = []) =>
      addresses.find(({ internal, family }) => !internal && family === 'IPv4')?.address ?? [],
  );
}

/** A dual-stack port reports an IPv4 peer as `::ffff:1.2.3.4`, and a link-local one with `%interface` after it. */
export function plainAddress(address: string): string {
  return address.replace(/^::ffff:(?=\d+\.)/i, '').replace(/%.*/, '');
}
