import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expeditionMode } from '../../../sim/match/expedition.ts';
import { Run } from '../../../electron/host/run/run.ts';
import { hashState } from '../../../sim/hash.ts';
import { below, chance, createStream } from '../../../sim/random.ts';
import { grunt } from '../../sim/expedition/table.ts';
import { ruleset } from '../../support/ruleset.ts';
import { OPTIONS, pause, until } from './support/client.ts';
import { coopRun, done, QUICK, testHost, viewAtHost, visit } from './support/hosts.ts';
import { adviser } from './support/play.ts';
import { relayTo } from './support/relay.ts';
import {
  arrangeTeam,
  castingThroughHelper,
  censusOf,
  dealer,
  headcountOf,
  isJointDefence,
  namingReserve,
  teamRun,
} from './support/team.ts';

/** A seat on a link that lags and breaks, and repeats some commands later. */
async function onBadLink(host, seated) {
  const { seed, you } = seated.view;
  const [lag, mishaps] = ['lag', 'mishaps'].map((label) => createStream(seed, `${label}/${you}`));
  const relay = await relayTo(host.url, () => below(lag, 6));
  const client = await visit(relay.url, { ticket: seated.ticket });
  client.socket.io.reconnectionDelay(5);
  const player = {
    client,
    applied: [],
    cuts: 0,
    repeats: 0,
    /** The link breaks within moments, with this chance in percent. */
    risk(percent) {
      if (!chance(mishaps, percent)) return;
      player.cuts++;
      setTimeout(relay.cut, below(mishaps, 10));
    },
    /** Gives the refusal, if there is one. */
    async send(command, risk = 100) {
      player.risk(risk);
      const refusal = await client.link.command(command);
      if (!refusal) player.applied.push(command);
      return refusal;
    },
  };

  // Each mishap is sure to come once. How often after that depends on the computer's speed.
  client.socket.onAnyOutgoing((_, request) => {
    if (request.type !== 'command' || !chance(mishaps, player.repeats ? 25 : 100)) return;
    player.repeats++;
    setTimeout(() => void client.link.request(request), below(mishaps, 200));
  });
  return player;
}

async function playToResults(player) {
  const { client } = player;
  const advise = adviser('random', client.view.seed, client.view.you);
  while (client.view.phase !== 'results') {
    await pause(20);
    expect(client.dismissals).toEqual([]);
    const command = client.isUp && advise(client.view);
    if (command) await player.send(command, player.cuts === 0 ? 100 : 8);
    else player.risk(1);
  }
}

/** Each page has the host's view, and the journal has each command that was accepted once, and nothing else. */
async function expectAgreement(host, players, prepare) {
  await until(() => players.every(({ client }) => client.isUp));
  const journal = readFileSync(join(host.dataDir, 'runs', `${players[0].client.room.code}.journal`), 'utf8');
  const [head, ...lines] = journal
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const entries = lines.filter((line) => 'input' in line);
  players.forEach(({ client, applied, cuts, repeats }, seat) => {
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
  expect(host.logged).toEqual([]);

  // The journal alone gives the same match, so nothing was applied that is not in it.
  const again = new Run(expeditionMode.start(ruleset, head.data.setup), () => {});
  prepare(again.match);
  Array.from(again.replay(entries, { members: [] }));
  while (again.match.pace > 0) again.advance();
  expect(hashState(again.match.state)).toBe(hashState(host.matches[0].state));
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
    const players = await Promise.all(seated.map((each) => onBadLink(host, each)));
    await Promise.all(players.map(playToResults));
    await expectAgreement(host, players, prepare);
    expect(players[0].client.view.history.map(({ kind }) => kind)).toContain(reaches);
  },
);

/** All but the gifts, of which a round has too few to leave to chance. */
const DEALINGS = [
  'offerGroup',
  'takeGroup',
  'decline',
  'cancelTrade',
  'keepTrade',
  'wish',
  'setReserve',
  'clearReserve',
  'refit',
  'removeRefit',
  'rename',
];

/** Calls `look` after each input and each tick. */
function watch(match, look) {
  for (const method of ['apply', 'advance']) {
    const original = match[method];
    match[method] = (input) => {
      const answer = original(input);
      look();
      return answer;
    };
  }
}

test('four seats on bad links trade, give, refit, reinforce and cast, and nothing is doubled or lost', async () => {
  const host = await testHost({ dedicated: true });
  const seated = await teamRun(host, 4);
  const players = await Promise.all(seated.map((each) => onBadLink(host, each)));
  const [ada, bo, cy, di] = players;
  const [match] = host.matches;
  const { state } = match;
  const census = censusOf(state);
  const counted = { prep: new Set(), wave: new Set() };
  watch(match, () => {
    if (state.phase === 'prep' && state.round === 1) counted.prep.add(censusOf(state).join());
    if (state.fight?.kind === 'wave' && !state.battle.over)
      counted.wave.add(JSON.stringify(headcountOf(state.battle)));
  });

  await done(ada.send({ type: 'offerGroup', group: 1 }));
  const takes = await Promise.all(
    [bo, cy].map((each) => each.send({ type: 'takeGroup', from: 0, group: 1 })),
  );
  expect(takes.filter(Boolean)).toEqual([{ code: 'offerGone' }]);
  expect(state.trades).toMatchObject([{ from: 0, to: 1 + takes.indexOf(null) }]);

  await Promise.all([
    done(ada.send({ type: 'give', piece: state.seats[0].pieces.at(-1).id, seat: 1 })),
    done(bo.send({ type: 'give', piece: state.seats[1].rack[0].id, seat: 2 })),
    done(cy.send({ type: 'buy', slot: 0, for: 3 })),
  ]);
  const hasSent = (type) => players.some(({ applied }) => applied.some((command) => command.type === type));
  await Promise.all(
    players.map(async (player, seat) => {
      const deal = dealer('soak', seat);
      while (player.applied.length < 15 || !DEALINGS.every(hasSent)) {
        await pause(20);
        if (player.client.isUp) await player.send(deal(player.client.view), 25);
      }
    }),
  );

  host.playUntil(() => true);
  await done(ada.send(namingReserve(ada.client)));
  await Promise.all(players.map((each) => done(each.send({ type: 'ready', ready: true }))));
  await done(ada.send({ type: 'sendReserve' }));
  host.playUntil(isJointDefence, 400);
  await until(() => state.fight.kind === 'jointDefence');
  await done(di.send(castingThroughHelper(match)));
  host.playUntil(() => false, 400);
  await until(() => players.every(({ client }) => client.view.round === 2));

  expect([...counted.prep]).toEqual([census.join()]);
  const enemies = census.filter((thing) => thing === grunt).length;
  expect([...counted.wave]).toEqual([JSON.stringify({ machines: 16, enemies })]);
  expect(state.history[0].seats.map(({ leaks }) => leaks.length)).toEqual([0, 0, 0, 1]);
  expect(state.history[0].seats[3].help).toContainEqual(expect.objectContaining({ kind: 'reserve', by: 0 }));
  await expectAgreement(host, players, (fresh) => arrangeTeam(fresh, 4));
});
