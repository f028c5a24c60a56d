/** One guest cannot spoil a host for the others. The rooms run with no network, so each visitor can have an address. */
import { cpSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dropFromRoom } from '../../../electron/host/net/requests.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { design } from '../../sim/workshop/designs.ts';
import { tokenHashOf } from '../../../sim/protocol/tokenHash.ts';
import { withHouse } from '../../fuzz/house.ts';
import { done, QUICK, tempFolder } from './support/hosts.ts';

const SOLO = { type: 'startSolo', name: 'Bo', options: QUICK, bots: 0 };
const SKIRMISH = { ...QUICK, mode: 'skirmish', costCap: 1_000_000, unitCap: 28 };
const gunner = design('scamp', 'autogun', 'dry-cell', 'charger');
const gunnerAt = (_, index) => ({
  ...gunner,
  tile: { x: index % 4, z: Math.floor(index / 4) },
  facing: 'east',
});
const squad = (length) => ({ name: 'Squad', units: Array.from({ length }, gunnerAt) });

/** A visitor to a dedicated host, with all that it was sent. */
function visitorAt(house, address) {
  const visitor = house.visitor();
  const { socket } = Object.assign(visitor.client, { address, mayOpenRooms: true });
  const { emit } = socket;
  const received = [];
  socket.emit = (event, ...args) => {
    received.push([event, structuredClone(args[0])]);
    emit(event, ...args);
  };
  const all = (wanted) => received.flatMap(([event, data]) => (event === wanted ? [data] : []));
  return { ...visitor, received, all, tickets: () => all('admitted').map(({ ticket }) => ticket) };
}

async function lobbyOf(house, options, count) {
  const all = Array.from({ length: count }, (_, index) => visitorAt(house, `10.0.0.${index}`));
  await done(all[0].ask({ type: 'openRoom', name: 'Ada', options }));
  for (const guest of all.slice(1)) await done(guest.ask({ type: 'join', name: 'Bo' }));
  return all;
}

async function matchOf(house, options, count) {
  const all = await lobbyOf(house, options, count);
  await done(all[1].ask({ type: 'lobbyReady', ready: true }));
  await done(all[0].ask({ type: 'lead', order: { type: 'start' } }));
  return all;
}

async function reloaded(house, players) {
  for (const player of players) await done(player.ask({ type: 'leave' }));
  expect(house.rooms.loaded.size).toBe(0);
  for (const player of players) await done(player.ask({ type: 'rejoin', ticket: player.tickets()[0] }));
  expect(house.notices).toEqual([]);
}

describe("a seat that uses up its share of a run's commands", () => {
  test("in bytes is refused, leaves the rival's share whole, and the run still opens", () =>
    withHouse(async (house) => {
      const players = await matchOf(house, SKIRMISH, 2);
      const muster = { type: 'muster', army: squad(28) };
      const spent = { code: 'shareSpent', values: { commands: 20_000, kilobytes: 2000 } };
      for (const [seat, player] of players.entries()) {
        const { run } = player.client.place.room;
        let accepted = 0;
        while (
          accepted < 1500 &&
          !run.apply({ type: 'command', seat, command: muster }, { member: 0, id: 0 })
        )
          accepted++;
        expect(accepted).toBeGreaterThan(300);
        expect(await player.send(muster)).toEqual(spent);
      }
      await reloaded(house, players);
      expect(players[0].client.state.skirmish.seats[0].pieces).toHaveLength(28);
      expect(await players[0].send(muster)).toEqual(spent);
    }));

  test('in number is played by a bot, so that the team is not kept waiting', () =>
    withHouse(async (house) => {
      const [ada, bo] = await matchOf(house, QUICK, 2);
      const { run } = bo.client.place.room;
      const freeze = { type: 'freeze', frozen: true };
      for (let count = 0; count < LIMITS.runCommands / 2; count++)
        run.apply({ type: 'command', seat: 1, command: freeze }, { member: 0, id: 0 });
      expect(await bo.send(freeze)).toMatchObject({ code: 'shareSpent' });
      await done(ada.send(freeze));
      for (let turn = 0; turn < 100 && !ada.client.state.view.seats[1].ready; turn++) house.pass(0);
      expect(ada.client.state.view.seats[1].ready).toBe(true);
    }));
});

describe("a visitor's saved runs", () => {
  test('give way, the oldest first, unless something was done in them, if only just before a crash', async () => {
    const [played, crashed] = await withHouse(async (house) => {
      const bo = visitorAt(house, '10.0.0.2');
      await done(bo.ask(SOLO));
      await done(bo.send({ type: 'reroll' }));
      return [bo.tickets()[0].code, tempFolder(house.folder)];
    });
    await withHouse(async (house) => {
      cpSync(crashed, house.folder, { recursive: true });
      await house.rooms.findSaves();
      const bo = visitorAt(house, '10.0.0.2');
      for (let count = 0; count < 40; count++) await done(bo.ask(SOLO));
      const newest = bo.tickets().slice(-LIMITS.savedRunsPerVisitor);
      expect([...house.rooms.saves.keys()]).toEqual([played, ...newest.map(({ code }) => code)]);
    });
  });

  test('have a quota that is theirs alone, and deleting one frees it', () =>
    withHouse(async (house) => {
      const [bo, cy] = [visitorAt(house, '10.0.0.2'), visitorAt(house, '10.0.0.3')];
      for (let count = 0; count < LIMITS.savedRunsPerVisitor; count++) {
        await done(bo.ask(SOLO));
        await done(bo.send({ type: 'reroll' }));
      }
      await done(bo.ask({ type: 'leave' }));
      const full = { code: 'tooManyOwnSaves', values: { limit: 32 } };
      expect(await bo.ask(SOLO)).toEqual(full);
      await done(cy.ask(SOLO));

      const [ticket] = bo.tickets();
      const deletion = { type: 'deleteSave', code: ticket.code };
      expect(await cy.ask({ ...deletion, tickets: cy.tickets() })).toEqual({ code: 'seatLost' });
      await done(bo.ask({ ...deletion, tickets: [ticket] }));
      await done(bo.ask(SOLO));
      await done(bo.send({ type: 'reroll' }));
      await done(bo.ask({ type: 'leave' }));
      expect(await bo.ask({ ...deletion, type: 'undeleteSave', tickets: [ticket] })).toEqual(full);
    }));

  test("have no quota on the host's own computer", () =>
    withHouse(async (house) => {
      const local = visitorAt(house, '127.0.0.1');
      local.client.isLocal = true;
      for (let count = 0; count <= LIMITS.savedRunsPerVisitor + 1; count++) await done(local.ask(SOLO));
      expect(house.rooms.saves.size).toBe(LIMITS.savedRunsPerVisitor + 2);
    }));

  test('cannot be deleted while another has a seat in them', () =>
    withHouse(async (house) => {
      const [ada, bo] = await matchOf(house, QUICK, 2);
      for (const player of [ada, bo]) await done(player.ask({ type: 'leave' }));
      const tickets = bo.tickets();
      await done(bo.ask({ type: 'listSaves', tokenHashes: tickets.map(tokenHashOf) }));
      expect(bo.all('saves')).toMatchObject([[{ shared: true, mayDelete: false }]]);
      expect(await bo.ask({ type: 'deleteSave', code: tickets[0].code, tickets })).toEqual({
        code: 'saveShared',
      });
    }));

  test('come back whole when a delete is undone, by the one who holds the ticket', () =>
    withHouse(async (house) => {
      const [bo, cy] = [visitorAt(house, '10.0.0.2'), visitorAt(house, '10.0.0.3')];
      await done(bo.ask(SOLO));
      await done(bo.send({ type: 'buy', slot: 0 }));
      const { view } = bo.client.state;
      dropFromRoom(bo.client);
      const tickets = bo.tickets();
      const [{ code }] = tickets;
      await done(bo.ask({ type: 'deleteSave', code, tickets }));
      expect(readdirSync(house.folder)).toEqual([]);

      expect(await cy.ask({ type: 'undeleteSave', code })).toEqual({ code: 'seatLost' });
      await done(bo.ask({ type: 'undeleteSave', code, tickets }));
      expect(await bo.ask({ type: 'undeleteSave', code, tickets })).toEqual({ code: 'cannotUndelete' });
      await done(bo.ask({ type: 'rejoin', ticket: tickets[0] }));
      expect(bo.client.state.view).toEqual(view);
    }));
});

describe('rooms', () => {
  const OPEN = { type: 'openRoom', name: 'Bo', options: QUICK };

  test('that nobody is in are not listed, and give way to Continue and to a new one', () =>
    withHouse(async (house) => {
      const [ada, bo] = [visitorAt(house, '10.0.0.1'), visitorAt(house, '10.0.0.2')];
      await done(ada.ask(SOLO));
      await done(ada.ask({ type: 'leave' }));
      for (let count = 0; count < LIMITS.rooms; count++) {
        await done(bo.ask(OPEN));
        dropFromRoom(bo.client);
      }
      expect([house.rooms.loaded.size, house.rooms.listed]).toEqual([LIMITS.rooms, []]);
      await done(ada.ask({ type: 'rejoin', ticket: ada.tickets()[0] }));
      await done(visitorAt(house, '10.0.0.3').ask(OPEN));
      await done(visitorAt(house, '10.0.0.4').ask({ type: 'join', name: 'Di' }));
    }));

  test('cannot all be held by one address', () =>
    withHouse(async (house) => {
      const absent = visitorAt(house, '10.0.0.2');
      await done(absent.ask(OPEN));
      dropFromRoom(absent.client);
      for (let count = 0; count < LIMITS.roomsPerVisitor; count++)
        await done(visitorAt(house, '10.0.0.2').ask(OPEN));
      const full = { code: 'tooManyOwnRooms', values: { limit: 16 } };
      expect(await absent.ask(OPEN)).toEqual(full);
      expect(await absent.ask({ type: 'rejoin', ticket: absent.tickets()[0] })).toEqual(full);
      await done(visitorAt(house, '10.0.0.3').ask(OPEN));
    }));
});

describe('guesses at a passcode', () => {
  async function guarded(house) {
    const [ada] = await lobbyOf(house, QUICK, 1);
    await done(ada.ask({ type: 'lead', order: { type: 'passcode', passcode: 'beacon' } }));
    const guess = (address, passcode) =>
      visitorAt(house, address).ask({ type: 'join', name: 'Bo', passcode });
    return { ada, guess };
  }

  test('are slowed over all the sockets of an address, while a friend still gets in and the leader is told', () =>
    withHouse(async (house) => {
      const { ada, guess } = await guarded(house);
      for (let count = 0; count < 5; count++)
        expect(await guess('10.0.0.9', 'no')).toEqual({ code: 'wrongPasscode' });
      expect(await guess('10.0.0.9', 'beacon')).toEqual({ code: 'tooManyGuesses', values: { seconds: 30 } });
      await done(guess('10.0.0.2', 'beacon'));
      house.pass(30_000);
      expect(ada.all('notice')).toEqual([{ code: 'passcodeGuessed', values: { guesses: 5 } }]);
      await done(guess('10.0.0.9', 'beacon'));
    }));

  test('are slowed for the room, however many addresses they come from', () =>
    withHouse(async (house) => {
      const { guess } = await guarded(house);
      const answers = [];
      for (let count = 0; count < 100; count++) answers.push((await guess(`10.0.1.${count}`, 'no')).code);
      expect(answers).toEqual([...Array(20).fill('wrongPasscode'), ...Array(80).fill('tooManyGuesses')]);
    }));
});

describe("in a Skirmish's placement, nothing sent to the rival or a spectator depends on a hidden army", () => {
  /** Tickets and room codes are random, so it gives only what is sent after the start. */
  function sentWhile(commands, isRematch) {
    return withHouse(async (house) => {
      const [ada, bo, cy] = await matchOf(house, SKIRMISH, 3);
      const { run } = bo.client.place.room;
      if (isRematch) {
        while (!run.match.progress.isOver) run.advance();
        for (const player of [ada, bo]) await done(player.send({ type: 'ready', ready: true }));
      }
      house.pass(0);
      for (const { received } of [ada, cy]) received.length = 0;
      for (const command of commands) {
        await done(bo.send(command));
        house.pass(0);
      }
      const answers = [];
      for (const other of [ada, cy]) {
        answers.push(await other.ask({ type: 'debug', on: true }));
        answers.push(await other.ask({ type: 'inspect', subject: { kind: 'piece', seat: 1, piece: 2 } }));
        answers.push(await other.ask({ type: 'replay' }));
      }
      house.pass(250);
      expect(ada.client.state.debug.hash).toEqual(expect.any(String));
      return [answers, ada.received, cy.received];
    });
  }

  test.each([
    ['the first bout', false],
    ['a rematch after a lent army', true],
  ])('in %s', async (_, isRematch) => {
    const move = { type: 'deploy', piece: 1, tile: { x: 3, z: 6 }, facing: 'north' };
    const commands = [{ type: 'muster', army: squad(1) }, { type: 'muster', army: squad(3) }, move];
    expect(await sentWhile(commands, isRematch)).toEqual(await sentWhile([], isRematch));
  });
});
