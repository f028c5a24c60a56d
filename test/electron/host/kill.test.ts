import { expect, onTestFinished, test } from 'vitest';
import { hashState } from '../../../sim/hash.ts';
import { expeditionMatch, expeditionMode } from '../../../sim/match/expedition.ts';
import { below, createStream } from '../../../sim/random.ts';
import { HostProcess } from '../../e2e/support/hostProcess.ts';
import { copyMatch } from '../../support/copyMatch.ts';
import { ruleset } from '../../support/ruleset.ts';
import { V8_FLAGS } from '../../support/v8Flags.ts';
import { copyCli } from '../support/builtCli.ts';
import { OPTIONS, pause, until } from './support/client.ts';
import { filesOf, writeFiles } from './support/files.ts';
import { done, tempFolder, testHost, visit } from './support/hosts.ts';
import { adviser } from './support/play.ts';
import {
  castingThroughHelper,
  censusOf,
  dealer,
  isAbroad,
  isJointDefence,
  namingReserve,
  teamRun,
} from './support/team.ts';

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

/** Three players whose run is already saved in the host's folder. They deal with each other in one endless prep. */
async function savedTeam(dataDir) {
  const first = await testHost({ dataDir, dedicated: true });
  const tickets = (await teamRun(first, 3)).map(({ ticket }) => ticket);
  await first.close();
  return { tickets, witness: expeditionMatch(copyMatch(first.matches[0].state)) };
}

async function witnessedTeam(host, { tickets, witness }) {
  const players = await Promise.all(tickets.map((ticket) => visit(host.url, { ticket })));
  for (const { socket } of players) socket.io.reconnectionDelay(5).reconnectionDelayMax(100);
  const dealers = players.map((_, seat) => dealer('kills', seat));
  const census = censusOf(witness.state);
  let turn = 0;
  return {
    async startUnlessPlaying() {},

    async playUntil(isKilled, onAcknowledged) {
      while (!isKilled()) {
        const seat = turn++ % players.length;
        const command = dealers[seat](witness.view(seat));
        await done(players[seat].link.command(command));
        expect(witness.apply({ type: 'command', seat, command })).toBeNull();
        onAcknowledged();
      }
    },

    async expectNothingLost() {
      await until(() => players.every(({ isUp }) => isUp));
      for (const [seat, player] of players.entries()) {
        await expect.poll(() => player.view).toEqual(JSON.parse(JSON.stringify(witness.view(seat))));
        expect(player.notices).toEqual([]);
      }
      expect(censusOf(witness.state)).toEqual(census);
    },
  };
}

// Starting a host takes most of the time, so each kill interrupts several runs, each at a step of its own.
test(`a host that is killed at ${KILLS} random moments of ${RUNS} solo runs and a team's never loses a command that it acknowledged`, async () => {
  const host = new HostProcess(copyCli(tempFolder()), V8_FLAGS);
  onTestFinished(() => host.dispose());
  const team = await savedTeam(host.dataDir);
  await host.dedicate();
  const players = await Promise.all([
    ...Array.from({ length: RUNS }, (_, index) => witnessedPlayer(host, `Ada ${index}`)),
    witnessedTeam(host, team),
  ]);

  const moments = createStream(1, 'kills');
  for (let kills = 0; kills < KILLS; kills++) {
    await Promise.all(players.map((player) => player.startUnlessPlaying()));
    let commandsLeft = players.length * (5 + below(moments, 10));
    let isKilled = false;
    const stopped = Promise.all(
      players.map((player) =>
        player.playUntil(
          () => isKilled,
          () => commandsLeft--,
        ),
      ),
    );
    const restarted = until(() => commandsLeft <= 0).then(async () => {
      await pause(below(moments, 20));
      isKilled = true;
      await host.kill('SIGKILL');
      await host.dedicate();
    });
    await Promise.all([stopped, restarted]);
    await Promise.all(players.map((player) => player.expectNothingLost()));
  }
});

test('the files that a kill would leave bring back a reserve that was called or is abroad, and a cast for others', async () => {
  const host = await testHost();
  const [ada, bo] = await teamRun(host, 2);
  const [match] = host.matches;

  /** The battle stands still at `isThere`, and a command is answered once all before it is on disk too. */
  async function expectRestored(isThere, player, command) {
    await done(player.link.command(command));
    const next = await testHost({ dataDir: writeFiles(tempFolder(), filesOf(host.dataDir)) });
    next.playUntil(isThere);
    const back = await visit(next.ownerUrl, { ticket: ada.ticket });
    expect([hashState(next.matches.at(-1).state), back.notices]).toEqual([hashState(match.state), []]);
  }

  host.playUntil(() => true);
  await done(ada.link.command(namingReserve(ada)));
  for (const player of [ada, bo]) await done(player.send('ready', { ready: true }));
  await expectRestored(() => true, ada, { type: 'sendReserve' });

  host.playUntil(isAbroad);
  await until(() => isAbroad(match.battle.state));
  await expectRestored(isAbroad, ada, { type: 'speed', speed: 2 });

  host.playUntil(isJointDefence, 400);
  await until(() => isJointDefence(match.battle.state));
  await expectRestored(isJointDefence, bo, castingThroughHelper(match));
});
