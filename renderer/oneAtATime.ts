/** For what a slow host tempts the player to press again: a call that is made while one is under way joins that one. */
export function oneAtATime<Args extends unknown[], Result>(
  action: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  let underWay: Promise<Result> | null = null;
  return (...args) => (underWay ??= action(...args).finally(() => (underWay = null)));
}
