import { sitDown, startBattle, viewOf } from './board.ts';
import { button, phaseIs, skipBattle, tapAfterReading, tapTwice } from './playing.ts';
import { expect, forgiveLostHost, loadStaging, PHONE, test, visit } from './support/fixtures.ts';

const site = (page, index) => page.locator(`[data-site="${index}"]`);
const prizes = (page) => page.locator('[data-prize]');
const status = (page) => page.getByRole('main').getByRole('status');
const nameOf = (page, index) => site(page, index).getByRole('heading').innerText();

/** Its corner, since its middle may hold a term. */
async function tapSite(page, index) {
  await page.waitForTimeout(350);
  await site(page, index).tap({ position: { x: 16, y: 16 } });
}

test('alone, an act ends with a prize and a site, and the next prep is on that site', async ({
  page,
  stage,
}) => {
  await sitDown(
    page,
    await stage(({ startStagedHost, prepBeforeWarden }) => startStagedHost({ run: prepBeforeWarden(1) })),
  );
  await startBattle(page);
  await skipBattle(page);
  await phaseIs(page, 'route');
  const { route, round } = await viewOf(page);
  await expect(page.getByRole('timer')).toHaveCount(0);
  await expect(
    site(
      page,
      route.sites.findIndex(({ harder }) => harder),
    ),
  ).toContainText(/Harder: Rust \+\d+%/);

  await test.step('reading a card’s terms chooses nothing', async () => {
    await site(page, 0).hover();
    for (const kind of ['foe', 'prize']) await site(page, 0).locator(`[data-kind="${kind}"] b`).click();
    await expect(page.getByRole('tooltip')).toContainText('Yours on arrival');
    await expect(site(page, 0).getByRole('button')).toHaveAttribute('aria-pressed', 'false');
  });

  await button(page, 'Your army').click();
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toBeVisible();
  await button(page, 'Close').click();

  await page.keyboard.press('3');
  await expect(site(page, 2).getByRole('button')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('3');
  await expect(site(page, 2)).toContainText('Your choice');
  await expect(status(page)).toHaveText('Take your prize to set out.');
  await tapTwice(prizes(page).first());

  await phaseIs(page, 'prep');
  const arrived = await viewOf(page);
  expect(arrived.round).toBe(round + 1);
  expect(arrived.sites.at(-1)).toEqual(route.sites[2]);
  expect(arrived.seats[0].layout.plateau.id).toBe(route.sites[2].map);
  await expect(page.getByRole('region', { name: 'Shop' })).toBeVisible();
});

test('a kill of the host at the choice loses nothing', async ({ page, host, pageErrors }) => {
  const { seed, round, difficulty } = (await loadStaging()).prepBeforeWarden(1);
  await host.play('--round', String(round), '--seed', seed, '--difficulty', difficulty);
  await sitDown(page, host);
  await startBattle(page);
  await skipBattle(page);
  await phaseIs(page, 'route');
  await page.keyboard.press('2');
  await page.keyboard.press('2');
  await expect(site(page, 1)).toContainText('Your choice');
  const before = await viewOf(page);
  expect(before.own.prizes).toHaveLength(4);

  await expect.poll(() => host.journals()).toContain('"type":"vote"');
  await host.kill();
  await page.goto('about:blank');
  forgiveLostHost(pageErrors);
  await host.play();
  await visit(page, host.ownerUrl);
  await phaseIs(page, 'route');
  expect(await viewOf(page)).toEqual(before);
});

test('two players disagree about the next site, and the leader’s vote wins', async ({
  page: ada,
  stage,
  newPlayer,
}) => {
  const host = await stage(({ startPacedHost, modesStartingAt, prepBeforeWarden }) =>
    startPacedHost(modesStartingAt(prepBeforeWarden(2))),
  );
  const bo = await newPlayer(PHONE);
  await visit(ada, host.ownerUrl);
  await button(ada, /^Play together/).click();
  await ada.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  await button(ada, 'Host a room').click();
  await visit(bo, await ada.getByTestId('room-link').textContent());
  await bo.getByRole('textbox', { name: 'Your name' }).fill('Bo');
  await button(bo, 'Join').tap();
  await tapAfterReading(button(bo, 'Ready'));
  await expect(button(bo, 'Not ready')).toBeVisible();
  await button(ada, 'Set out').click();
  for (const [seat, page] of [ada, bo].entries()) {
    const despite = button(page, /^Ready anyway/);
    const isReady = () => host.state().seats[seat].ready;
    await phaseIs(page, 'prep');
    await page.keyboard.press('Space');
    await expect.poll(async () => isReady() || (await despite.isVisible())).toBe(true);
    if (!isReady()) await page.keyboard.press('Space');
  }
  host.runUntil(({ battle }) => !battle);
  for (const page of [ada, bo]) await phaseIs(page, 'route');
  const { sites } = (await viewOf(ada)).route;

  await expect(bo.getByRole('timer')).toHaveCount(1);
  await expect(status(bo)).toContainText('Ada leads, and breaks a tie.');
  await tapAfterReading(prizes(bo).first());
  await tapAfterReading(button(bo, /^Confirm/));
  await expect(prizes(bo)).toHaveCount(0);
  for (const index of [0, 1]) {
    await tapSite(bo, index);
    await tapSite(bo, index);
    await expect(site(ada, index).getByRole('list', { name: 'Votes' })).toHaveText('Bo');
  }
  await expect(status(bo)).toContainText('Waiting for a vote from Ada.');
  await expect(status(ada)).toContainText(`the team goes to site 2, ${await nameOf(ada, 1)}, and you get`);

  await site(ada, 2).click({ position: { x: 16, y: 16 } });
  await button(ada, /^Confirm/).click();
  await expect(status(bo)).toContainText(`the team goes to site 3, ${await nameOf(bo, 2)}.`);
  await tapTwice(prizes(ada).first());
  for (const page of [ada, bo]) {
    await phaseIs(page, 'prep');
    expect((await viewOf(page)).sites.at(-1)).toEqual(sites[2]);
  }
});
