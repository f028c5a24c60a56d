import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/lan/*.lan.ts'],
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
