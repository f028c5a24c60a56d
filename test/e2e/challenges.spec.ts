import { sitDown, startBattle, viewOf } from './board.ts';
import { button, phaseIs, skipBattle } from './playing.ts';
import { expect, test, visit } from './support/fixtures.ts';
import { field } from './team.ts';

test('a run ends with its score and a code, which starts the same run with that score to beat', async ({
  page,
  stage,
}) => {
  const host = await stage(({ startStagedHost, doomedPrep }) => startStagedHost({ run: doomedPrep() }));
  await sitDown(page, host);
  const { seed, step, length, twists, seats } = await viewOf(page);
  const { gate, second } = seats[0].wave.lateGate;
  await expect(page.getByText(`Gate ${gate + 1} opens at ${second} s`)).toBeVisible();
  await startBattle(page);
  await skipBattle(page);

  const score = page.getByRole('region', { name: 'Score' });
  await expect(score.getByRole('term')).toHaveText([/^Rounds survived: 1/, /^Difficulty: −/, /^Twists: \+/]);
  const points = (await score.getByRole('definition').allTextContents()).map((text) =>
    Number(text.replace('−', '-')),
  );
  const scoreToBeat = points.reduce((sum, each) => sum + each);
  await expect(page.getByTestId('score')).toHaveText(String(scoreToBeat));
  const code = await page.getByTestId('challenge-code').textContent();

  await button(page, 'Title screen').click();
  await expect(page.getByTestId('main-entries').getByRole('button')).toHaveCount(6);
  await button(page, /^Challenges/).click();
  await field(page, 'Challenge code').fill(code.slice(0, -1));
  await expect(page.getByText(/cut short/)).toBeVisible();
  await expect(button(page, 'Take the challenge')).toBeDisabled();
  await field(page, 'Challenge code').fill(`Beat this: "${code.toLowerCase()}"!`);
  await button(page, 'Take the challenge').click();
  await phaseIs(page, 'briefing');
  expect(await viewOf(page)).toMatchObject({ seed, step, length, twists, scoreToBeat });
  await expect(page.getByRole('main').getByText(`Score to beat: ${scoreToBeat}`)).toBeVisible();
});

test('a new run takes an open step and up to three twists', async ({ page, host }) => {
  await host.play();
  await visit(page, host.ownerUrl);
  await button(page, /^New expedition/).click();
  await button(page, 'Step 7').click();
  await expect(page.getByRole('radio', { name: 'Hard' })).toBeChecked();
  await expect(button(page, 'Step 8')).toBeDisabled();
  await button(page, 'Pick twists').click();
  await expect(button(page, /^Late Gate/)).toBeDisabled();
  for (const name of [/^Fog/, /^Sappers/, /^Stampede/]) await button(page, name).click();
  await expect(button(page, /^Regrowth/)).toBeDisabled();
  await button(page, 'Done').click();
  await button(page, 'Set out').click();
  await phaseIs(page, 'briefing');
  expect(await viewOf(page)).toMatchObject({
    step: 7,
    difficulty: 'hard',
    twists: ['fog', 'sappers', 'stampede'],
  });
  for (const name of ['Late Gate', 'Fog']) await expect(page.getByRole('main').getByText(name)).toBeVisible();
});

test.describe('where it is already tomorrow', () => {
  test.use({ timezoneId: 'Pacific/Kiritimati' });

  test('a room plays the daily of the UTC date, also once the clock is set back', async ({ page, host }) => {
    await host.play();
    await page.clock.setSystemTime('2027-03-01T12:00:00Z');
    await visit(page, host.ownerUrl);
    await button(page, /^Challenges/).click();
    await expect(page.getByRole('heading', { name: 'Daily run of Mar 1, 2027' })).toBeVisible();
    await button(page, 'Host it for friends').click();
    await expect(page.getByRole('radio', { name: 'Daily' })).toBeChecked();
    await page.clock.setSystemTime('2020-01-01T12:00:00Z');
    await button(page, 'Set out').click();
    await phaseIs(page, 'briefing');
    expect(await viewOf(page)).toMatchObject({ daily: '2027-03-01', seed: 'daily-2027-03-01' });
  });
});
