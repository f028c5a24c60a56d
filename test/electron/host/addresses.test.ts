import { expect, test } from 'vitest';
import { originOf, reachableAddresses } from '../../../electron/host/net/addresses.ts';

const at = (address, internal = false) => ({
  address,
  internal,
  family: address.includes(':') ? 'IPv6' : 'IPv4',
});
const INTERFACES = {
  lo: [at('127.0.0.1', true), at('::1', true)],
  docker0: [at('172.17.0.1')],
  wlan0: [at('fe80::1'), at('fd00::5'), at('192.168.1.20')],
};

test('a lobby offers the address of the real network first, and none that a guest cannot open', () => {
  expect(reachableAddresses(undefined, INTERFACES)).toEqual(['192.168.1.20', '172.17.0.1', 'fd00::5']);
  expect(reachableAddresses('0.0.0.0', INTERFACES)).toEqual(['192.168.1.20', '172.17.0.1']);
  expect(reachableAddresses('172.17.0.1', INTERFACES)).toEqual(['172.17.0.1']);
  expect(originOf('fd00::5', 47800)).toBe('http://[fd00::5]:47800');
});
