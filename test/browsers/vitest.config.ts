import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/browsers/*.lan.ts'],
    testTimeout: 600_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 180_000, interval: 100 } },
  },
});
