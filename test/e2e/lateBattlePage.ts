/** The page's side of `startLateBattleHost`. It needs `fitShutter`, whose clock makes each picture the same every time. */
import { button } from './playing.ts';
import { settled } from './board.ts';

const FRAME_MS = 100;
const MOST_FRAMES = 30;

export async function sitAtLateBattles(page) {
  await button(page, /^Quick start/).click();
  await page.waitForFunction(() => window.board?.frame());
  await page.mouse.move(0, 0);
  await settled(page);
  await page.evaluate(() => {
    window.shutter.slowTo(0);
    window.board.onFrame(({ tick }) => (window.heardTick = tick));
  });
}

export async function playToLiveliest(page, host, setting) {
  const until = (isThere, value) => page.waitForFunction(isThere, value, { polling: 20 });
  await page.evaluate(() => (window.heardTick = null));
  const { battle, from, to } = host.show(setting);
  await until(
    ([id, tick]) => window.board.view().battle.id === id && window.heardTick === tick,
    [battle, from],
  );
  await page.evaluate(() => window.shutter.rest());
  // The battle's opening banner runs on real time, which has not been hurried with the rest.
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect.getTiming().iterations === 1) animation.finish();
  });
  host.playLeadIn();
  await until((tick) => window.heardTick === tick, to);
  const reached = await page.evaluate(
    ([tick, milliseconds, most]) => {
      for (let frame = 0; frame < most && window.board.frame().tick < tick; frame++)
        window.shutter.step(1, milliseconds);
      return window.board.frame().tick;
    },
    [to, FRAME_MS, MOST_FRAMES],
  );
  if (reached !== to) throw new Error(`The picture of "${setting.name}" stopped at tick ${reached} of ${to}`);
}
