// Other people's level files are not part of the project, so their tests are not part of `npm test`.
import { defineConfig } from 'vitest/config';
import { say } from '../../native/toolchain/shell.ts';

const folderVariables = {
  layers: 'COYOTE_LEVEL_SAMPLES',
  levels: 'COYOTE_IMPORT_SAMPLES',
  doubts: 'COYOTE_DOUBT_SAMPLES',
  fits: 'COYOTE_RECORDING_SAMPLES',
  matching: 'COYOTE_RECORDING_SAMPLES',
};
const include: string[] = [];
for (const [name, variable] of Object.entries(folderVariables)) {
  if (process.env[variable]) include.push(`tests/samples/${name}.test.ts`);
  else say(`the outside samples of ${name} are absent, and were not tested. Name their folder in ${variable}`);
}

export default defineConfig({
  test: {
    include,
    passWithNoTests: include.length === 0,
    testTimeout: 120_000,
    maxWorkers: '100%',
    reporters: ['default', 'json'],
    outputFile: 'build/reports/samples.json',
  },
});
