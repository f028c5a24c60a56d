import { expect, onTestFinished, test } from 'vitest';
import { expeditionMode } from '../../../sim/match/expedition.ts';
import { below, createStream } from '../../../sim/random.ts';
import { HostProcess } from '../../e2e/support/hostProcess.ts';
import { ruleset } from '../../support/ruleset.ts';
import { buildCli } from '../support/builtCli.ts';
import { OPTIONS, pause, until } from './support/client.ts';
import { done, tempFolder, visit } from './support/hosts.ts';
import { adviser } from './support/play.ts';

const RUNS = 4;
const KILLS = 6;

/** A solo player. A second match is given each command once it is acknowledged, and says what the host must hold. */
async function witnessedPlayer(host, name) {
  const player = await visit(host.url);
  expect(player.refusal).toBeNull();
  player.socket.io.reconnectionDelay(5).reconnectionDelayMax(100);
  let witness, advise;
  let runs = 0;
  const caughtUp = () => until(() => player.isUp && player.view.phase === witness.view(0).phase);

  async function playOneCommand() {
    const command = witness.battle ? { type: 'skipBattle' } : advise(witness.view(0));
    const refusal = await player.link.command(command);
    if (refusal) await pause(10);
    else expect(witness.apply({ type: 'command', seat: 0, command })).toBeNull();
    while (witness.pace === Infinity) witness.advance();
    await caughtUp();
    return !refusal;
  }

  return {
    async startUnlessPlaying() {
      if (witness && !witness.progress.isOver) return;
      const options = { ...OPTIONS, length: 'full', seed: `${name}-${runs++}` };
      await done(player.ask('startSolo', { name, options, bots: 0 }));
      witness = expeditionMode.start(ruleset, { options, seats: [{ name, kind: 'human' }] });
      advise = adviser('random', options.seed, 0);
    },

    async playUntil(isKilled, onAcknowledged) {
      while (!isKilled() && !witness.progress.isOver) if (await playOneCommand()) onAcknowledged();
    },

    async expectNothingLost() {
      await caughtUp();
      // A battle runs on in real time, so its view is compared once it has been skipped.
      while (witness.battle) await playOneCommand();
      expect(player.view).toEqual(JSON.parse(JSON.stringify(witness.view(0))));
      expect(player.notices).toEqual([]);
    },
  };
}

// Starting a host takes most of the time, so each kill interrupts several runs, each at a step of its own.
test(`a host that is killed at ${KILLS} random moments of ${RUNS} runs never loses a command that it acknowledged`, async () => {
  const host = new HostProcess(await buildCli(tempFolder()));
  onTestFinished(() => host.dispose());
  await host.dedicate();
  const players = await Promise.all(
    Array.from({ length: RUNS }, (_, index) => witnessedPlayer(host, `Ada ${index}`)),
  );

  const moments = createStream(1, 'kills');
  for (let kills = 0; kills < KILLS; kills++) {
    await Promise.all(players.map((player) => player.startUnlessPlaying()));
    let commandsLeft = RUNS * (5 + below(moments, 10));
    let isKilled = false;
    let haveAllEnded = false;
    const stopped = Promise.all(
      players.map((player) =>
        player.playUntil(
          () => isKilled,
          () => commandsLeft--,
        ),
      ),
    ).finally(() => (haveAllEnded = true));
    const restarted = until(() => commandsLeft <= 0 || haveAllEnded).then(async () => {
      await pause(below(moments, 20));
      isKilled = true;
      await host.kill('SIGKILL');
      await host.dedicate();
    });
    await Promise.all([stopped, restarted]);
    await Promise.all(players.map((player) => player.expectNothingLost()));
  }
});
