// Adds up the reports. The arguments are the exit codes of the steps, so one that died without a report still fails.
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} name @returns {Record<string, number>} */
function report(name) {
  const file = `build/reports/${name}.json`;
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

const { tests = 0, failures = 0 } = report('native');
const [numPassedTests, numFailedTests, numPendingTests, numTodoTests] = ['Passed', 'Failed', 'Pending', 'Todo'].map(
  (outcome) => (report('web')[`num${outcome}Tests`] ?? 0) + (report('samples')[`num${outcome}Tests`] ?? 0),
);
const { passed = 0, failed = 0, skipped = 0 } = report('checks');
const failedSteps = process.argv.slice(2).filter((code) => code !== '0').length;

// On Linux every program can be installed, so a skip there means that something went untested unnoticed.
const allSkipped = numPendingTests + numTodoTests + skipped;
const failedSkips = process.platform === 'linux' ? allSkipped : 0;
if (allSkipped > 0) console.log(`${allSkipped} skipped${failedSkips > 0 ? ', which on Linux is a failure' : ''}`);

const allFailed = Math.max(failures + numFailedTests + failed + failedSkips, failedSteps);
console.log(`${tests - failures + numPassedTests + passed} passed, ${allFailed} failed`);
process.exitCode = allFailed > 0 ? 1 : 0;
