/** Ten matches in a row in one page. Each is lost with an empty board, after a look at every wave. */
import { startBattle, viewOf } from '../e2e/board.ts';
import { button, phaseIs, pickFirstCard, skipBattle } from '../e2e/playing.ts';
import { withGame } from './page.ts';
import { report } from './report.ts';

const MATCHES = 10;
/** Code goes on being compiled and caches fill, so the heap never stands quite still. */
const HEAP_SLACK = 1.1;

async function playMatch(page) {
  await button(page, /^New expedition/).click();
  await page.getByRole('radio', { name: 'Hard' }).click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('leaks');
  await button(page, 'Set out').click();
  await button(page, /^Choose a doctrine/).click();
  await phaseIs(page, 'doctrine');
  for (let view = await viewOf(page); view.phase !== 'results'; view = await viewOf(page)) {
    if (view.draft) await pickFirstCard(page);
    else if (view.battle) await skipBattle(page);
    else {
      if (view.own.earthworks.length > 0) await button(page, /^Later/).click();
      await startBattle(page);
      await page.waitForFunction(() => window.board.frame()?.units.length > 0);
    }
  }
  await button(page, 'Title screen').click();
  await button(page, /^New expedition/).waitFor();
}

async function holdings(page, session) {
  await page.waitForTimeout(2000);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { buffers, textures } = await page.evaluate(() => ({
    ...window.tally,
    frames: window.tally.frames.splice(0),
  }));
  return { heap: usedSize / 1e6, buffers, textures };
}

export function benchLeaks() {
  return withGame({ quality: 'low' }, async (page, session) => {
    await playMatch(page);
    const first = await holdings(page, session);
    for (let match = 1; match < MATCHES; match++) await playMatch(page);
    const last = await holdings(page, session);
    report('Heap after one match', first.heap, 'MB');
    report(`Heap after ${MATCHES}`, last.heap, 'MB', first.heap * HEAP_SLACK);
    report(`WebGL buffers after ${MATCHES}`, last.buffers, '', first.buffers);
    report(`WebGL textures after ${MATCHES}`, last.textures, '', first.textures);
  });
}
