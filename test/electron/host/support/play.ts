import { createBot } from '../../../../sim/bots/bot.ts';
import { decide } from '../../../../sim/bots/decide.ts';
import { ruleset } from '../../../support/ruleset.ts';

/** Gives the function that says what a bot would do with a view. */
export function adviser(kind, seed, seat) {
  const bot = createBot(kind, seed, seat);
  return (view) => {
    const thought = decide(ruleset, bot, view);
    for (;;) {
      const step = thought.next();
      if (step.done) return step.value;
    }
  };
}
