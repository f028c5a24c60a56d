import { clickAt, pieceAt, piecesOf, sitDown, startBattle, viewOf } from './board.ts';
import { button, skipBattle } from './playing.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ isDry: true });

test('after a battle an open card gives way to the summary, and the balance explains the pay', async ({
  page,
  stage,
}) => {
  const host = await stage(({ startStagedHost, prepOf }) => {
    const { run } = prepOf(5);
    // Earthworks that wait would take the first click on the board.
    run.seats[0].earthworks = [];
    return startStagedHost({ run });
  });
  await sitDown(page, host);
  const machine = (await piecesOf(page)).find(({ place }) => place.on === 'board');
  await clickAt(page, await pieceAt(page, machine.id));
  await startBattle(page);
  await expect(page.getByTestId('sheet')).toBeVisible();
  const kept = (await viewOf(page)).seats[0].credits;
  await skipBattle(page);
  await expect(page.getByTestId('summary')).toContainText('Round 5');

  if ((await viewOf(page)).own.reward) await button(page, 'Back to the shop').click();
  await page.getByTestId('balance').click();
  const paid = (await viewOf(page)).seats[0].credits - kept;
  const received = page.getByRole('tooltip').getByRole('table').first();
  await expect(received).toContainText(`This round+${paid}`);
  await expect(received).toContainText(`Carried over${kept}`);
});
