import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTuning } from '../../../web/engines/unity/tuning.ts';
import { compare, recordAll, recorder } from '../traces.ts';
import { drive, folder, report, write } from './stage.ts';

const traces = recordAll();
const replay = async (own: string, some: typeof traces) => {
  for (const { name, config, csv } of some) {
    write(`${own}/${name}.csv`, csv);
    write(`${own}/${name}.asset`, writeTuning(recorder, config, 1));
  }
  await drive('old', 'traces', join(folder, own));
  return some.map((trace) => compare(join(folder, own), trace));
};

test('the motor gives what the core gives on every trace', async () => {
  const results = await replay('traces', traces);
  report(traces.length, 'traces, error', Math.max(...results.map(({ error }) => error)));
  expect(results.map(({ fault }) => fault).filter(Boolean)).toEqual([]);
});

test('it does not with one parameter altered', async () => {
  const [{ config, ...trace }] = traces;
  const params = { ...config.params, jumpHeight: config.params.jumpHeight + 1e-6 };
  const [{ fault }] = await replay('altered', [{ ...trace, config: { ...config, params } }]);
  expect(fault).toMatch(/moveVy is/);
});
