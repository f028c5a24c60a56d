import { createHash } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { watchSavesElsewhere } from '../../../renderer/net/savesElsewhere.ts';

const { visited, sent } = vi.hoisted(() => ({ visited: vi.fn(), sent: vi.fn() }));
vi.mock('../../../renderer/net/tickets.ts', () => ({
  hostsVisited: visited,
  ticketsAt: async (origin) => [{ code: 'BCDF', token: 'secret', origin }],
}));
vi.mock('../../../renderer/net/link.ts', () => ({
  Link: vi.fn(function (origin) {
    const request = (asked) => sent(origin, asked);
    return { socket: { on() {} }, firstContact: async () => null, request, close() {} };
  }),
}));

const ELSEWHERE = [
  '203.0.113.9',
  '172.32.0.1',
  '100.128.0.1',
  '[2001:db8::1]',
  '[fc::1]',
  'example.org',
  '10.example.org',
];
const LOCAL = [
  '192.168.1.5',
  '10.0.0.2',
  '172.31.0.1',
  '100.64.0.1',
  '127.0.0.1',
  '[fd00::1]',
  'ada',
  'ada.local',
];

test.each(LOCAL)(
  'the title screen asks %s by a hash of the ticket, and no host on the internet',
  async (host) => {
    sent.mockClear();
    visited.mockResolvedValue([...ELSEWHERE, host].map((each) => `http://${each}:7777`));
    watchSavesElsewhere()();
    await expect.poll(() => sent).toHaveBeenCalled();
    const tokenHashes = [createHash('sha256').update('secret').digest('hex')];
    expect(sent).toHaveBeenCalledExactlyOnceWith(`http://${host}:7777`, { type: 'listSaves', tokenHashes });
  },
);
