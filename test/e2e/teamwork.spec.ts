import { clickAt, frameOf, freeGround, tileAt, viewOf, wheelOf } from './board.ts';
import { button, phaseIs } from './playing.ts';
import { openSheet } from './sheets.ts';
import { expect, loadStaging, PHONE, test } from './support/fixtures.ts';
import { coach, getReady, isPhone, press, setOutTogether, tapAt } from './team.ts';

const planOf = (page) => page.getByRole('dialog', { name: 'Team plan' });
const columnOf = (page, name) => planOf(page).getByRole('region', { name, exact: true });

/** A line passes after a few seconds, so each is kept as it appears. */
async function recordNews(page) {
  await page.evaluate(() => {
    window.news = new Set();
    new MutationObserver(() => {
      for (const line of document.querySelectorAll('[data-news]')) window.news.add(line.textContent);
    }).observe(document.body, { childList: true, subtree: true });
  });
}

function isTold(page, line) {
  return expect.poll(() => page.evaluate(() => [...window.news])).toContainEqual(expect.stringMatching(line));
}

/** Tells whether the host's battle has reached that tick, and stays true once it is over. */
const hasRunTo = (tick) => (match) => !match.battle || match.battle.tick >= tick;

/** Casts a barrage through the first of that seat's machines that can act, at open ground three steps away. */
async function castThrough(page, seat) {
  const { units } = await frameOf(page);
  const squad = units
    .filter((unit) => unit.seat === seat && unit.look.kind === 'machine')
    .toSorted((a, b) => a.piece - b.piece);
  const index = squad.findIndex(
    ({ wreck, brownOut, statuses }) =>
      !wreck && !brownOut && !statuses.includes('stun') && !statuses.includes('freeze'),
  );
  const { tileX, tileZ } = squad[index];
  const { layout } = (await viewOf(page)).battle.fields[0];
  const { from, to } = layout.zones.find((zone) => zone.seat === seat);
  const aim = layout.plateau.rows
    .flatMap((row, z) =>
      row.split('').flatMap((square, x) => (square === '.' && x >= from && x <= to ? [{ x, z }] : [])),
    )
    .find(({ x, z }) => Math.abs(tileX - x) + Math.abs(tileZ - z) === 3);
  const order = page.locator('[data-order="barrage"]');
  await press(order);
  await press(page.getByTestId('squad').getByRole('button').nth(index));
  if (isPhone(page)) {
    await tapAt(page, await tileAt(page, aim));
    await expect.poll(() => page.evaluate(() => window.board.cursor())).toEqual(aim);
    await tapAt(page, await tileAt(page, aim));
  } else await clickAt(page, await tileAt(page, aim));
  await expect(order).toHaveAttribute('aria-pressed', 'false');
}

test('two browsers, one a phone, trade, reinforce, cast in a joint defence and beat a pair rule', async ({
  page: ada,
  stage,
  newPlayer,
}) => {
  const bo = await newPlayer(PHONE);
  const host = await setOutTogether(ada, bo, stage);
  const { beginUnevenPrep, beginBossPrep } = await loadStaging();
  const { salvage } = beginUnevenPrep(host.state());
  for (const page of [ada, bo]) {
    await phaseIs(page, 'prep');
    await recordNews(page);
  }

  await test.step('Bo offers a group, and Ada first declines it and then takes it', async () => {
    await openSheet(bo, 'team');
    await press(button(bo, 'Team plan'));
    await press(button(columnOf(bo, 'Bo').getByRole('listitem').filter({ hasText: 'Salvage' }), 'Offer'));
    await expect(coach(ada)).toContainText(/Bo offers .* ×3/);
    await button(coach(ada), 'Decline').click();
    await expect(columnOf(bo, 'Bo')).toContainText('Ada: not this time');
    await isTold(bo, /^Ada declines .* ×3/);

    await ada.keyboard.press('w');
    await button(columnOf(ada, 'Bo'), 'Take').click();
    await expect(columnOf(bo, 'Bo')).toContainText('Handed to Ada');
    await isTold(bo, /^Ada takes .* ×3/);
    await button(planOf(ada), 'Close').click();
  });

  await test.step('once Ada is ready, the trade is called off only if she agrees', async () => {
    await getReady(host, ada, 0);
    await press(button(planOf(bo), 'Call off'));
    await expect(planOf(bo)).toContainText('Waiting for Ada to agree.');
    await button(coach(ada), 'Keep the trade').click();
    await isTold(bo, /stands/);
    expect((await viewOf(ada)).seats[0].wave.groups).toContainEqual(
      expect.objectContaining({ from: 1, salvage }),
    );
  });

  const [tile] = await freeGround(ada);
  await test.step('Bo places a reserve on Ada’s board by touch', async () => {
    await press(planOf(bo).getByRole('radio', { name: 'Reserve' }));
    await press(button(planOf(bo), 'Place on Ada’s board'));
    await expect(coach(bo)).toContainText('is to drop');
    await tapAt(bo, await tileAt(bo, tile));
    await press(button(wheelOf(bo), 'Face south'));
    await isTold(ada, /^Bo will send you/);
    expect(host.state().seats[1].reserve).toMatchObject({ seat: 0, tile, facing: 'south' });
    await press(button(bo, /^Back to my board/));
  });

  await test.step('he sends it early, for a command point', async () => {
    await getReady(host, bo, 1);
    await press(button(bo, /^Send reserve/));
    await expect.poll(() => host.state().battle.fields[1].forces[0].reserve.status).toBe('called');
    host.runUntil(hasRunTo(9));
    await isTold(ada, /^Bo’s .* drops in/);
    await isTold(bo, /^Your .* drops on Ada’s board/);
    await expect(button(bo, /^Reserve sent/)).toBeDisabled();
    const visitor = async () => (await frameOf(ada))?.units.find(({ look }) => look.sentBy === 1);
    await expect.poll(visitor).toMatchObject({ tileX: tile.x, tileZ: tile.z });
  });

  await test.step('his empty board leaks, and he casts through one of Ada’s machines', async () => {
    host.runUntil(
      (match) => !match.battle || (match.fight.kind === 'jointDefence' && match.battle.tick >= 9),
    );
    await expect(coach(bo)).toContainText('Cast your arts through their machines.');
    await bo.waitForFunction(() => window.board.frame()?.tick === 9);
    await expect(bo.locator('[data-order="move"]')).toHaveCount(0);
    const pointsOf = () => host.state().battle.fields[0].forces.map(({ commandPoints }) => commandPoints);
    const [hers, his] = pointsOf();

    await castThrough(bo, 0);
    await expect.poll(pointsOf).toEqual([hers, his - 1]);
  });

  await test.step('the group’s salvage is Ada’s, and Bo’s machine is home', async () => {
    host.runUntil((match) => !match.battle);
    await ada.waitForFunction(() => window.board.view().round === 2);
    const [hers, his] = (await viewOf(ada)).seats;
    expect([hers, his].map(({ rack }) => rack.map(({ of }) => of))).toEqual([[salvage], []]);
    expect(his.pieces).toMatchObject([{ place: { on: 'board' } }]);
  });

  await test.step('a boss’s pair rule holds until both of them have cast', async () => {
    const boss = host.state().ruleset.bosses.all.find(({ pairRule }) => pairRule.task.do === 'cast');
    const casts = boss.pairRule.task.count;
    host.runUntil(() => true);
    beginBossPrep(host.state(), boss.id);
    for (const [seat, page] of [ada, bo].entries()) {
      await page.waitForFunction(() => window.board.view().coming === 'assault');
      await getReady(host, page, seat);
    }
    const [field] = host.state().battle.fields;
    async function showsAfter(isThere, status) {
      host.runUntil((match) => !match.battle || isThere(match.battle));
      await expect.poll(() => isThere(host.state().battle)).toBe(true);
      for (const page of [ada, bo]) {
        await page.waitForFunction((tick) => window.board.frame()?.tick === tick, host.state().battle.tick);
        await expect(page.getByTestId('pair-rule')).toHaveAttribute('data-status', status);
      }
    }
    await showsAfter(() => field.pair.status === 'holds', 'holds');

    for (const [seat, page] of [ada, bo].entries()) {
      field.forces[seat].commandPoints = casts;
      host.state().revision++;
      await expect(page.getByTestId('command-points').getByRole('img')).toHaveAccessibleName(String(casts));
      for (let cast = 0; cast < casts; cast++) await castThrough(page, seat);
      const { tick } = host.state().battle;
      await showsAfter((battle) => battle.tick > tick, page === ada ? 'holds' : 'beaten');
    }
  });
});
