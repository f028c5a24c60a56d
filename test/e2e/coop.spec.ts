import { benchAt, clickAt, frameOf, freeGround, settled, tileAt, viewOf } from './board.ts';
import { button, phaseIs, pickFirstCard, tapAfterReading, tapTwice } from './playing.ts';
import { expect, PHONE, test, visit } from './support/fixtures.ts';
import { coach, field, getReady, hostRoom, press, shop, tapAt, teammate } from './team.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

/** For a page to load, or for rounds to be played out. */
const LONG = { timeout: 150_000 };

const isBetweenBattles = (match) => !match.battle;

/** `players` are in the order of their seats. Each takes the first card that is left. */
async function draft(host, players) {
  const picker = () => host.state().draft?.order[0];
  for (let seat = picker(); players[seat]; seat = picker()) {
    const page = players[seat];
    await page.waitForFunction((you) => window.board.view().draft?.order[0] === you, seat);
    await press(page.locator('[data-choice]:enabled').first());
    await press(button(page, /^Confirm/));
    await expect.poll(picker).not.toBe(seat);
  }
  await Promise.all(players.map((page) => phaseIs(page, 'prep')));
}

async function startBattle(host, players) {
  const { round } = host.state();
  await Promise.all(players.map((page, seat) => getReady(host, page, seat)));
  await expect.poll(() => host.state().phase !== 'prep' || host.state().round > round).toBe(true);
}

/** Lets the battles of this round run to their end, and takes the next round's cards. */
async function finishRound(host, players, round) {
  host.runUntil(isBetweenBattles);
  for (const page of players) await page.waitForFunction((past) => window.board.view().round > past, round);
  await draft(host, players);
}

test('two browsers and two bots play a short run, from the link to the lobby again', async ({
  page: ada,
  stage,
  newPlayer,
}) => {
  test.slow();
  const { host, link } = await hostRoom(ada, stage);
  const phone = await newPlayer(PHONE);
  const players = [ada, phone];

  await test.step('the phone joins by the link, under a name that stays text', async () => {
    await visit(phone, link);
    await field(phone, 'Your name').fill(MARKUP);
    await tapAfterReading(button(phone, 'Join'));
    await field(phone, 'Message').fill('<b>hello</b>');
    await tapAfterReading(button(phone, 'Send'));
    await expect(ada.getByRole('region', { name: 'Seats' })).toContainText(MARKUP);
    await expect(ada.getByRole('log')).toContainText(`${MARKUP} <b>hello</b>`);
    await expect(ada.locator('img')).toHaveCount(0);
  });

  await test.step('the leader adds two bots, and sets out once the guest is ready', async () => {
    for (const left of [1, 0]) {
      await button(ada, 'Add a bot').first().click();
      await expect(button(ada, 'Add a bot')).toHaveCount(left);
    }
    await button(ada, 'Set out').click();
    await expect(ada.getByText(`Waiting for ${MARKUP} to be ready.`)).toBeVisible();
    await tapAfterReading(button(phone, 'Ready'));
    await expect(button(phone, 'Not ready')).toBeVisible();
    await button(ada, 'Set out').click();
    for (const page of players) await press(button(page, /^Choose a doctrine/));
    await phaseIs(ada, 'doctrine');
  });

  await test.step('a draft has one clock, one skip, and says what a timeout picks', async () => {
    const [first, second] = host.state().draft.order;
    await expect(players[first].getByRole('timer')).toHaveCount(1);
    await press(button(players[first], 'Choose later'));
    await expect.poll(() => host.state().draft.order.slice(0, 2)).toEqual([second, first]);

    const card = players[second].locator('[data-choice]').last();
    const [doctrine, name] = [
      await card.getAttribute('data-choice'),
      await card.locator('b').first().innerText(),
    ];
    await press(card);
    await expect(players[second].getByText(`If your time runs out, you get ${name}.`)).toBeVisible();
    host.runUntil((match) => match.draft?.order[0] !== second);
    await expect.poll(() => host.state().seats[second].doctrine).toBe(doctrine);
    await draft(host, players);
    // The two humans buy next to nothing, and the run must reach its boss whatever the waves' numbers are today.
    for (const bot of [2, 3]) host.setLife(bot, 500);
  });

  await test.step('the bond list names the foundry that sits out', async () => {
    const { absentFoundry } = (await viewOf(ada)).briefing;
    await expect(ada.getByText(new RegExp(`^${absentFoundry} sits out$`, 'i'))).toBeVisible();
    await expect(ada.getByRole('timer')).toHaveCount(1);
  });

  await test.step('Ada gives a machine, and the phone fields it by touch', async () => {
    const unitOf = (seat) => host.state().seats[seat].pieces.find(({ kind }) => kind === 'unit');
    await tapTwice(ada.locator('[data-offer="unit"]').first());
    await ada.waitForFunction(() => window.board.view().seats[0].pieces.some(({ kind }) => kind === 'unit'));
    const gift = unitOf(0).of;
    await clickAt(ada, await benchAt(ada, unitOf(0).place.slot));
    await button(ada, 'Give').click();
    await button(ada.getByRole('dialog'), MARKUP).click();
    await expect(phone.getByText(/^Ada gave you .* on your bench/)).toBeVisible();
    expect(unitOf(1).of).toBe(gift);

    await tapAt(phone, await benchAt(phone, unitOf(1).place.slot));
    await tapAt(phone, await tileAt(phone, (await freeGround(phone))[0]));
    await tapAfterReading(button(phone, 'Face east'));
    await expect.poll(() => unitOf(1).place.on).toBe('board');
  });

  await test.step('a call for help, and a ping that is shown on the tile that it points at', async () => {
    await tapAfterReading(button(phone, 'Help!'));
    await expect(teammate(ada, 1).getByRole('img', { name: 'Needs help' })).toBeVisible();
    await teammate(ada, 1).click();
    await expect(coach(ada)).toContainText(`This is ${MARKUP}’s board.`);

    const tile = (await freeGround(phone)).at(-1);
    const [pressed, shown] = [await tileAt(phone, tile), await tileAt(ada, tile)];
    await tapAfterReading(button(phone, 'Ping'));
    await tapAt(phone, pressed);
    const pin = await ada.locator('[data-ping]').evaluate((mark) => mark.getBoundingClientRect().toJSON());
    expect(Math.hypot(pin.x - shown.x, pin.y - shown.y)).toBeLessThan(3);
    await button(ada, /^Back to my board/).click();
    await expect(teammate(ada, 0)).toHaveAttribute('aria-pressed', 'true');
  });

  await test.step('only the leader sets the speed, and nobody can pause', async () => {
    host.runUntil((match) => !match.battle || match.battle.tick >= 30, 1);
    await startBattle(host, players);
    await tapAfterReading(button(phone, '2×'));
    await expect(phone.getByText("Only the room's leader can do that.")).toBeVisible();
    await button(ada, '2×').click();
    await expect(button(phone, '2×')).toHaveAttribute('aria-pressed', 'true');
    await expect(button(ada, 'Pause')).toHaveCount(0);
  });

  await test.step('the bots join their boards to fight the humans’ leaks', async () => {
    host.runUntil(
      (match) => !match.battle || (match.fight.kind === 'jointDefence' && match.battle.tick >= 90),
    );
    for (const page of players) {
      await expect(page.getByRole('heading', { name: 'Joint defence' })).toBeVisible();
      await expect(coach(page)).toContainText('Cog and Gasket fight the leaks.');
      const seatsDrawn = async () =>
        new Set((await frameOf(page))?.units.filter(({ side }) => side === 0).map(({ seat }) => seat));
      await expect.poll(seatsDrawn).toEqual(new Set([2, 3]));
    }
    await finishRound(host, players, 1);
  });

  await test.step('a player at 0 life plays on, and is told who pays', async () => {
    host.setLife(1, 0);
    await expect(
      phone.getByText(/^Your life is 0, but you play on. Your leaks cost (Cog|Gasket)/),
    ).toBeVisible();
    await expect(button(shop(phone), /^Ready/)).toBeEnabled();
  });

  const isBossPrep = (match) => match.round === 9 && match.phase === 'prep';
  await test.step('after a reload in mid-battle the fallen are already down', async () => {
    const isOneDown = (match) => match.battle?.over === false && host.wrecksSeenBy(1).length > 0;
    await startBattle(host, players);
    // From here the clock ends each prep and each draft turn, and the humans only watch.
    host.runUntil((match) => isOneDown(match) || isBossPrep(match));
    await expect.poll(() => isOneDown(host.state()), LONG).toBe(true);

    const fallen = host.wrecksSeenBy(1).map(({ id }) => id);
    await phone.reload();
    const firstDrawn = () => {
      const fighters = window.board?.actors().filter(({ unit }) => unit);
      return fighters?.length > 0 && fighters;
    };
    const fighters = await (await phone.waitForFunction(firstDrawn, null, LONG)).jsonValue();
    expect(fighters.filter(({ collapse }) => collapse === 1).map(({ unit }) => unit.id)).toEqual(fallen);
    expect(await viewOf(phone)).toMatchObject({ you: 1, phase: 'battle' });

    host.runUntil(isBossPrep);
    await expect.poll(() => isBossPrep(host.state()), LONG).toBe(true);
  });

  await test.step('Show leads the phone to a ping on Ada’s half of the field', async () => {
    const pressed = await tileAt(ada, (await freeGround(ada))[0]);
    await button(ada, 'Ping').click();
    await clickAt(ada, pressed);
    await tapAfterReading(button(phone, /^Show$/));
    await expect(phone.locator('[data-ping] bdi')).toBeInViewport();
    await expect(button(phone, /^Show$/)).toHaveCount(0);
  });

  await test.step('the two share a pair field, with one boss bar and one pool of life', async () => {
    await expect(phone.getByText('You share this field with Ada.')).toBeVisible();
    await expect(button(phone, /half/)).toBeVisible();
    host.runUntil((match) => !match.battle || match.battle.tick >= 60);
    await startBattle(host, players);
    const pool = host.state().seats.reduce((sum, { life }) => sum + life, 0);
    for (const page of players) {
      await page.waitForFunction(() => window.board.frame()?.tick === 60);
      const { forces, assault } = await frameOf(page);
      expect(forces.map(({ seat }) => seat)).toEqual([0, 1]);
      expect(assault.maxLife).toBe(pool);
      await expect(page.getByRole('banner').getByRole('meter').first()).toHaveAttribute(
        'aria-valuenow',
        String(assault.bossHealth),
      );
    }
  });

  await test.step('from the results the leader takes everyone back to the lobby', async () => {
    host.runUntil(isBetweenBattles);
    await expect(phone.getByText('Ada can take the room back to the lobby.')).toBeVisible(LONG);
    await button(ada, 'Back to the lobby').click();
    await expect(phone.getByRole('heading', { name: 'Lobby' })).toBeVisible();
  });
});

test('a spectator comes from another app, stays on one player, and is handed a seat', async ({
  page: ada,
  host: samsApp,
  stage,
  newPlayer,
}) => {
  const { host, link } = await hostRoom(ada, stage);
  const sam = await newPlayer();
  await field(ada, 'Passcode').fill('rust');
  await button(ada, 'Add a bot').first().click();

  await test.step('an empty list and a bad address each say what to try', async () => {
    await samsApp.play();
    await visit(sam, samsApp.ownerUrl);
    await button(sam, /^Play together/).click();
    await expect(sam.getByText('Some networks block the search')).toBeVisible();
    await field(sam, 'Your name').fill('Sam');
    await field(sam, 'Address or code').fill('not an address');
    await button(sam, 'Join').click();
    await expect(sam.getByRole('alert')).toContainText('is not an address or a room code');
  });

  await test.step('a typed address asks for the passcode', async () => {
    await field(sam, 'Address or code').fill(` ${new URL(link).host} `);
    await button(sam, 'Watch').click();
    await field(sam, 'Passcode').fill('dust');
    await button(sam, 'Join').click();
    await expect(sam.getByRole('alert')).toContainText("not the room's passcode");
    await field(sam, 'Passcode').fill('rust');
    await button(sam, 'Join').click();
    await expect(ada.getByRole('region', { name: 'Seats' })).toContainText(/Spectators\s*Sam/);
  });

  await test.step('the view stays on the chosen player from round to round', async () => {
    await button(ada, 'Set out').click();
    await button(ada, /^Choose a doctrine/).click();
    await phaseIs(ada, 'doctrine');
    await draft(host, [ada]);
    await teammate(sam, 1).click();
    await expect(shop(sam)).toHaveCount(0);
    await startBattle(host, [ada]);
    await finishRound(host, [ada], 1);
    await sam.waitForFunction(() => window.board.view().round === 2 && window.board.view().phase === 'prep');
    await expect(coach(sam)).toContainText('You are watching Cog.');
    await settled(sam);
    const seatsDrawn = await sam.evaluate(() => window.board.actors().map(({ subject }) => subject.seat));
    expect(new Set(seatsDrawn)).toEqual(new Set([1]));
  });

  await test.step('the leader hands over the bot’s seat, and gets a bot back when it is given up', async () => {
    await button(ada, 'Menu').click();
    await button(ada, 'Room and seats').click();
    await button(ada, 'Hand to Sam').click();
    await expect(shop(sam)).toBeVisible();
    await button(sam, 'Menu').click();
    await button(sam, 'Give up my seat').click();
    await button(sam, 'Tap again to confirm').click();
    await expect(button(sam, /^Play together/)).toBeVisible();
    await button(ada, 'Close seat').click();
    await button(ada, 'Tap again to confirm').click();
    await expect.poll(() => host.state().seats[1].closed).toBe(true);
  });
});

test('on a dedicated host a room is found in the list, and its new leader kicks the old', async ({
  page: ada,
  host,
  newPlayer,
}) => {
  await host.dedicate();
  const bo = await newPlayer(PHONE);
  for (const [name, page] of Object.entries({ Bo: bo, Ada: ada })) {
    await visit(page, host.url);
    await button(page, /^Play together/).click();
    await field(page, 'Your name').fill(name);
  }
  await button(ada, 'Host a room').click();
  const listed = bo.getByRole('listitem').filter({ hasText: 'Ada’s room' });
  await expect(listed).toContainText(await ada.getByTestId('room-code').innerText());
  await tapAfterReading(button(listed, 'Join'));

  await button(ada, 'Make leader').click();
  await tapAfterReading(bo.getByRole('radio', { name: 'Locked' }));
  await tapAfterReading(button(bo, 'Kick'));
  await tapAfterReading(button(bo, 'Tap again to confirm'));
  await expect(ada.getByText('The leader removed you from the room.')).toBeVisible();
  await button(ada, /^Play together/).click();
  await button(ada.getByRole('listitem').filter({ hasText: 'Bo’s room' }), 'Join').click();
  await expect(ada.getByText('That room is locked.')).toBeVisible();
});

test('a solo run with bots has a team, and still no clock', async ({ page, host }) => {
  await host.play();
  await visit(page, host.ownerUrl);
  await button(page, /^New expedition/).click();
  await page.getByRole('radiogroup', { name: 'Bot teammates' }).getByRole('radio', { name: '2' }).click();
  await button(page, 'Set out').click();
  await button(page, /^Choose a doctrine/).click();
  await pickFirstCard(page);
  await expect(page.getByRole('region', { name: 'Team' }).getByRole('button')).toHaveCount(3);
  await expect(teammate(page, 2).getByRole('img', { name: 'Ready' })).toBeVisible();
  await expect(page.getByRole('timer')).toHaveCount(0);
});
