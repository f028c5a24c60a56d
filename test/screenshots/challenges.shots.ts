import { settled, startBattle } from '../e2e/board.ts';
import { button, skipBattle } from '../e2e/playing.ts';
import { stagings, test } from './camera.ts';

test('challenges', async ({ page, open, shoot }) => {
  await open();
  await button(page, /^Challenges/).waitFor();
  await shoot('title-entries');
  await button(page, /^Challenges/).click();
  await page
    .getByRole('textbox', { name: 'Challenge code' })
    .fill('CLIMBFACF08B4044020G023GMEK8267CJRD1M70S3JC9K');
  await shoot('challenges');
  await button(page, 'Host it for friends').click();
  await page.getByRole('radio', { name: 'Custom' }).waitFor();
  await shoot('lobby-daily');
  await page.getByRole('radio', { name: 'Custom' }).click();
  await page.getByRole('radio', { name: 'Hard' }).waitFor();
  await shoot('lobby-custom');
  await button(page, /^Leave/).click();

  await button(page, /^New expedition/).click();
  await page.getByRole('radio', { name: 'Hard' }).click();
  await button(page, 'Pick twists').click();
  for (const name of [/^Fog/, /^Sappers/]) await button(page, name).click();
  await shoot('twists');
  await button(page, 'Done').click();
  await shoot('new-run-twisted');
  await button(page, 'Set out').click();
  await button(page, /^Choose a doctrine/).waitFor();
  await shoot('briefing-twisted');
});

test('a late gate, and the score', async ({ page, open, shoot }) => {
  await open({ run: stagings.twistedPrep() });
  await settled(page);
  await shoot('late-gate');
  await startBattle(page);
  await skipBattle(page);
  await page.getByTestId('score').waitFor();
  await shoot('score');
});
