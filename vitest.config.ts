import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { nativeSim } from './build/nativeSim.ts';

const files = readdirSync(new URL('test', import.meta.url), { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.test\.tsx?$/.test(file))
  .map((file) => `test/${file.replaceAll('\\', '/')}`);

/** Loading the game takes longer than most files' tests, so a file gets a process to itself only if it needs one. */
const swapsModules = (file: string) =>
  /\bvi\.(mock|doMock|resetModules|stubGlobal)\b/.test(readFileSync(new URL(file, import.meta.url), 'utf8'));

export default defineConfig({
  test: {
    testTimeout: 120_000,
    // Vitest keeps a core for itself, which on two cores is half the machine.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      { extends: true, test: { name: 'isolated', include: files.filter(swapsModules) } },
      {
        extends: true,
        plugins: [nativeSim()],
        test: { name: 'shared', include: files.filter((file) => !swapsModules(file)), isolate: false },
      },
    ],
  },
});
