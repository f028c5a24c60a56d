/** A frame with 150 units, in a live battle that reaches the page as any other does. */
import { toTicks } from '../../sim/measures.ts';
import { settled } from '../e2e/board.ts';
import { crowdOf, todaysGame } from './battles.ts';
import { withGame } from './page.ts';
import { report } from './report.ts';

const TRIANGLES = { low: 60_000, high: 200_000 };
const WARM_UP_SECONDS = 10;
const MEASURED_SECONDS = 15;
/** The host sends ten frames a second, and not even each of those may render. */
const COMMITS_A_SECOND = 10;
/** Under this, the socket, React and sound, which cost the same each second, are shared among too few frames. */
const QUIET_FRAME_RATE = 50;

async function readingAt(page, session, second) {
  await page.waitForFunction((tick) => window.lastFrame?.tick >= tick, toTicks(second), { polling: 250 });
  const { metrics } = await session.send('Performance.getMetrics');
  const counts = await page.evaluate(() => ({
    frames: window.tally.frames.splice(0),
    commits: window.tally.commits,
    units: window.lastFrame.units.length,
    seconds: performance.now() / 1000,
  }));
  return { ...counts, script: metrics.find(({ name }) => name === 'ScriptDuration').value };
}

export async function benchFrames() {
  for (const [quality, triangles] of Object.entries(TRIANGLES)) {
    await withGame({ quality, run: crowdOf(todaysGame) }, async (page, session) => {
      await session.send('Performance.enable', { timeDomain: 'threadTicks' });
      await settled(page);
      await page.evaluate(() => void setInterval(() => (window.lastFrame = window.board.frame()), 1000));
      await page.keyboard.press('Space');
      const from = await readingAt(page, session, WARM_UP_SECONDS);
      const { frames, ...to } = await readingAt(page, session, WARM_UP_SECONDS + MEASURED_SECONDS);
      const seconds = to.seconds - from.seconds;
      const most = (figure) => Math.max(...frames.map((frame) => frame[figure]));

      report(`${quality}, ${to.units} units, frames a second with no drawing`, frames.length / seconds);
      report(`${quality}, most draw calls`, most('calls'), '', 120);
      report(`${quality}, most triangles`, most('triangles'), '', triangles);
      report(`${quality}, JavaScript a frame`, ((to.script - from.script) * 1000) / frames.length, 'ms', 4);
      if (frames.length / seconds < QUIET_FRAME_RATE)
        console.log('  The machine is busy, so that is too high.');
      report(
        `${quality}, React commits a second`,
        (to.commits - from.commits) / seconds,
        '',
        COMMITS_A_SECOND,
      );
    });
  }
}
