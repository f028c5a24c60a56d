/** Ten matches in a row in one page. Each is lost with an empty board, after a look at every wave. */
import { startBattle, viewOf } from '../e2e/board.ts';
import { button, phaseIs, pickFirstCard, pickFirstSite, skipBattle } from '../e2e/playing.ts';
import { withGame } from './page.ts';
import { report } from './report.ts';

const MATCHES = 10;
/** The browser's own caches and timelines go on filling, so the heap never stands quite still. */
const HEAP_SLACK = 1.03;

async function playMatch(page) {
  await button(page, /^New expedition/).click();
  await page.getByRole('radio', { name: 'Hard' }).click();
  await page.getByRole('textbox', { name: 'Seed' }).fill('leaks');
  await button(page, 'Set out').click();
  await button(page, /^Choose a doctrine/).click();
  await phaseIs(page, 'doctrine');
  for (let view = await viewOf(page); view.phase !== 'results'; view = await viewOf(page)) {
    if (view.draft) await pickFirstCard(page);
    else if (view.route) await pickFirstSite(page);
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

/** In MB. The engine goes on optimising whatever grows hot, so its compiled code is told apart from all the rest. */
async function heapOf(session) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', keep);

  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const heap = { data: 0, code: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    heap[types[type][nodes[node + type]] === 'code' ? 'code' : 'data'] += nodes[node + size] / 1e6;
  }
  return heap;
}

/**
 * Runs in the page. The title's land is built a little at a time, and takes its buffers only once it is drawn.
 * On low, the scene stops drawing when that is over.
 */
async function untilSceneRests() {
  for (let stillFrames = 0; stillFrames < 60;) {
    const { calls } = window.tally;
    await new Promise(requestAnimationFrame);
    stillFrames = window.tally.calls === calls ? stillFrames + 1 : 0;
  }
}

async function holdings(page, session) {
  await page.evaluate(untilSceneRests);
  const { buffers, textures } = await page.evaluate(() => ({
    ...window.tally,
    frames: window.tally.frames.splice(0),
  }));
  return { ...(await heapOf(session)), buffers, textures };
}

export function benchLeaks() {
  return withGame({ quality: 'low' }, async (page, session) => {
    await playMatch(page);
    const first = await holdings(page, session);
    for (let match = 1; match < MATCHES; match++) await playMatch(page);
    const last = await holdings(page, session);
    report('Compiled code after one match', first.code, 'MB');
    report(`Compiled code after ${MATCHES}`, last.code, 'MB');
    report('All else on the heap after one match', first.data, 'MB');
    report(`All else on the heap after ${MATCHES}`, last.data, 'MB', first.data * HEAP_SLACK);
    report(`WebGL buffers after ${MATCHES}`, last.buffers, '', first.buffers);
    report(`WebGL textures after ${MATCHES}`, last.textures, '', first.textures);
  });
}
