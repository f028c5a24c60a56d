import { yardstickMilliseconds } from '../../electron/cli/timing.ts';

/** One line, as `last-plateau bench` prints its own. A time is also given in yardsticks, of the same moment. */
export function report(name, value, unit = '', budget?) {
  const ratio = unit === 'ms' ? ` (${rounded(value / yardstickMilliseconds())} yardsticks)` : '';
  const figure = `${name}: ${rounded(value)} ${unit}`.trimEnd() + ratio;
  if (budget === undefined) return console.log(figure);
  return console.log(`${figure}, ${value <= budget ? 'within' : 'OVER'} its budget of ${rounded(budget)}`);
}

/** For a figure that should be high. */
export function reportAtLeast(name, value, unit, least) {
  console.log(
    `${name}: ${rounded(value)} ${unit}, ${value >= least ? 'meets' : 'UNDER'} its goal of ${least}`,
  );
}

function rounded(value) {
  return value >= 100 ? Math.round(value) : Number(value.toPrecision(3));
}
