import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const LOOPBACK = '127.0.0.1';

/** Adapters of containers, virtual machines and tunnels, which a friend on the same Wi-Fi seldom reaches. */
const VIRTUAL_ADAPTER = /docker|^br-|virbr|veth|vmnet|vmware|virtualbox|vbox|^u?tun|^tap|^wg|tailscale|^zt/i;

export function originOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

export function isLoopback(address: string | undefined): boolean {
  return address === 'localhost' || address === '::1' || !!address?.startsWith('127.');
}

/** No address at all also means every interface. */
export function isEveryInterface(bind: string | undefined): bind is undefined | '0.0.0.0' | '::' {
  return bind === undefined || bind === '0.0.0.0' || bind === '::';
}

/** Where others can reach a listener, the likeliest first. A browser cannot open a link-local IPv6 address. */
export function reachableAddresses(bind: string | undefined, interfaces = networkInterfaces()): string[] {
  if (!isEveryInterface(bind)) return [bind];
  return Object.entries(interfaces)
    .flatMap(([adapter, addresses = []]) =>
      addresses
        .filter(
          ({ internal, address, family }) =>
            !internal && !address.startsWith('fe80:') && (family === 'IPv4' || bind !== '0.0.0.0'),
        )
        .map(({ address, family }) => ({
          address,
          rank: Number(VIRTUAL_ADAPTER.test(adapter)) + (family === 'IPv6' ? 2 : 0),
        })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

/** A dual-stack port reports an IPv4 peer as `::ffff:1.2.3.4`, and a link-local one with `%interface` after it. */
export function plainAddress(address: string): string {
  return address.replace(/^::ffff:(?=\d+\.)/i, '').replace(/%.*/, '');
}
