import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashState } from '../../../sim/hash.ts';
import { until } from './support/client.ts';
import { coopRun, done, joinRoom, lobby, QUICK, soloRun, testHost, visit } from './support/hosts.ts';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

describe('past a limit, the refusal names it', () => {
  test('256 kB in a message, whether the page or the host is first to see it', async () => {
    const [ada, bo] = await coopRun(await testHost());
    const tooLarge = { code: 'messageTooLarge', values: { limit: 256 } };
    const chat = (bytes) => ({ type: 'chat', text: 'x'.repeat(bytes - '{"type":"chat","text":""}'.length) });
    expect(await bo.link.request(chat(256_000))).toMatchObject({ code: 'chatTooLong' });
    expect(await bo.socket.emitWithAck('request', chat(256_001))).toEqual(tooLarge);
    expect(await bo.link.request(chat(2_000_000))).toEqual(tooLarge);
    expect(await bo.send('pick', { choice: 'x'.repeat(2_000_000) })).toEqual(tooLarge);
    await done(bo.send('reroll'));
    await done(ada.send('reroll'));
  });

  test('a message that is too large to read closes only its own socket, with the status "too big"', async () => {
    const [ada, bo] = await coopRun(await testHost());
    const closed = new Promise((resolve) => bo.socket.once('disconnect', (_, how) => resolve(how)));
    bo.socket.emit('request', 'x'.repeat(2_000_000));
    expect((await closed).context.code).toBe(1009);
    await done(ada.send('reroll'));
  });

  test('60 commands a second, for that socket alone', async () => {
    const [ada, first] = await coopRun(await testHost());
    const bo = await visit(ada.room.links[0], { ticket: first.ticket });
    const answers = await times(300, () => bo.ask('watch', { seat: 0 }));
    expect(answers.slice(0, 59)).toEqual(Array(59).fill(null));
    expect(answers).toContainEqual({ code: 'tooFast', values: { limit: 60 } });
    await done(ada.send('reroll'));
  });

  test.each([
    ['nameTooLong', 32, (client, text) => client.ask('rename', { name: text })],
    ['chatTooLong', 280, (client, text) => client.ask('chat', { text })],
    ['passcodeTooLong', 32, (client, text) => client.lead('passcode', { passcode: text })],
    ['seedTooLong', 32, (client, text) => client.lead('options', { options: { ...QUICK, seed: text } })],
  ])('%s: %i characters, of any script', async (code, limit, type) => {
    const [ada] = await lobby(await testHost());
    await done(type(ada, '𠮷'.repeat(limit)));
    expect(await type(ada, 'x'.repeat(limit + 1))).toEqual({ code, values: { limit } });
  });

  test("a machine's name is as long as a player's, and as printable", async () => {
    const ada = await soloRun(await testHost());
    await done(ada.send('buy', { slot: 0 }));
    const [{ id: unit }] = ada.seat.pieces;
    await done(ada.send('rename', { unit, name: '𠮷'.repeat(32) }));
    const refusal = await ada.send('rename', { unit, name: 'x'.repeat(33) });
    expect(refusal).toEqual({ code: 'nameTooLong', values: { limit: 32 } });
    await done(ada.send('rename', { unit, name: ' Old\n<b>\u202e' }));
    expect(ada.seat.pieces[0].name).toBe('Old <b>');
  });

  test('4 seats and 8 spectators, of whom one who is away gives way', async () => {
    const [ada, bo] = await lobby(await testHost(), ['Bo', 'Cy', 'Di']);
    expect(await ada.lead('addBot')).toEqual({ code: 'noFreeSeat', values: { limit: 4 } });
    const spectators = await times(8, (index) => joinRoom(ada, `Fan ${index}`));
    const late = await visit(ada.room.links[0]);
    expect(await late.ask('join', { name: 'Late' })).toEqual({
      code: 'roomFull',
      values: { seats: 4, spectators: 8 },
    });
    expect(await bo.ask('sit', { seat: null })).toEqual({ code: 'galleryFull', values: { limit: 8 } });

    spectators[0].close();
    await until(() => ada.room.members.some(({ state }) => state === 'away'));
    await done(late.ask('join', { name: 'Late' }));
  });

  test('64 rooms and 512 sockets', async () => {
    const host = await testHost({ dedicated: true });
    const [ada] = await coopRun(host);
    const crowd = [];
    while (crowd.length < 510) crowd.push(...(await times(51, () => visit(host.url))));
    expect(crowd.every(({ isUp }) => isUp)).toBe(true);
    expect((await visit(host.url)).refusal).toEqual({ code: 'tooManySockets', values: { limit: 512 } });

    const answers = await times(64, (index) => crowd[index].ask('openRoom', { name: 'Bo', options: QUICK }));
    expect(answers.filter(Boolean)).toEqual([{ code: 'tooManyRooms', values: { limit: 64 } }]);
    await done(ada.send('reroll'));
  });
});

describe('a malformed message is refused while the room plays on', () => {
  const command = (fields) => ({ type: 'command', id: 1, command: fields });
  const MALFORMED = [
    [null, 'message'],
    ['reroll', 'message'],
    [[], 'message'],
    [{ type: 'constructor' }, 'type'],
    [{ type: 'command', command: { type: 'reroll' } }, 'id'],
    [{ ...command({ type: 'reroll' }), id: 1.5 }, 'id'],
    [command({ type: 'win' }), 'command.type'],
    [command({ type: 'buy', slot: -1 }), 'command.slot'],
    [command({ type: 'buy', slot: '0' }), 'command.slot'],
    [command({ type: 'deploy', piece: 1, tile: { x: 1e9, z: 0 }, facing: 'east' }), 'command.tile.x'],
    [{ type: 'watch', seat: 4 }, 'seat'],
    [{ type: 'chat', text: [1, 2] }, 'text'],
    [{ type: 'continue', code: '../tickets' }, 'code'],
    [
      { type: 'lead', order: { type: 'options', options: { ...QUICK, doctrine: 'no-such' } } },
      'order.options.doctrine',
    ],
  ];

  test('and the refusal names the field', async () => {
    const host = await testHost();
    const [ada, bo] = await coopRun(host);
    const hash = hashState(host.matches[0].state);
    for (const [message, field] of MALFORMED)
      expect(await ada.link.request(message)).toEqual({ code: 'badRequest', values: { field } });
    expect(await ada.socket.emitWithAck('no such event', {})).toMatchObject({ code: 'badRequest' });
    expect(await ada.ask('chat', { text: ' \n' })).toEqual({ code: 'chatEmpty' });
    expect(await ada.ask('rename', { name: '\u202e' })).toEqual({ code: 'nameEmpty' });
    ada.socket.emit('request');

    expect(hashState(host.matches[0].state)).toBe(hash);
    await done(ada.send('reroll'));
    await done(bo.send('reroll'));
    expect(host.logged).toEqual([]);
  });

  test('whatever JSON it holds', async () => {
    const host = await testHost();
    const [ada] = await coopRun(host);
    for (const junk of fc.sample(fc.jsonValue(), { seed: 1, numRuns: 25 })) {
      expect(await ada.link.request(junk)).toMatchObject({ code: 'badRequest' });
      expect(await ada.link.request(command(junk))).toMatchObject({ code: 'badRequest' });
    }
    expect(host.logged).toEqual([]);
  });

  test('and bytes that are no message at all close only their own socket', async () => {
    const [ada, bo] = await coopRun(await testHost());
    const closed = new Promise((resolve) => bo.socket.once('disconnect', resolve));
    bo.socket.io.engine.write('2{not json');
    await closed;
    await done(ada.send('reroll'));
  });

  test('as is a handshake without a version', async () => {
    const stranger = await visit((await testHost()).url, { version: null });
    expect(stranger.refusal).toEqual({ code: 'badRequest', values: { field: 'version' } });
  });
});
