/** The host's computer: the built page, a room whose leader plays as a bot would, and a clock that the test holds. */
import { createInterface } from 'node:readline';
import { startPacedHost } from '../e2e/pacedHost.ts';
import { Client, OPTIONS, pause, until } from '../electron/host/support/client.ts';
import { adviser } from '../electron/host/support/play.ts';

// The host's data folder is made there, and goes with it.
[process.env.TMPDIR] = process.argv.slice(2);
const host = await startPacedHost(undefined, { bind: undefined, firstLanPort: undefined });
const leader = await new Client(host.ownerUrl).connected();

async function playUntilBattle() {
  const { seed, you } = await until(() => leader.view);
  const advise = adviser('standard', seed, you);
  for (; !leader.view.battle; await pause(100)) {
    const command = advise(leader.view);
    if (command) await leader.link.command(command);
  }
}

const steps = {
  openRoom: async () => (await leader.ask('openRoom', { name: 'Ada', options: OPTIONS })) ?? leader.room,
  async start() {
    const refusal = await leader.lead('start');
    if (!refusal) void playUntilBattle();
    return refusal;
  },
  playToTick: (tick) => host.runUntil(({ battle }) => !battle || battle.tick >= tick, 4),
  finishRound: () => host.runUntil(({ round }) => round > 1),
  history: async () => (await until(() => leader.view.round > 1 && leader.view)).history,
};

for await (const line of createInterface(process.stdin)) {
  const [step, ...args] = JSON.parse(line);
  console.log(JSON.stringify((await steps[step](...args)) ?? null));
}
