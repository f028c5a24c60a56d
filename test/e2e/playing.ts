/** Plays the screens and the shop as a player would, and waits on what the host last said. */
import { benchAt, clickAt, freeGround, piecesOf, startBattle, tileAt, viewOf, wheelOf } from './board.ts';
import { expect } from './support/fixtures.ts';

export const button = (page, name) => page.getByRole('button', { name });

export const phaseIs = (page, phase) =>
  page.waitForFunction((wanted) => window.board?.view()?.phase === wanted, phase);

export async function tapTwice(card) {
  await card.click();
  await expect(card).toHaveAttribute('aria-pressed', 'true');
  await card.click();
}

/** After the moment that a player takes to read. Any sooner, it would be the second half of a double tap. */
export async function tapAfterReading(control) {
  await control.page().waitForTimeout(350);
  await control.tap();
}

export async function pickFirstCard(page) {
  await tapTwice(page.locator('[data-choice]').first());
  await phaseIs(page, 'prep');
}

/** Takes the first prize, if there is one, and the first site. */
export async function pickFirstSite(page) {
  const { own } = await viewOf(page);
  if (own.prizes.length > 0) await tapTwice(page.locator('[data-prize]').first());
  await page
    .locator('[data-site]')
    .first()
    .click({ position: { x: 16, y: 16 } });
  await button(page, /^Confirm/).click();
  await phaseIs(page, 'prep');
}

/** Buys the first machine that the balance allows. False if there is none. */
export async function buyMachine(page) {
  const before = await viewOf(page);
  const offers = before.own.offers.filter(Boolean);
  const index = offers.findIndex(({ kind, price }) => kind === 'unit' && price <= before.seats[0].credits);
  if (index < 0 || before.own.reward) return false;
  await tapTwice(page.locator('[data-offer]').nth(index));
  await page.waitForFunction(
    (count) => window.board.view().own.offers.filter(Boolean).length < count,
    offers.length,
  );
  return true;
}

/** Puts the first benched machine on free ground, facing the way that the wheel suggests. */
export async function fieldMachine(page) {
  const piece = (await piecesOf(page)).find(({ kind, place }) => kind === 'unit' && place.on === 'bench');
  if (!piece) return;
  await clickAt(page, await benchAt(page, piece.place.slot));
  await clickAt(page, await tileAt(page, (await freeGround(page))[0]));
  await expect(wheelOf(page)).toBeVisible();
  await page.keyboard.press('Enter');
  await page.waitForFunction(
    (id) => window.board.view().seats[0].pieces.find((each) => each.id === id).place.on === 'board',
    piece.id,
  );
}

export async function skipBattle(page) {
  const { id } = (await viewOf(page)).battle;
  await button(page, 'Skip').click();
  await page.waitForFunction((skipped) => window.board.view().battle?.id !== skipped, id);
}

/** Skips the last round's battle, and the hidden core's if that opens. */
export async function skipToResults(page) {
  await skipBattle(page);
  if ((await viewOf(page)).phase === 'prep') {
    await startBattle(page);
    await skipBattle(page);
  }
  await phaseIs(page, 'results');
}
