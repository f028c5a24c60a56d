import { frameOf, freeGround, tileAt, viewOf, wheelOf } from './board.ts';
import { button, phaseIs } from './playing.ts';
import { expect, loadStaging, PHONE, test } from './support/fixtures.ts';
import { coach, getReady, press, setOutTogether, tapAt } from './team.ts';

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

test('two browsers, one a phone, trade a group, reinforce and cast in a joint defence', async ({
  page: ada,
  stage,
  newPlayer,
}) => {
  const bo = await newPlayer(PHONE);
  const host = await setOutTogether(ada, bo, stage);
  const { beginUnevenPrep } = await loadStaging();
  const { salvage } = beginUnevenPrep(host.state());
  for (const page of [ada, bo]) {
    await phaseIs(page, 'prep');
    await recordNews(page);
  }

  await test.step('Bo offers a group, and Ada first declines it and then takes it', async () => {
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

    const [caster] = (await frameOf(bo)).units.toSorted((a, b) => a.piece - b.piece);
    const aim = (await freeGround(bo)).find(
      ({ x, z }) => Math.abs(caster.tileX - x) + Math.abs(caster.tileZ - z) === 3,
    );
    await press(bo.locator('[data-order="barrage"]'));
    await press(bo.getByTestId('squad').getByRole('button').first());
    await tapAt(bo, await tileAt(bo, aim));
    await expect.poll(() => bo.evaluate(() => window.board.cursor())).toEqual(aim);
    await tapAt(bo, await tileAt(bo, aim));
    await expect.poll(pointsOf).toEqual([hers, his - 1]);
  });

  await test.step('the group’s salvage is Ada’s, and Bo’s machine is home', async () => {
    host.runUntil((match) => !match.battle);
    await ada.waitForFunction(() => window.board.view().round === 2);
    const [hers, his] = (await viewOf(ada)).seats;
    expect([hers, his].map(({ rack }) => rack.map(({ of }) => of))).toEqual([[salvage], []]);
    expect(his.pieces).toMatchObject([{ place: { on: 'board' } }]);
  });
});
