import { defineConfig } from 'vitest/config';
import { SkipReporter } from './scripts/skip-reporter.js';

// Time-outs only stop a hung test.
export default defineConfig({
  test: {
    reporters: ['default', new SkipReporter()],
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.js'],
          exclude: ['test/e2e/**'],
          globalSetup: 'test/support/build-bundles.js',
          // The default leaves a core idle, which is half of a small machine.
          maxWorkers: '100%',
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.js'],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 240_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 60_000, interval: 100 } },
        },
      },
    ],
  },
});
