import tuning from '../../content/data/expedition-tuning.json' with { type: 'json' };
import {
  clickAt,
  pause,
  pieceAt,
  piecesOf,
  settled,
  sitDown,
  startBattle,
  takeOverIn,
  viewOf,
} from './board.ts';
import { coveredTiles, faultyText } from './fit.ts';
import { button, phaseIs, pickFirstCard, skipBattle, skipToResults } from './playing.ts';
import { expect, loadStaging, PHONE, test, visit } from './support/fixtures.ts';

const SIZES = {
  '1280×720': { viewport: { width: 1280, height: 720 } },
  '1920×1080': { viewport: { width: 1920, height: 1080 } },
  'a phone with a notch': { ...PHONE, notch: { left: 47, right: 47, bottom: 21 } },
};

for (const [size, { notch = {}, ...device }] of Object.entries(SIZES)) {
  test.describe(`at ${size}`, () => {
    test.use(device);
    test.beforeEach(async ({ page, context }) => {
      const session = await context.newCDPSession(page);
      await session.send('Emulation.setSafeAreaInsetsOverride', { insets: notch });
    });

    const expectReadable = (page, where) =>
      expect.poll(() => page.evaluate(faultyText, notch), where).toEqual([]);

    async function expectClear(page, where) {
      await settled(page);
      await expect.poll(() => page.evaluate(coveredTiles, tuning.room.bench), where).toEqual([]);
      await expectReadable(page, where);
    }

    test('the way to the first shop is readable, and leaves the board free', async ({ page, host }) => {
      await host.play();
      await visit(page, host.ownerUrl);
      await button(page, /^New expedition/).click();
      await page.getByRole('textbox', { name: 'Seed' }).fill('layout');
      await expectReadable(page, 'the title and a new run');
      await button(page, 'Set out').click();
      await phaseIs(page, 'briefing');
      await expectReadable(page, 'the briefing');
      await button(page, /^Choose a doctrine/).click();
      await phaseIs(page, 'doctrine');
      await expectReadable(page, 'the doctrine draft');
      await pickFirstCard(page);
      await expectClear(page, 'the first prep');
      await button(page, 'Menu').click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectReadable(page, 'the menu');
    });

    test('a late round is readable, and leaves the board free', async ({ page, stage }) => {
      await takeOverIn(page, stage, tuning.lengths.full.eventRounds.at(-1) - 1);
      await expectClear(page, 'a full shop and the wave');
      const machine = (await piecesOf(page)).find(
        ({ kind, place }) => kind === 'unit' && place.on === 'board',
      );
      await clickAt(page, await pieceAt(page, machine.id));
      await expect(page.getByTestId('sheet')).toBeVisible();
      await expectClear(page, 'a unit card');
      // On a phone the card has the place of Ready.
      if (device.hasTouch) await page.keyboard.press('Escape');
      await startBattle(page);
      await pause(page);
      await expectClear(page, 'a battle');
      await skipBattle(page);
      await expectReadable(page, `the ${(await viewOf(page)).phase} after it`);
    });

    test('the rack and a refit are readable, and leave the board free', async ({ page, stage }) => {
      const { run, twoSlots } = (await loadStaging()).prepBeforeSalvage();
      await sitDown(page, await stage(({ startStagedHost }) => startStagedHost({ run })));
      await page.locator(`[data-part="${twoSlots.part}"]`).click();
      await expect(button(page, /^Scrap/)).toBeVisible();
      await expectClear(page, 'a part’s card');
      await clickAt(page, await pieceAt(page, twoSlots.unit));
      await expect(button(page, /^Refit$/)).toBeVisible();
      await expectClear(page, 'before and after');
    });

    test('the choice of a site is readable', async ({ page, stage }) => {
      const host = await stage(({ startStagedHost, foughtOut, prepBeforeWarden }) =>
        startStagedHost({ run: foughtOut(prepBeforeWarden(1)) }),
      );
      await visit(page, host.ownerUrl);
      await expect(page.locator('[data-prize]').first()).toBeVisible();
      await expectReadable(page, 'the route');
    });

    test('the boss and the results are readable', async ({ page, stage }) => {
      await takeOverIn(page, stage, tuning.lengths.full.rounds.length);
      await expectClear(page, 'the last prep');
      await startBattle(page);
      await pause(page);
      await expect(page.getByTestId('boss-bar')).toBeVisible();
      await expectClear(page, 'the final assault');
      await skipToResults(page);
      await expectReadable(page, 'the results');
    });
  });
}
