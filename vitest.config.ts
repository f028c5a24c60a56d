import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { nativeSim } from './build/nativeSim.ts';
import { cliBuild } from './test/support/cliBuild.ts';
import { SlowestFirst } from './test/support/slowestFirst.ts';
import { V8_FLAGS } from './test/support/v8Flags.ts';

const files = readdirSync(new URL('test', import.meta.url), { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.test\.tsx?$/.test(file))
  .map((file) => `test/${file.replaceAll('\\', '/')}`);

function having(pattern: RegExp) {
  return files.filter((file) => pattern.test(readFileSync(new URL(file, import.meta.url), 'utf8')));
}

// Loading the game takes longer than most files' tests, so a file gets a process to itself only if it needs one.
const isolated = having(/\bvi\.(mock|doMock|resetModules|stubGlobal)\b|\bArray\.prototype\b/);
const mockingSim = having(/\bvi\.(mock|doMock)\('[./]+(sim|content)\//);

const common = {
  setupFiles: 'test/support/showRuleset.ts',
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 60_000 } },
  execArgv: V8_FLAGS,
};

export default defineConfig({
  test: {
    // A host's tests often wait for a disk or a socket, so it takes three workers to keep two cores busy.
    // The projects do not extend this, or their copy of it would win over `--maxWorkers`.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    sequence: process.argv.includes('--sequence.shuffle.files') ? {} : { sequencer: SlowestFirst },
    projects: [
      { test: { ...common, name: 'mocked', include: mockingSim } },
      {
        plugins: [nativeSim(), cliBuild()],
        test: { ...common, name: 'isolated', include: isolated, exclude: mockingSim },
      },
      {
        plugins: [nativeSim(), cliBuild()],
        test: { ...common, name: 'shared', include: files, exclude: isolated, isolate: false },
      },
    ],
  },
});
