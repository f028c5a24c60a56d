import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeBegunRecord } from './begunRecord.ts';
import { button } from './playing.ts';
import { expect, test, visit } from './support/fixtures.ts';

const REPLAYS = 100;

test('a long list of replays draws its start, and scrolls on to the oldest', async ({ page, host }) => {
  const file = JSON.parse(readFileSync('test/sim/replay/fixtures/version-1.json', 'utf8'));
  mkdirSync(join(host.dataDir, 'replays'));
  for (let run = 1; run <= REPLAYS; run++) {
    const data = { ...file.data, startedAt: run, summary: { ...file.data.summary, seed: `run-${run}-` } };
    writeFileSync(join(host.dataDir, `replays/${run}.replay.json`), JSON.stringify({ ...file, data }));
  }
  writeBegunRecord(host.dataDir);
  await host.play();
  await visit(page, host.ownerUrl);
  await button(page, 'Replays').click();

  const rows = page.getByRole('dialog').getByRole('listitem');
  await expect(rows.first()).toContainText(`run-${REPLAYS}-`);
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(String(REPLAYS));
  expect(await rows.count()).toBeLessThan(REPLAYS);
  await expect
    .poll(async () => {
      await rows.last().getByRole('button').last().focus();
      return rows.count();
    })
    .toBe(REPLAYS);
  await expect(rows.last()).toContainText('run-1-');
});
