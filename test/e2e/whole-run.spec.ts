import tuning from '../../content/data/expedition-tuning.json' with { type: 'json' };
import { piecesOf, settled, startBattle, takeOverIn, viewOf } from './board.ts';
import {
  button,
  buyMachine,
  fieldMachine,
  phaseIs,
  pickFirstCard,
  pickFirstSite,
  skipBattle,
} from './playing.ts';
import { expect, test, visit } from './support/fixtures.ts';

const MACHINES_FIELDED = 3;

// A console error fails the test, so a countdown that is drawn for a single frame is caught.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('[role="timer"]')) console.error('A lone player was shown a countdown');
    }).observe(document, { childList: true, subtree: true });
  }),
);

async function playToTheEnd(page, prepare) {
  for (let view = await viewOf(page); view.phase !== 'results'; view = await viewOf(page)) {
    if (view.phase === 'event') await pickFirstCard(page);
    else if (view.phase === 'route') await pickFirstSite(page);
    else if (view.phase === 'battle') await skipBattle(page);
    else {
      if (view.own.earthworks.length > 0) await button(page, /^Later/).click();
      await prepare(view);
      await startBattle(page);
    }
  }
  return viewOf(page);
}

async function expectResults(page, { results, history }) {
  await expect(page.getByRole('heading', { name: results.won ? 'Victory' : 'Defeat' })).toBeVisible();
  const lives = page.getByRole('list', { name: 'Life after each round' }).locator('b');
  await expect(lives).toHaveText(history.map(({ seats }) => String(seats[0].life)));
}

test('a whole run, from the title screen to the results and back', async ({ page, host }) => {
  test.slow();
  await host.play();
  await visit(page, host.ownerUrl);
  await button(page, /^New expedition/).click();
  await page.getByRole('radio', { name: 'Easy' }).click();
  await page.getByRole('radio', { name: 'Short' }).click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('whole-run');
  await button(page, 'Set out').click();
  await expect(page.getByText(/sits out$/)).toBeVisible();
  await button(page, /^Choose a doctrine/).click();
  await pickFirstCard(page);

  const end = await playToTheEnd(page, async ({ round }) => {
    if (round > 1) await expect(page.getByTestId('summary')).toContainText(`Round ${round - 1}`);
    if (round <= MACHINES_FIELDED && (await buyMachine(page))) await fieldMachine(page);
  });

  expect(end).toMatchObject({ seed: 'whole-run', difficulty: 'easy', length: 'short' });
  expect(end.sites).toHaveLength(tuning.lengths.short.acts.length);
  await expectResults(page, end);
  await expect(page.getByText('whole-run')).toBeVisible();
  await button(page, 'Title screen').click();
  await expect(button(page, /^Quick start/)).toBeVisible();
  await expect(button(page, /^Continue/)).toBeHidden();
  await button(page, /^New expedition/).click();
  for (const name of ['Easy', 'Short']) await expect(page.getByRole('radio', { name })).toBeChecked();
});

test('the last round has a boss bar, and ends the run', async ({ page, stage }) => {
  const lastRound = tuning.lengths.full.rounds.length;
  await takeOverIn(page, stage, lastRound);
  await startBattle(page);
  await expect(page.getByTestId('boss-bar').getByRole('meter')).toBeVisible();
  await expectResults(page, await playToTheEnd(page, async () => {}));
});

test('Continue restores a run after the host is killed', async ({ page, host, newPlayer }) => {
  await host.play();
  await visit(page, host.ownerUrl);
  await button(page, /^Quick start/).click();
  await phaseIs(page, 'prep');
  expect(await buyMachine(page)).toBe(true);
  await fieldMachine(page);
  const before = await viewOf(page);
  await expect.poll(() => host.journals()).toContain('"type":"deploy"');
  await page.goto('about:blank');
  await host.kill();

  await host.play();
  const later = await newPlayer();
  await visit(later, host.ownerUrl);
  const first = later.getByRole('navigation').getByRole('button').first();
  await expect(first).toHaveText(/^Continue/);
  await first.click();
  await settled(later);
  expect(await piecesOf(later)).toEqual(before.seats[0].pieces);
  expect(await viewOf(later)).toMatchObject({ seed: before.seed, own: { offers: before.own.offers } });
  await expect(later.getByTestId('credits')).toHaveText(String(before.seats[0].credits));
});
