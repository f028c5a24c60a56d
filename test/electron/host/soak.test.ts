import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expeditionMode } from '../../../sim/match/expedition.ts';
import { Run } from '../../../electron/host/run/run.ts';
import { hashState } from '../../../sim/hash.ts';
import { below, chance, createStream } from '../../../sim/random.ts';
import { ruleset } from '../../support/ruleset.ts';
import { OPTIONS, pause, until } from './support/client.ts';
import { coopRun, QUICK, testHost, viewAtHost, visit } from './support/hosts.ts';
import { adviser } from './support/play.ts';
import { relayTo } from './support/relay.ts';

/** Plays a seat to the results over a link that lags and breaks, and repeats some commands later. */
async function playBadly(host, seated) {
  const { seed, you } = seated.view;
  const [lag, mishaps] = ['lag', 'mishaps'].map((label) => createStream(seed, `${label}/${you}`));
  const relay = await relayTo(host.url, () => below(lag, 6));
  const client = await visit(relay.url, { ticket: seated.ticket });
  client.socket.io.reconnectionDelay(5);
  const tally = { client, applied: [], cuts: 0, repeats: 0 };

  // Each mishap is sure to come once. How often after that depends on the computer's speed.
  client.socket.onAnyOutgoing((_, request) => {
    if (request.type !== 'command' || !chance(mishaps, tally.repeats ? 25 : 100)) return;
    tally.repeats++;
    setTimeout(() => void client.link.request(request), below(mishaps, 200));
  });

  const advise = adviser('random', seed, you);
  while (client.view.phase !== 'results') {
    await pause(20);
    expect(client.dismissals).toEqual([]);
    const command = client.isUp && advise(client.view);
    if (chance(mishaps, command ? 8 : 1) || (command && tally.cuts === 0)) {
      tally.cuts++;
      setTimeout(relay.cut, below(mishaps, 10));
    }
    if (command && !(await client.link.command(command))) tally.applied.push(command);
  }
  return tally;
}

/** Life enough for careless players to reach the final assault. */
function harden({ state }) {
  for (const seat of state.seats) Object.assign(seat, { life: 500, maxLife: 500 });
}

test.each([
  ['from the briefing', { ...OPTIONS, seed: 'soak-1' }, () => {}, 'wave'],
  ['to the boss', { ...QUICK, seed: 'soak-2' }, harden, 'assault'],
])(
  'four seats on bad links (%s) end with the views of the host, and no command applied twice',
  async (_, options, prepare, reaches) => {
    const host = await testHost({ dedicated: true, battleSpeed: 400 });
    const seated = await coopRun(host, ['Bo', 'Cy', 'Di'], options);
    prepare(host.matches[0]);
    const tallies = await Promise.all(seated.map((player) => playBadly(host, player)));
    await until(() => tallies.every(({ client }) => client.isUp));

    const journal = readFileSync(
      join(host.dataDir, 'runs', `${tallies[0].client.room.code}.journal`),
      'utf8',
    );
    const [head, ...lines] = journal
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const entries = lines.filter((line) => 'input' in line);
    tallies.forEach(({ client, applied, cuts, repeats }, seat) => {
      expect(Math.min(cuts, repeats)).toBeGreaterThan(0);
      expect(client.view).toEqual(viewAtHost(host, seat));
      // The host adds to a vote whether its seat leads, which changes as links break.
      const journalled = entries
        .filter(({ input }) => input.seat === seat)
        .map(({ input: { command } }) => command);
      expect(journalled).toEqual(
        applied.map((command) =>
          command.type === 'vote' ? { ...command, leads: expect.any(Boolean) } : command,
        ),
      );
    });
    expect(tallies[0].client.view.history.map(({ kind }) => kind)).toContain(reaches);
    expect(host.logged).toEqual([]);

    // The journal alone gives the same match, so nothing was applied that is not in it.
    const again = new Run(expeditionMode.start(ruleset, head.data.setup), () => {});
    prepare(again.match);
    Array.from(again.replay(entries, { members: [] }));
    while (again.match.pace > 0) again.advance();
    expect(hashState(again.match.state)).toBe(hashState(host.matches[0].state));
  },
);
