/** One player's app without its window: a host with its real network settings, and a page. It takes steps from standard input. */
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { startHost } from '../../electron/host/host.ts';
import { readAddress } from '../../renderer/net/address.ts';
import { Client, OPTIONS, pause, until } from '../electron/host/support/client.ts';
import { adviser } from '../electron/host/support/play.ts';
import { ruleset } from '../support/ruleset.ts';

const [dataDir, kind] = process.argv.slice(2);
const logged = [];
const log = (line) => logged.push(line);
const host = await startHost({
  ruleset,
  dataDir,
  dedicated: kind === 'dedicated',
  log,
  timing: { speed: 20 },
});
const home = await new Client(host.ownerUrl).connected();
let page = home;

const steps = {
  startSolo: () => home.ask('startSolo', { name: 'Ada', options: OPTIONS, bots: 0 }),
  openRoom: async () => (await home.ask('openRoom', { name: 'Ada', options: OPTIONS })) ?? home.room,
  start: () => home.lead('start'),
  leave: () => page.ask('leave'),
  setPasscode: (passcode) => home.lead('passcode', { passcode }),
  chat: (text) => page.ask('chat', { text }),
  hear: (text) => until(() => page.chat.some((line) => line.text === text)),
  ticket: () => page.ticket,
  logged: () => logged,

  async get(url) {
    const response = await fetch(url);
    return { status: response.status, text: await response.text() };
  },

  /** Gives how many of that many connections the host keeps open. */
  async connectMany(address, count) {
    const connections = Array.from({ length: count }, () => connect(47800, address).resume());
    const answers = connections.map(
      (connection) =>
        new Promise((resolve) => {
          connection
            .on('data', () => resolve(true))
            .on('close', () => resolve(false))
            .on('error', () => {});
          connection.write(`GET /healthz HTTP/1.1\r\nHost: ${address}\r\n\r\n`);
        }),
    );
    return (await Promise.all(answers)).filter(Boolean).length;
  },

  /** As after a reload. */
  async rejoin() {
    const { origin, ticket } = page.link;
    page.close();
    page = await new Client(origin, { ticket }).connected();
    await page.listSaves([ticket]);
    return page.room.code;
  },

  /** Looks until the list has this many rooms, or the time is up. */
  async browse(count, ms) {
    await home.ask('browse', { on: true });
    await until(() => home.found.length === count, ms).catch(() => {});
    return home.found;
  },

  async join(typed, passcode) {
    const { origin, code } = readAddress(typed);
    page = await new Client(origin).connected();
    return (
      page.refusal ??
      (await page.ask('join', { name: 'Bo', code: code ?? undefined, passcode })) ??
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
