import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { nativeSim } from './build/nativeSim.ts';

const files = readdirSync(new URL('test', import.meta.url), { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.test\.tsx?$/.test(file))
  .map((file) => `test/${file.replaceAll('\\', '/')}`);

function having(pattern: RegExp) {
  return files.filter((file) => pattern.test(readFileSync(new URL(file, import.meta.url), 'utf8')));
}

// Loading the game takes longer than most files' tests, so a file gets a process to itself only if it needs one.
const isolated = having(/\bvi\.(mock|doMock|resetModules|stubGlobal)\b/);
const mockingSim = having(/\bvi\.(mock|doMock)\('[./]+(sim|content)\//);

const V8_FLAGS = [
  // Battles make much short-lived garbage, which a larger nursery collects less often.
  '--min-semi-space-size=32',
  '--max-semi-space-size=64',
  // V8's helper threads count on idle cores, and the tests leave none. Unchecked, they take a third of the CPU time,
  // mostly to optimise code that the next test gives other shapes.
  '--single-threaded-gc',
  '--max-inlined-bytecode-size-cumulative=400',
  // Later versions of Node refuse this flag.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=600000'] : []),
];

export default defineConfig({
  test: {
    setupFiles: 'test/support/showRuleset.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
    // Vitest keeps a core for itself, which on two cores is half the machine.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    execArgv: V8_FLAGS,
    projects: [
      { extends: true, test: { name: 'mocked', include: mockingSim } },
      {
        extends: true,
        plugins: [nativeSim()],
        test: { name: 'isolated', include: isolated, exclude: mockingSim },
      },
      {
        extends: true,
        plugins: [nativeSim()],
        test: { name: 'shared', include: files, exclude: isolated, isolate: false },
      },
    ],
  },
});
