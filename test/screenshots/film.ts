/** Plays a run on a stepped clock, the host's and the page's together, so that every frame is where it should be however slowly it is drawn. */
import { button } from '../e2e/playing.ts';
import { enter, rest, stagings } from './camera.ts';

const TICKS_PER_SECOND = 30;
/** The page is sent a frame at least this often, in ticks, as it would be in play. */
const LONGEST_STEP = 3;
const HOST_PACE = 4;

/** Counts on through the moment for which a battle stays on screen after its end. */
const clockOf = ({ battle, fight }) => (battle ? battle.tick - fight.linger : Infinity);

export async function startFilm(page, run) {
  const host = await stagings.startPacedHost(stagings.modesStartingAt(run));
  await enter(page, host.ownerUrl);
  await button(page, /^New expedition/).click();
  await button(page, 'Set out').click();
  await page.waitForFunction(
    (isBattle) => (isBattle ? window.board?.frame() : window.board?.view()),
    !!run.battle,
  );
  await rest(page);
  await page.evaluate(() => {
    window.shutter.slowTo(0);
    window.heardTick = window.board.frame()?.tick;
    window.board.onFrame(({ tick }) => (window.heardTick = tick));
  });

  async function step(ticks) {
    const state = host.state();
    const goal = clockOf(state) + ticks;
    // At an endless pace a host skips the battle, and sends none of its events.
    host.runUntil(() => clockOf(state) >= goal, HOST_PACE);
    while (clockOf(state) < goal) await new Promise((resume) => setTimeout(resume, 5));
    await page.evaluate(
      async ([tick, count, milliseconds]) => {
        while (window.heardTick < tick) await new Promise((resume) => setTimeout(resume, 5));
        window.shutter.step(count, milliseconds);
      },
      [state.battle?.tick ?? 0, ticks, 1000 / TICKS_PER_SECOND],
    );
  }

  return {
    async advance(seconds) {
      for (let left = Math.round(seconds * TICKS_PER_SECOND); left > 0; left -= LONGEST_STEP)
        await step(Math.min(left, LONGEST_STEP));
    },
    async close() {
      await page.close();
      await host.close();
    },
  };
}
