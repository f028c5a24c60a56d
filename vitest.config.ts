import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    exclude: ['test/e2e/**'],
    testTimeout: 120_000,
    // Vitest keeps a core for itself, which on two cores is half the machine.
    maxWorkers: Math.max(2, availableParallelism() - 1),
  },
});
