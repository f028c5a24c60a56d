import bosses from '../../content/data/bosses.json' with { type: 'json' };
import { startBattle } from '../e2e/board.ts';
import { tapTwice } from '../e2e/playing.ts';
import { stagings, test } from './camera.ts';
import { startFilm } from './film.ts';

const bossRound = () => stagings.withFallInTheOpen(bosses.map(({ id }) => stagings.facing(id, 'meadow')));
const LEAD_SECONDS = 0.5;

/** Pictures it at each of `times`, in seconds from when it begins. */
function shootMoment(name, times, stage, begin = (_, film) => film.advance(LEAD_SECONDS + 0.1)) {
  test(`moment-${name}`, async ({ page, shoot }) => {
    const film = await startFilm(page, stage());
    await begin(page, film);
    for (const [index, time] of times.entries()) {
      await film.advance(time - (times[index - 1] ?? 0));
      await shoot(`moment-${name}-${index + 1}`, { isStepped: true });
    }
    await film.close();
  });
}

shootMoment('entrance', [0.2, 0.6], () =>
  stagings.beforeGiants('deploy', stagings.prepBeforeWarden(1), LEAD_SECONDS),
);
shootMoment('phase', [0.6], () => stagings.beforeGiants('phase', bossRound(), LEAD_SECONDS));
shootMoment('fall', [0.4, 1, 1.4], () => stagings.beforeGiants('death', bossRound(), LEAD_SECONDS));
shootMoment(
  'last-stand',
  [0.4, 1],
  () => stagings.underBargain(stagings.prepOf(6)),
  async (page) => {
    // The page's clock stands still, and the battle needs a frame to begin.
    const beats = setInterval(() => void page.evaluate(() => window.shutter.step(1, 0)), 200);
    await startBattle(page).finally(() => clearInterval(beats));
  },
);
shootMoment(
  'merge',
  [0.2, 0.6],
  () => stagings.beforeMerge(stagings.prepOf(6)),
  async (page) => {
    await tapTwice(page.locator('[data-offer]').first());
    await page.waitForFunction(() => window.board.view().seats[0].credits < 20);
  },
);
