import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RELEASE } from '../release/fixture.ts';
import { expectFitsPhone } from './fit.ts';
import { button, phaseIs } from './playing.ts';
import { expect, loadStaging, PHONE, test, visit } from './support/fixtures.ts';
import { field, getReady, press } from './team.ts';
import { openTrial, playTrialSolution, trialCard } from './trials.ts';

const [{ id: FIRST_TRIAL }] = JSON.parse(readFileSync('content/data/trials.json', 'utf8'));

const record = (page) => page.getByRole('dialog', { name: 'Record' });
const gains = (page) => page.getByRole('region', { name: 'Added to your record' });
const runsIn = (page) => record(page).getByRole('definition').first();

async function turnTo(page, name) {
  await press(button(record(page).getByRole('navigation'), name));
  return record(page).getByRole('region', { name });
}

test('a trial and a daily are in the record after the host is restarted', async ({ page, host }) => {
  const { startStagedHost, MODES_AT_LAST_ASSAULT } = await loadStaging();
  const first = await startStagedHost({ dataDir: host.dataDir, modes: MODES_AT_LAST_ASSAULT });
  try {
    await page.clock.setSystemTime('2027-03-01T12:00:00Z');
    await visit(page, first.ownerUrl);
    await button(page, /^Challenges/).click();
    await button(page, 'Play the daily').click();
    await phaseIs(page, 'prep');
    await button(page, /^Ready/).click();
    await button(page, /^Ready anyway/).click();
    await expect(gains(page)).toContainText(/Run 1.*Best of this daily.*Dawn Patrol/);
    await page.reload();
    await expect(gains(page)).toContainText(/Run 1.*Best of this daily.*Dawn Patrol/);
    await expect(page.getByRole('group', { name: 'Next goal' })).toContainText('Win on Normal');
    await button(page, 'Title screen').click();

    await openTrial(page, FIRST_TRIAL);
    await playTrialSolution(page, FIRST_TRIAL);
    await button(page, /^All trials/).click();
    await expect(trialCard(page, FIRST_TRIAL)).toBeVisible();
    await page.goto('about:blank');
  } finally {
    await first.close();
  }

  await host.play();
  await visit(page, host.ownerUrl);
  await button(page, 'Record').click();
  await expect(runsIn(page)).toHaveText('1');
  await expect((await turnTo(page, 'Dailies')).getByRole('listitem')).toHaveText([
    /Won · Daily.*Mar 1, 2027/,
  ]);
  await expect((await turnTo(page, 'Trials')).getByRole('listitem').first()).toContainText('Gold');
});

test("a guest on a phone gets a team's run, and a record starts from old replays and takes in a file", async ({
  page: ada,
  stage,
  newPlayer,
}, info) => {
  const host = await stage(({ startPacedHost, MODES_AT_LAST_ASSAULT }) =>
    startPacedHost(MODES_AT_LAST_ASSAULT),
  );
  const lost = 'replays/expedition-1798578743439.replay.json';
  mkdirSync(join(host.dataDir, 'replays'));
  cpSync(join(RELEASE, 'data', lost), join(host.dataDir, lost));
  const bo = await newPlayer(PHONE);
  await visit(ada, host.ownerUrl);
  await button(ada, /^Play together/).click();
  await field(ada, 'Your name').fill('Ada');
  await button(ada, 'Host a room').click();
  await field(ada, 'Seed').fill('1');
  await field(ada, 'Seed').press('Enter');
  await visit(bo, await ada.getByTestId('room-link').textContent());
  await field(bo, 'Your name').fill('Bo');
  await press(button(bo, 'Join'));
  await press(button(bo, 'Ready'));
  await expect(button(bo, 'Not ready')).toBeVisible();
  await button(ada, 'Set out').click();
  for (const [seat, page] of [ada, bo].entries()) {
    await phaseIs(page, 'prep');
    await getReady(host, page, seat);
  }
  host.runUntil(({ results }) => results);
  await expect(gains(bo)).toContainText(/Run 1.*Step 5 is open.*Beacon Held/);
  await expect(gains(ada)).toContainText('Run 2');

  await press(button(bo, 'Record'));
  const parade = button(await turnTo(bo, 'Livery'), 'Parade');
  await press(parade);
  await expect(parade).toHaveAttribute('aria-pressed', 'true');
  await expectFitsPhone(bo);
  const saving = bo.waitForEvent('download');
  await press(button(bo, 'Export'));
  const bosFile = info.outputPath('bo.json');
  await (await saving).saveAs(bosFile);

  await button(ada, 'Record').click();
  const merge = (file) => record(ada).locator('input[type=file]').setInputFiles(file);
  await merge(bosFile);
  await expect(record(ada).getByRole('status')).toContainText('in your record already');
  await merge(join(host.dataDir, lost));
  await expect(record(ada).getByRole('alert')).toContainText('another kind of file');
  await merge('test/electron/host/fixtures/record-1/record.json');
  await expect(record(ada).getByRole('status')).toHaveText('That file adds 2 runs and 1 medal.');
  await record(ada).getByRole('button', { name: 'Merge', exact: true }).click();
  await expect(record(ada).getByRole('status')).toHaveText('Merged.');
  await expect(runsIn(ada)).toHaveText('4');
});
