import { expect, test } from 'vitest';
import { readAddress } from '../../../renderer/net/address.ts';

test.each([
  ['192.168.1.20', 'http://192.168.1.20:47800', null],
  ['  192.168.1.20:47801\n', 'http://192.168.1.20:47801', null],
  ['192.168.1.20 : 47801', 'http://192.168.1.20:47801', null],
  ['１９２。１６８。１。２０：４７８０１', 'http://192.168.1.20:47801', null],
  ['192.168.1.20:80', 'http://192.168.1.20', null],
  ['Attic-PC', 'http://attic-pc:47800', null],
  ['dell', 'http://dell:47800', null],
  ['attic.local:5000/', 'http://attic.local:5000', null],
  ['fd00::5', 'http://[fd00::5]:47800', null],
  ['::1', 'http://[::1]:47800', null],
  ['[fd00::5]', 'http://[fd00::5]:47800', null],
  ['[fd00::5]:47801', 'http://[fd00::5]:47801', null],
  ['http://192.168.1.20:47801/#room=BCDF', 'http://192.168.1.20:47801', 'BCDF'],
  ['<HTTP://[fd00::5]:47800/#room=bcdf>.', 'http://[fd00::5]:47800', 'BCDF'],
  ['192.168.1.20:47800/#room=BCDF', 'http://192.168.1.20:47800', 'BCDF'],
  ['https://game.example/#room=BCDF', 'https://game.example', 'BCDF'],
  ['192.168.1.20 bcdf', 'http://192.168.1.20:47800', 'BCDF'],
  ['BCDF', null, 'BCDF'],
  [' b c d f ', null, 'BCDF'],
])('%j is read as %s and room %s', (typed, origin, code) => {
  expect(readAddress(typed)).toEqual({ origin, code });
});

test.each([
  '',
  'my friend',
  '192.168.1.300',
  'attic:99999',
  'attic:port',
  'ftp://attic',
  'javascript:alert(1)',
])('%j is no address', (typed) => {
  expect(readAddress(typed)).toBeNull();
});
