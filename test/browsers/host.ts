/** The host's computer: the built page, a room whose leader plays as a bot would, and a clock that the test holds. */
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { startPacedHost } from '../e2e/pacedHost.ts';
import { BUILD } from '../e2e/support/hostProcess.ts';
import { Client, OPTIONS, pause, until } from '../electron/host/support/client.ts';
import { adviser } from '../electron/host/support/play.ts';
import { recordErrors } from './recordErrors.ts';

const [folder] = process.argv.slice(2);
// The host's data folder is made there, and goes with it.
process.env.TMPDIR = folder;

// The built page, with one script more. WebKit's driver cannot run one ahead of a page's own.
const staticDir = join(folder, 'page');
cpSync(join(BUILD, 'renderer'), staticDir, { recursive: true });
writeFileSync(join(staticDir, 'record.js'), `(${recordErrors.toString()})();`);
const index = join(staticDir, 'index.html');
writeFileSync(
  index,
  readFileSync(index, 'utf8').replace('<script', '<script src="/record.js"></script><script'),
);

const host = await startPacedHost(undefined, { staticDir, bind: undefined, firstLanPort: undefined });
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
