import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bundle } from '../../../build/bundle.js';
import { expeditionMode } from '../../../sim/match/expedition.ts';
import { below, createStream } from '../../../sim/random.ts';
import { HostProcess } from '../../e2e/support/hostProcess.ts';
import { ruleset } from '../../support/ruleset.ts';
import { OPTIONS, pause, until } from './support/client.ts';
import { done, tempFolder, visit } from './support/hosts.ts';
import { adviser } from './support/play.ts';

test('a host that is killed at 20 random moments never loses a command that it acknowledged', async () => {
  const build = tempFolder();
  await bundle('node', build);
  const host = new HostProcess(join(build, 'node/cli.mjs'));
  onTestFinished(() => host.dispose());
  await host.dedicate();
  const player = await visit(host.url);
  expect(player.refusal).toBeNull();
  player.socket.io.reconnectionDelay(5).reconnectionDelayMax(100);

  // A second match is given each command once it is acknowledged, and says what the host must hold.
  let witness, advise;
  let acknowledged = 0;

  async function startRun() {
    const options = { ...OPTIONS, length: 'full', seed: `kill-${acknowledged}` };
    await done(player.ask('startSolo', { name: 'Ada', options, bots: 0 }));
    witness = expeditionMode.start(ruleset, { options, seats: [{ name: 'Ada', kind: 'human' }] });
    advise = adviser('random', options.seed, 0);
  }

  async function playOneCommand() {
    const command = witness.battle ? { type: 'skipBattle' } : advise(witness.view(0));
    if (await player.link.command(command)) return;
    acknowledged++;
    expect(witness.apply({ type: 'command', seat: 0, command })).toBeNull();
    while (witness.pace === Infinity) witness.advance();
    await until(() => player.view.phase === witness.view(0).phase);
  }

  const moments = createStream(1, 'kills');
  for (let kills = 0; kills < 20; kills++) {
    if (!witness || witness.progress.isOver) await startRun();
    let isKilled = false;
    const restarted = pause(below(moments, 150)).then(async () => {
      isKilled = true;
      await host.kill('SIGKILL');
      await host.dedicate();
    });
    while (!isKilled && !witness.progress.isOver) await playOneCommand();
    await restarted;
    await until(() => player.isUp && player.view.phase === witness.view(0).phase);

    // A battle runs on in real time, so its view is compared once it has been skipped.
    while (witness.battle) await playOneCommand();
    expect(player.view).toEqual(JSON.parse(JSON.stringify(witness.view(0))));
  }
  expect(acknowledged).toBeGreaterThan(20);
  expect(player.notices).toEqual([]);
});
