import { sitDown, viewOf } from './board.ts';
import { button } from './playing.ts';
import { expect, test, visit } from './support/fixtures.ts';
import { fightTrial, inPrepOf, openTrial, playTrialSolution, trialCard } from './trials.ts';

test.use({ isDry: true });

test('a player fails a trial, asks for its hint, tries again and finds the medal in the list', async ({
  page,
  stage,
}) => {
  const host = await stage(({ startStagedHost }) => startStagedHost());
  await visit(page, host.ownerUrl);
  await openTrial(page, 'mind-the-gap');
  await expect(page.getByTestId('coach')).toContainText('too tough to break');
  await fightTrial(page, 'No medal');

  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog')).toContainText('Find the bend');
  await button(page, 'Close').click();
  await button(page, /^Try again/).click();
  await inPrepOf(page, 'mind-the-gap');

  await sitDown(page, host);
  await inPrepOf(page, 'mind-the-gap');
  await playTrialSolution(page, 'mind-the-gap');
  expect((await viewOf(page)).trial).toMatchObject({ attempts: 2, best: 3 });

  await button(page, /^All trials/).click();
  await expect(trialCard(page, 'mind-the-gap').getByRole('img', { name: 'Gold' })).toBeVisible();
  await expect(trialCard(page, 'in-the-road').getByRole('img', { name: 'No medal' })).toBeVisible();
});
