/** Plays a trial through the page, with a real pointer. */
import { readFileSync } from 'node:fs';
import { benchAt, clickAt, pieceAt, pieceOf, settled, tileAt } from './board.ts';
import { button, phaseIs } from './playing.ts';
import { expect } from './support/fixtures.ts';

const TRIALS = JSON.parse(readFileSync(new URL('../../content/data/trials.json', import.meta.url), 'utf8'));

export const trialCard = (page, id) => page.locator(`[data-trial="${id}"]`);

/** From the title to the trial's prep. */
export async function openTrial(page, id) {
  await button(page, /^Trials/).click();
  await trialCard(page, id).click();
  await inPrepOf(page, id);
}

export async function inPrepOf(page, id) {
  await page.waitForFunction((wanted) => window.board?.view()?.trial?.id === wanted, id);
  await expect(button(page, 'Start over')).toBeVisible();
  await settled(page);
}

/** From a prep with every machine on the bench, to the gold medal. */
export async function playTrialSolution(page, id) {
  await placeSolution(page, id);
  await fightTrial(page, 'Gold');
}

export async function placeSolution(page, id) {
  const { solution, items } = TRIALS.find((trial) => trial.id === id);
  if (solution.orders || solution.earthworks || items)
    throw new Error(`"${id}" takes more than placing and refitting`);
  for (const [index, post] of solution.posts.entries()) {
    if (!post) continue;
    const { tile, facing = 'east', parts = [] } = post;
    const piece = () => pieceOf(page, index + 1);
    await clickAt(page, await benchAt(page, (await piece()).place.slot));
    await clickAt(page, await tileAt(page, tile));
    await button(page, `Face ${facing}`).click();
    await expect.poll(async () => (await piece()).place).toEqual({ on: 'board', tile, facing });
    for (const part of parts) {
      await page.locator(`[data-part="${part}"]`).click();
      await clickAt(page, await pieceAt(page, index + 1));
      await expect.poll(async () => (await piece()).refits?.map((refit) => refit.part)).toContain(part);
    }
  }
}

/** A battle that ends by itself before Skip is pressed does as well. */
export async function fightTrial(page, medal) {
  const result = page.getByRole('heading', { name: medal, level: 1 });
  await button(page, /^Ready/).click();
  await expect(button(page, 'Skip').or(result)).toBeVisible();
  await page.evaluate(() => document.querySelector('[data-control="skip"]')?.click());
  await phaseIs(page, 'results');
  await expect(result).toBeVisible();
}
