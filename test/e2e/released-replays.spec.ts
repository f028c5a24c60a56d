import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from '../../build/bundle.js';
import { expected, RELEASE } from '../release/fixture.ts';
import { writeBegunRecord } from './begunRecord.ts';
import { expect, loadStaging, test, visit } from './support/fixtures.ts';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** As the game lists them: a file's name ends in its date. */
const NEWEST_FIRST = Object.values(expected.replays).toSorted(
  (a, b) => b.file.match(/\d+/)[0] - a.file.match(/\d+/)[0],
);

/** Builds the page with another built-in pack, and gives its folder. */
async function buildPageWith(pack, folder) {
  const load = (id) =>
    id.endsWith('/content/builtIn.ts') ? `export const builtInPack = ${JSON.stringify(pack)};` : null;
  await bundle('renderer', folder, { rolldownOptions: { plugins: [{ name: 'other-pack', load }] } });
  return join(folder, 'renderer');
}

test('every released replay plays whole in a page whose built-in pack has changed', async ({
  page,
  stage,
}, info) => {
  const { changedRuleset } = await loadStaging();
  const staticDir = await buildPageWith(changedRuleset.source.files, info.outputPath());
  const host = await stage((staging) => staging.startStagedHost({ ruleset: changedRuleset, staticDir }));
  cpSync(join(RELEASE, 'data/replays'), join(host.dataDir, 'replays'), { recursive: true });
  writeBegunRecord(host.dataDir);
  await visit(page, host.ownerUrl);
  await button(page, 'Replays').click();
  await expect(button(page, 'Watch')).toHaveCount(NEWEST_FIRST.length);

  // The viewer shows nothing until the worker has played the whole replay to its recorded results.
  for (const [row, { file, battles }] of NEWEST_FIRST.entries())
    await test.step(file, async () => {
      await button(page, 'Watch').nth(row).click();
      const picker = page.getByLabel('Battle', { exact: true });
      await expect(picker.getByRole('option')).toHaveCount(battles.length);
      await expect(button(page, 'Director')).toHaveAttribute('aria-pressed', 'true');
      await picker.selectOption({ index: battles.length - 1 });
      const [, ticks] = battles.at(-1).match(/(\d+) ticks/);
      await page.getByRole('slider', { name: 'Time' }).press('End');
      await page.waitForFunction((last) => window.board.frame()?.tick === last, Number(ticks));
      await button(page, /^Leave/).click();
    });

  await test.step('a saved file carries the ruleset that it was played by', async () => {
    const saving = page.waitForEvent('download');
    await button(page, 'Save replay').first().click();
    const { ruleset, packedRuleset } = JSON.parse(readFileSync(await (await saving).path(), 'utf8')).data;
    expect(packedRuleset.id).toBe(ruleset);
    expect(ruleset).not.toBe(changedRuleset.id);
  });

  await test.step("a renamed unit has its old name in the replay, and the game's own afterwards", async () => {
    await button(page, 'Results').first().click();
    await expect(page.getByRole('dialog').getByText('Tallow', { exact: true })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(button(page, 'Watch').first()).toBeVisible();
    await page.keyboard.press('Escape');
    await button(page, /^Codex/).click();
    await expect(page.getByRole('dialog').getByText('Taper', { exact: true }).first()).toBeVisible();
  });
});
