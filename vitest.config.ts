import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Long files go first, so that the run does not end on one core. Vitest's own guess is by their size. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const longest = [/tests\/(native|package)\/|determinism|model/, /tests\/ports\//, /tests\/browser\//, /./];
    const rankOf = ({ moduleId }: TestSpecification): number => longest.findIndex((kind) => kind.test(moduleId));
    return (await super.sort(files)).sort((one, other) => rankOf(one) - rankOf(other));
  }
}

/** Each takes over ten seconds, so `npm run quick` leaves them out. */
const slowApiTests = 'tests/api/{determinism,session-model,timing,solver,cli,export-update,writing}.test.ts';

const inEachProject = {
  // These end a test that hangs. They are far from what any takes, even on a busy machine.
  testTimeout: 300_000,
  hookTimeout: 900_000,
  expect: { poll: { timeout: 30_000, interval: 25 } },
  // A test that builds blocks its worker, which would hold back its word of what it is doing until it has done it.
  disableConsoleIntercept: true,
};

const quick = [{ name: 'node', include: ['tests/api/*.test.ts'], exclude: [slowApiTests] }];
const whole = [
  { name: 'node', include: ['tests/**/*.test.ts'], exclude: ['tests/{samples,browser}/**'] },
  // Each file has its own browser, and each test its own context. Sharing a worker spares loading Playwright for each.
  { name: 'pages', include: ['tests/browser/**/*.test.ts'], isolate: false },
];

export default defineConfig(({ mode }) => ({
  test: {
    ...inEachProject,
    projects: (mode === 'quick' ? quick : whole).map((project) => ({ test: { ...inEachProject, ...project } })),
    globalSetup: ['tests/support/install.ts', 'tests/support/shared.ts'],
    // A page spends part of its time waiting for frames, which one more worker than there are cores makes use of.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    sequence: { sequencer: LongestFirst },
    reporters: ['default', 'json', './tests/support/skip-reporter.ts'],
    outputFile: 'build/reports/web.json',
  },
}));
