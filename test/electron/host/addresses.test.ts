import { expect, test } from 'vitest';
import {
  isNearby,
  multicastAddresses,
  originOf,
  plainAddress,
  reachableAddresses,
} from '../../../electron/host/net/addresses.ts';

const at = (address, internal = false) => ({
  address,
  internal,
  family: address.includes(':') ? 'IPv6' : 'IPv4',
});
const INTERFACES = {
  lo: [at('127.0.0.1', true), at('::1', true)],
  docker0: [at('172.17.0.1')],
  eth0: [at('169.254.7.7')],
  wlan0: [at('fe80::1'), at('fd00::5'), at('192.168.1.20')],
};

test('a lobby offers the address of the real network first, and none that a guest cannot open', () => {
  expect(reachableAddresses(undefined, null, INTERFACES)).toEqual(['192.168.1.20', '172.17.0.1', 'fd00::5']);
  expect(reachableAddresses('0.0.0.0', null, INTERFACES)).toEqual(['192.168.1.20', '172.17.0.1']);
  expect(reachableAddresses('172.17.0.1', null, INTERFACES)).toEqual(['172.17.0.1']);
  expect(originOf('fd00::5', 47800)).toBe('http://[fd00::5]:47800');
});

test('the address on the default route comes first, whatever its adapter is called', () => {
  const windows = { 'Ethernet 2': [at('192.168.56.1')], WLAN: [at('192.168.1.20')] };
  expect(reachableAddresses(undefined, '192.168.1.20', windows)).toEqual(['192.168.1.20', '192.168.56.1']);
});

test('mDNS uses each adapter, or only the one that the host is bound to', () => {
  expect(multicastAddresses(undefined, INTERFACES)).toEqual(['172.17.0.1', '169.254.7.7', '192.168.1.20']);
  expect(multicastAddresses('192.168.1.20', INTERFACES)).toEqual(['192.168.1.20']);
});

test("a peer is nearby at a private address or on one of the host's subnets", () => {
  const campus = () => ({
    eth0: [{ cidr: '198.51.100.70/26' }, { cidr: '2001:db8:1::5/64' }, { cidr: null }],
  });
  const near = `10.1.2.3 172.31.0.1 ::ffff:192.168.9.9 100.64.0.1 100.127.255.254 127.0.0.1 169.254.1.1
    ::1 fc00::1 fd12::1 fe80::1%eth0 198.51.100.127 2001:db8:1::9`.split(/\s+/);
  const far = ['172.32.0.1', '100.128.0.1', '::ffff:203.0.113.9', '198.51.100.128', '2001:db8:2::9', ''];
  expect([...near, ...far].filter((address) => isNearby(plainAddress(address), campus))).toEqual(near);
});
