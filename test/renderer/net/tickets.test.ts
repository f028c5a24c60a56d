import { expect, test, vi } from 'vitest';
import { done, testHost, visit } from '../../electron/host/support/hosts.ts';
import { openBrowser } from '../support.ts';
import { tokenHashOf } from '../../../sim/protocol/tokenHash.ts';

const LETTERS = 'BCDFGHJK';
const ticket = (index) => ({
  code: `BB${LETTERS[index >> 3]}${LETTERS[index & 7]}`,
  token: `token-${index}`,
  origin: null,
});

async function openTab() {
  vi.resetModules();
  const { useConnection } = await import('../../../renderer/store/connection.ts');
  return { ...(await import('../../../renderer/net/tickets.ts')), useConnection };
}

test.each(['url', 'ownerUrl'])(
  "a page at a host's %s keeps a 33rd ticket, and can show them all",
  async (address) => {
    const host = await testHost();
    openBrowser(host[address]);
    const tab = await openTab();
    const all = Array.from({ length: 33 }, (_, index) => ticket(index));
    await Promise.all(all.map(tab.holdTicket));
    const tickets = await (await openTab()).ticketsAt(null);
    expect(tickets).toEqual(all.toReversed());
    await done((await visit(host.url)).ask('listSaves', { tokenHashes: tickets.map(tokenHashOf) }));
  },
);

test('a ticket that is given while the host is down is usable at once, and joins the stored ones when it is back', async () => {
  const host = await testHost();
  openBrowser(host.ownerUrl);
  const tab = await openTab();
  await tab.holdTicket(ticket(0));
  await host.close();
  await tab.holdTicket(ticket(1));
  expect(await tab.ticketsAt(null)).toEqual([ticket(1)]);
  expect(tab.useConnection.getState().notices).toEqual([]);

  await testHost({ dataDir: host.dataDir });
  tab.useConnection.setState({ status: 'online' });
  const next = await openTab();
  await expect.poll(() => next.ticketsAt(null)).toEqual([ticket(1), ticket(0)]);
});
