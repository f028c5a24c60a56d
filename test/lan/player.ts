/** One player's app without its window: a host with its real network settings, and a page. It takes steps from standard input. */
import { createInterface } from 'node:readline';
import { startHost } from '../../electron/host/host.ts';
import { readAddress } from '../../renderer/net/address.ts';
import { Client, OPTIONS, pause, until } from '../electron/host/support/client.ts';
import { adviser } from '../electron/host/support/play.ts';

const host = await startHost({ dataDir: process.argv[2], timing: { speed: 20 } });
const home = await new Client(host.ownerUrl).connected();
let page = home;

const steps = {
  startSolo: () => home.ask('startSolo', { name: 'Ada', options: OPTIONS, bots: 0 }),
  openRoom: async () => (await home.ask('openRoom', { name: 'Ada', options: OPTIONS })) ?? home.room,
  start: () => home.lead('start'),
  leave: () => page.ask('leave'),

  /** Looks until the list has this many rooms, or the time is up. */
  async browse(count, ms) {
    await home.ask('browse', { on: true });
    await until(() => home.found.length === count, ms).catch(() => {});
    return home.found;
  },

  async join(typed) {
    const { origin, code } = readAddress(typed);
    page = await new Client(origin).connected();
    return (
      (await page.ask('join', { name: 'Bo', code: code ?? undefined })) ??
      page.ask('lobbyReady', { ready: true })
    );
  },

  async playRound() {
    const { seed, you } = await until(() => page.view);
    const advise = adviser('standard', seed, you);
    for (; page.view.round < 2; await pause(20)) {
      const command = advise(page.view);
      if (command) await page.link.command(command);
    }
    return { history: page.view.history, frames: page.frames.length };
  },
};

for await (const line of createInterface(process.stdin)) {
  const [step, ...args] = JSON.parse(line);
  console.log(JSON.stringify(await steps[step](...args)));
}
