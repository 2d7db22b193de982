import { defineConfig } from 'vitest/config';

const common = {
  testTimeout: 120_000,
  hookTimeout: 900_000,
  expect: { poll: { timeout: 15_000, interval: 25 } },
  // A test that builds blocks its worker, which would hold back its word of what it is doing until it has done it.
  disableConsoleIntercept: true,
};

export default defineConfig({
  test: {
    globalSetup: ['tests/support/install.ts', 'tests/support/shared.ts'],
    projects: [
      {
        test: {
          ...common,
          name: 'code',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**', 'tests/samples/**'],
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
      {
        test: {
          ...common,
          name: 'pages',
          include: ['tests/browser/**/*.test.ts'],
          // Browsers that share few cores drop frames, and tests of play would see it.
          fileParallelism: false,
          sequence: { groupOrder: 2 },
        },
      },
    ],
    reporters: ['default', 'json', './tests/support/skip-reporter.ts'],
    outputFile: 'build/reports/web.json',
  },
});
