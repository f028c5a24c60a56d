/** Whoever has only a keyboard, only a finger or a screen reader can play. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import tuning from '../../content/data/expedition-tuning.json' with { type: 'json' };
import {
  benchAt,
  clickAt,
  freeGround,
  held,
  pause,
  pieceAt,
  piecesOf,
  settled,
  startBattle,
  takeOverIn,
  tileAt,
  walkCursor,
  wheelOf,
} from './board.ts';
import { button, phaseIs, skipBattle, skipToResults, tapAfterReading } from './playing.ts';
import { expect, PHONE, test, visit } from './support/fixtures.ts';
import { BUILD } from './support/hostProcess.ts';

const machinesOf = async (page) => (await piecesOf(page)).filter(({ kind }) => kind === 'unit');
const expectPlace = (page, id, place) =>
  expect.poll(async () => (await machinesOf(page)).find((each) => each.id === id).place).toEqual(place);
const roundIs = (page, round) => page.waitForFunction((next) => window.board.view().round === next, round);

async function boughtMachine(page, buy) {
  const before = (await machinesOf(page)).length;
  await buy();
  await expect.poll(() => machinesOf(page)).toHaveLength(before + 1);
  return (await machinesOf(page)).findLast(({ place }) => place.on === 'bench');
}

test('a whole round, from the title screen, by keyboard alone', async ({ page, host }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  async function tabTo(target) {
    await expect(target).toBeVisible();
    for (let stops = 0; stops < 80 && !(await target.evaluate((it) => it.matches(':focus'))); stops++)
      await press('Tab');
    await expect(target).toBeFocused();
  }

  await host.play();
  await visit(page, host.ownerUrl);
  await tabTo(button(page, /^New expedition/));
  await press('Enter');
  await tabTo(page.getByRole('textbox', { name: 'Seed' }));
  await press('1', 'Enter');
  await expect(button(page, /^Choose a doctrine/)).toBeVisible();
  await press('Space');
  await expect(page.locator('[data-choice]').first()).toBeVisible();
  await press('1', '1');
  await phaseIs(page, 'prep');
  await settled(page);

  const { id, place } = await boughtMachine(page, () => press('1', '1'));
  const [tile] = await freeGround(page);
  await settled(page);
  // The cursor appears on the bench's first slot, below the board's last row.
  await press('ArrowUp', ...Array(place.slot).fill('ArrowRight'), 'Enter', 'ArrowUp');
  await walkCursor(page, tile);
  await press('Enter');
  await expect(wheelOf(page)).toBeVisible();
  await press('ArrowDown', 'Enter');
  await expectPlace(page, id, { on: 'board', tile, facing: 'south' });

  await startBattle(page, () => press('Space'));
  await pause(page);
  await tabTo(button(page, 'Skip'));
  await press('Enter');
  await roundIs(page, 2);
});

test('a whole round, from the title screen, by touch alone on a phone', async ({ host, newPlayer }) => {
  const page = await newPlayer(PHONE);
  const tapAt = ({ x, y }) => page.touchscreen.tap(x, y);
  async function tapTwice(card) {
    await card.tap();
    await expect(card).toHaveAttribute('aria-pressed', 'true');
    await card.tap();
  }

  await host.play();
  await visit(page, host.ownerUrl);
  await tapAfterReading(button(page, /^New expedition/));
  await page.getByRole('textbox', { name: 'Seed' }).fill('1');
  await tapAfterReading(button(page, 'Set out'));
  await tapAfterReading(button(page, /^Choose a doctrine/));
  await tapTwice(page.locator('[data-choice]').first());
  await phaseIs(page, 'prep');

  const { id, place } = await boughtMachine(page, () =>
    tapTwice(page.locator('[data-offer="unit"]').first()),
  );
  const [tile] = await freeGround(page);
  await tapAt(await benchAt(page, place.slot));
  await tapAt(await tileAt(page, tile));
  await settled(page);
  await tapAfterReading(button(page, 'Face south'));
  await expectPlace(page, id, { on: 'board', tile, facing: 'south' });

  await startBattle(page, tapAfterReading);
  await tapAfterReading(button(page, 'Pause'));
  await held(page);
  await button(page, 'Skip').tap();
  await roundIs(page, 2);
});

async function audit(page, where) {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode()
    .analyze();
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  expect.soft(faults, where).toEqual([]);
}

test.describe('axe finds nothing serious', () => {
  test('on the title screen, or on what it opens', async ({ page, host }) => {
    await host.play();
    await visit(page, host.ownerUrl);
    await expect(button(page, 'Settings')).toBeVisible();
    await audit(page, 'the title');

    for (const name of [/^New expedition/, /^Skirmish/, /^Play together/, /^Codex/, /^Replays/]) {
      await button(page, name).click();
      await expect(button(page, 'Settings')).toBeHidden();
      await audit(page, name.source);
      await page.keyboard.press('Escape');
    }
    await button(page, 'Settings').click();
    await expect(page.getByRole('tabpanel')).toBeVisible();
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await audit(page, `settings: ${await tab.textContent()}`);
    }
    await page.keyboard.press('Escape');

    await button(page, /^Workshop/).click();
    await expect(button(page, 'Tortoise')).toBeVisible();
    await audit(page, 'the Workshop');
    await button(page, 'Tortoise').click();
    await expect(page.getByRole('region', { name: 'Slots' })).toBeVisible();
    await audit(page, 'the design editor');
    await button(page, 'Back').click();
    await page.getByRole('radio', { name: 'Armies' }).click();
    await button(page, 'Empty field').click();
    await expect(page.getByRole('region', { name: 'Add a unit' })).toBeVisible();
    await audit(page, 'the army editor');
  });

  test('in a Skirmish', async ({ page, host }) => {
    await host.play();
    await visit(page, host.ownerUrl);
    await button(page, /^Skirmish/).click();
    await button(page, /^Fight /).click();
    await expect(button(page, /^Ready/)).toBeVisible();
    await audit(page, 'the placement');
    await button(page, /^Ready/).click();
    await button(page, 'Skip').click();
    await expect(button(page, /^Rematch/)).toBeVisible();
    await audit(page, 'the report');
  });

  test('on the way from a lobby to the first shop', async ({ page, host }) => {
    await host.dedicate();
    await visit(page, host.url);
    await button(page, /^Play together/).click();
    await button(page, /^Host/).click();
    await expect(page.getByTestId('room-link')).toBeVisible();
    await audit(page, 'the lobby');
    await button(page, /^Add a bot/)
      .first()
      .click();
    await button(page, 'Set out').click();
    await phaseIs(page, 'briefing');
    await audit(page, 'the briefing');
    await button(page, /^Choose a doctrine/).click();
    await phaseIs(page, 'doctrine');
    await audit(page, 'the doctrine draft');
  });

  test('in the tutorial', async ({ page, host }) => {
    await host.play();
    await visit(page, host.ownerUrl);
    await button(page, /^Learn to play/).click();
    await expect(page.getByRole('region', { name: 'Tutorial' })).toBeVisible();
    await audit(page, 'the tutorial');
  });

  test('in a rehearsal, or in an event draft', async ({ page, stage }) => {
    await takeOverIn(page, stage, tuning.lengths.full.eventRounds[0] - 1);
    await button(page, 'Rehearse').click();
    await expect(page.getByTestId('forecast')).toBeVisible();
    await audit(page, 'a rehearsal');
    await button(page, /^Back to prep/).click();
    await startBattle(page);
    await skipBattle(page);
    await expect(page.locator('[data-choice]').first()).toBeVisible();
    await audit(page, 'an event draft');
  });

  test('in the choice of a site', async ({ page, stage }) => {
    const host = await stage(({ startStagedHost, foughtOut, prepBeforeWarden }) =>
      startStagedHost({ run: foughtOut(prepBeforeWarden(1)) }),
    );
    await visit(page, host.ownerUrl);
    await expect(page.locator('[data-prize]').first()).toBeVisible();
    await audit(page, 'the route');
  });

  test('in the replay viewer', async ({ page, host }) => {
    const file = join(host.dataDir, 'run.json');
    execFileSync(process.execPath, [
      join(BUILD, 'node/cli.mjs'),
      'simulate',
      '--bot',
      'idle',
      '--record',
      file,
    ]);
    await host.play();
    await visit(page, host.ownerUrl);
    await button(page, 'Replays').click();
    await page.locator('input[type=file]').setInputFiles(file);
    await button(page, 'Pause').click();
    await audit(page, 'the replay viewer');
  });

  test('in the last round, or in its results', async ({ page, stage }) => {
    await takeOverIn(page, stage, tuning.lengths.full.rounds.length);
    await audit(page, 'a prep');
    await button(page, 'Battle report').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await audit(page, 'a battle report');
    await page.keyboard.press('Escape');
    const machine = (await machinesOf(page)).find(({ place }) => place.on === 'board');
    await clickAt(page, await pieceAt(page, machine.id));
    await expect(page.getByTestId('sheet')).toBeVisible();
    await audit(page, 'a unit card');
    await startBattle(page);
    await pause(page);
    await audit(page, 'a battle');
    await button(page, 'Menu').click();
    await audit(page, 'the menu');
    await page.keyboard.press('Escape');
    await skipToResults(page);
    await audit(page, 'the results');
  });
});
