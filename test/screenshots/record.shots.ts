import { button } from '../e2e/playing.ts';
import { enter, stagings, test } from './camera.ts';

test('the record', async ({ page, shoot }) => {
  const host = await stagings.startStagedHost();
  stagings.writeRecord(host.dataDir);
  await enter(page, host.ownerUrl);
  await button(page, 'Record').click();
  for (const name of ['Overview', 'Ladder', 'Trials', 'Bosses', 'Feats', 'Hall', 'Livery']) {
    await button(page.getByRole('dialog').getByRole('navigation'), name).click();
    await shoot(`record-${name.toLowerCase()}`);
  }
  await page.close();
  await host.close();
});
