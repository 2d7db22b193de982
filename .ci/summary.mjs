// Adds up the reports. The arguments are the exit codes of the steps, so one that died without a report still fails.
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} name @returns {Record<string, number>} */
function report(name) {
  const file = `build/reports/${name}.json`;
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

const { tests = 0, failures = 0 } = report('native');
const { numPassedTests = 0, numFailedTests = 0 } = report('web');
const { passed = 0, failed = 0 } = report('checks');
const failedSteps = process.argv.slice(2).filter((code) => code !== '0').length;
const allFailed = Math.max(failures + numFailedTests + failed, failedSteps);
console.log(`${tests - failures + numPassedTests + passed} passed, ${allFailed} failed`);
process.exitCode = allFailed > 0 ? 1 : 0;
