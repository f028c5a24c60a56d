/** For each process that `npm test` starts. They change how much CPU time it takes, and nothing that it does. */
export const V8_FLAGS = [
  // Battles make much short-lived garbage, which a larger nursery collects less often.
  '--min-semi-space-size=32',
  '--max-semi-space-size=64',
  // Loading the game alone would set off several full collections.
  '--initial-old-space-size=256',
  // V8's helper threads count on idle cores, and the tests leave none. Unchecked, they take a third of the CPU time,
  // mostly to optimise code that the next test gives other shapes.
  '--single-threaded-gc',
  '--max-inlined-bytecode-size-cumulative=400',
  // Later versions of Node refuse this flag.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=600000'] : []),
];
