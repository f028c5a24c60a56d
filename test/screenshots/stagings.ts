/** Runs that a bot has played up to what is worth a picture. */
import { takeOverAt } from '../../electron/cli/takeOver.ts';
import { advance } from '../../sim/expedition/advance.ts';
import { applyCommand } from '../../sim/expedition/apply.ts';
import { drawBriefing } from '../../sim/expedition/briefing.ts';
import { roundsOf } from '../../sim/expedition/calendar.ts';
import { toTicks } from '../../sim/measures.ts';

export { startStagedHost } from '../e2e/support/stagedHost.ts';

export const LAST_ROUND = roundsOf('full');

/** The prep of a round, on the first seed that suits and on which the bot gets so far. */
export function prepOf(round, suits = (_briefing) => true) {
  for (let seed = 1; seed <= 200; seed++) {
    if (!suits(drawBriefing(String(seed)).briefing)) continue;
    try {
      return takeOverAt(round, String(seed), 'easy');
    } catch (error) {
      if (!error.message.startsWith('The bot lost')) throw error;
    }
  }
  throw new Error(`No seed up to 200 suits and reaches round ${round}`);
}

/** Any boss, the hidden one too, as the last round's. */
export function facing(boss) {
  const run = prepOf(LAST_ROUND);
  run.briefing.boss = boss;
  run.wave.boss = boss;
  return run;
}

function fightWhile(run, goesOn) {
  applyCommand(run, 0, { type: 'ready', ready: true });
  while (run.battle && goesOn(run.battle)) advance(run);
}

/** Paused shortly before the third of a second in which the most happens. `tick` is when that ends. */
export function liveliest(run) {
  const counts = [];
  fightWhile(structuredClone(run), ({ over, fields: [{ events }] }) => {
    counts.push(events.filter(({ type }) => ['shot', 'flourish', 'blast', 'burst'].includes(type)).length);
    return !over;
  });
  const sums = counts.map((_, end) =>
    counts.slice(end - toTicks(1 / 3), end + 1).reduce((sum, count) => sum + count, 0),
  );
  const tick = sums.indexOf(Math.max(...sums));
  fightWhile(run, (battle) => battle.tick < tick - toTicks(0.8));
  run.fight.paused = true;
  return { run, tick };
}
