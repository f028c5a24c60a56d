/** One line, as `last-plateau bench` prints its own. */
export function report(name, value, unit = '', budget?) {
  const figure = `${name}: ${rounded(value)} ${unit}`.trimEnd();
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
