import { describe, expect, test } from 'vitest';
import { costOfArmy } from '../../../sim/workshop/army.ts';
import { enlist } from '../../../sim/workshop/signature.ts';
import { armyOf, design } from '../../sim/workshop/designs.ts';
import { ruleset } from '../../support/ruleset.ts';
import { OPTIONS, until } from './support/client.ts';
import { done, lobby, QUICK, soloRun, startRun, testHost, visit } from './support/hosts.ts';

const SKIRMISH = { ...OPTIONS, mode: 'skirmish' };
const gunner = design('scamp', 'autogun', 'dry-cell', 'charger');
const squad = (count) => armyOf(...Array.from({ length: count }, () => gunner));
const seen = (client) => client.link.state.skirmish;

describe('a Skirmish room', () => {
  test('two play and a third watches: caps hold, armies stay hidden, and all get the same report', async () => {
    const host = await testHost();
    host.playUntil(() => true);
    const costCap = costOfArmy(ruleset, squad(4));
    const all = await lobby(host, ['Bo', 'Cy'], { ...SKIRMISH, costCap });
    const [ada, bo, cy] = all;
    await done(bo.ask('lobbyReady', { ready: true }));
    await done(ada.lead('start'));

    expect(await bo.send('muster', { army: squad(5) })).toEqual({
      code: 'overCostCap',
      values: { over: costOfArmy(ruleset, squad(5)) - costCap, cap: costCap },
    });
    expect(await cy.send('muster', { army: squad(1) })).toEqual({ code: 'spectating' });
    await done(bo.send('muster', { army: squad(4) }));
    await done(bo.send('ready', { ready: true }));
    await until(() => all.every((client) => seen(client)?.seats[1].ready));
    expect(all.map((client) => seen(client).seats[1].pieces.length)).toEqual([0, 4, 0]);

    await done(ada.send('muster', { army: squad(1) }));
    await done(ada.send('ready', { ready: true }));
    await until(() => all.every(({ frames }) => frames.length > 0));
    host.playUntil(() => false, 100);
    await until(() => all.every((client) => seen(client).report));
    expect(seen(ada).report.verdict.winner).toBe(1);
    expect(seen(cy).report).toEqual(seen(ada).report);

    await done(ada.lead('backToLobby'));
    await until(() => all.every((client) => client.room.stage === 'lobby' && !seen(client)));
  });

  test('it has two seats, which must both be taken, and gets the others back with the Expedition', async () => {
    const [ada, bo] = await lobby(await testHost(), ['Bo', 'Cy']);
    await done(ada.lead('options', { options: SKIRMISH }));
    expect(ada.room.members.map(({ seat }) => seat)).toEqual([0, 1, null]);
    await done(bo.ask('sit', { seat: null }));
    expect(await bo.ask('sit', { seat: 2 })).toEqual({ code: 'seatTaken' });
    expect(await ada.lead('start')).toEqual({ code: 'noRival' });
    await done(ada.lead('options', { options: OPTIONS }));
    expect(ada.room.seats).toHaveLength(4);
  });

  test('it cannot become one if those who lose their seats would be too many to watch', async () => {
    const [ada] = await lobby(await testHost(), Array.from('BCDEFGHIJK'));
    expect(await ada.lead('options', { options: SKIRMISH })).toEqual({
      code: 'galleryFull',
      values: { limit: 8 },
    });
  });

  test("the computer's seat cannot be closed in mid-match", async () => {
    const ada = await soloRun(await testHost(), SKIRMISH);
    expect(await ada.lead('closeSeat', { seat: 1 })).toEqual({ code: 'noRival' });
    expect(ada.room.seats[1].kind).toBe('bot');
  });

  test('there is no rematch with a player who has left the report', async () => {
    const host = await testHost({ battleSpeed: 100 });
    const [ada, bo] = await lobby(host, ['Bo'], SKIRMISH);
    await done(bo.ask('lobbyReady', { ready: true }));
    await done(ada.lead('start'));
    for (const player of [ada, bo]) {
      await done(player.send('muster', { army: squad(1) }));
      await done(player.send('ready', { ready: true }));
    }
    await until(() => seen(bo).report);
    await done(bo.send('ready', { ready: true }));
    await done(bo.ask('leave'));
    expect(await ada.send('ready', { ready: true })).toEqual({ code: 'noRival' });
  });

  test('a Skirmish against the computer survives a restart of the host', async () => {
    const first = await testHost();
    const rival = ruleset.armies.all[2].id;
    const before = await soloRun(first, { ...SKIRMISH, rival });
    await done(before.send('muster', { army: squad(2) }));
    await first.close();

    const after = await visit((await testHost({ dataDir: first.dataDir })).ownerUrl);
    const [save] = await after.listSaves();
    await done(after.ask('continue', { code: save.id }));
    expect(save.mode).toBe('skirmish');
    expect(seen(after).seats).toMatchObject([
      { army: { cost: costOfArmy(ruleset, squad(2)) } },
      { builtIn: rival },
    ]);
  });
});

describe('signature machines', () => {
  const trait = ruleset.units.all.find(({ tier }) => tier === 1).id;
  const machine = { design: gunner, signature: { foundry: 'volt', role: 'raider', trait } };
  const unbonded = { ...machine, signature: { ...machine.signature, role: 'volt' } };

  test('the host checks them, alone and in a lobby, and takes no more than two', async () => {
    const host = await testHost();
    const solo = await visit(host.ownerUrl);
    const asked = { name: 'Ada', options: QUICK, bots: 0 };
    expect(await solo.ask('startSolo', { ...asked, signatures: [unbonded] })).toEqual({
      code: 'signatureUnbonded',
    });
    await done(solo.ask('startSolo', { ...asked, signatures: [machine] }));
    expect(host.matches[0].state.seats[0].signatures).toEqual([enlist(ruleset, machine)]);

    const [ada] = await lobby(host);
    expect(await ada.ask('bring', { signatures: [unbonded] })).toEqual({ code: 'signatureUnbonded' });
    expect(await ada.ask('bring', { signatures: [machine, machine, machine] })).toEqual({
      code: 'overLimit',
      values: { field: 'signatures', limit: 2 },
    });
  });

  test.each([true, false])(
    'a guest’s reach their own seat if the room allows them: %s',
    async (signatures) => {
      const host = await testHost();
      const players = await lobby(host, ['Bo'], { ...QUICK, signatures });
      await done(players[1].ask('bring', { signatures: [machine] }));
      await startRun(players);
      expect(host.matches[0].state.seats.map((seat) => seat.signatures)).toEqual([
        undefined,
        signatures ? [enlist(ruleset, machine)] : undefined,
      ]);
    },
  );
});
