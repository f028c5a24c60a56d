import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, buyMachine, phaseIs, tapAfterReading } from './playing.ts';
import { expect, test, visit } from './support/fixtures.ts';

test.use({ hasTouch: true });

test('a run that the disk refuses is saved as a file on leaving, and opens again', async ({
  page,
  host,
}, testInfo) => {
  const runs = join(host.dataDir, 'runs');
  mkdirSync(runs);
  for (const code of ['BCDF', 'BCDG'])
    writeFileSync(join(runs, `${code}.json`), '{"format":"last-plateau/run","version":99,"data":null}');
  await host.play();
  await visit(page, host.ownerUrl);
  await expect(page.getByRole('alert')).toContainText(
    'A newer version of the game is needed for BCDF.json, BCDG.json',
  );
  await button(page, 'Close').click();
  await button(page, /^Quick start/).click();
  await phaseIs(page, 'prep');

  await expect.poll(() => readdirSync(runs).join()).toMatch(/\.journal(,|$)/);
  const journal = join(
    runs,
    readdirSync(runs).find((file) => file.endsWith('.journal')),
  );
  rmSync(journal);
  mkdirSync(journal);
  await buyMachine(page);
  await expect(page.getByRole('alert')).toContainText(
    'The run cannot be saved (EISDIR: a folder has the same name)',
  );
  await button(page, 'Menu').click();
  await button(page, 'Save and leave').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('up to round 1 (EISDIR: a folder has the same name)');
  const downloading = page.waitForEvent('download');
  await tapAfterReading(button(dialog, 'Save a file'));
  const file = testInfo.outputPath('run.json');
  await (await downloading).saveAs(file);

  rmSync(journal, { recursive: true });
  await expect(dialog.getByRole('status')).toHaveText('The disk has taken everything.');
  await tapAfterReading(button(dialog, 'Carry on'));
  await tapAfterReading(button(page, 'Saved runs'));
  await expect(dialog).toContainText('Needs a newer game');
  await dialog.locator('input[type=file]').setInputFiles(file);
  await expect(button(dialog, 'Continue')).toHaveCount(2);
  await tapAfterReading(button(dialog, 'Continue').first());
  await phaseIs(page, 'prep');
});
