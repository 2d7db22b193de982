// Holds a port's motor to traces that are recorded from the core as the test runs.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { loadRecorder } from '../../web/engine/modules/recorder.ts';
import { isDriven, recordTrace, tracedTunings } from '../../web/engines/traces.ts';

export const recorder = await loadRecorder();
const tolerance = 1e-9;

/** What a port's driver writes for each row of a trace, as little-endian doubles. It may write anything under a blank. */
export const outputs = [
  ...['moveVx', 'moveVy', 'risingLeft', 'risingRight', 'fallingLeft', 'fallingRight'],
  ...['leftUp', 'rightUp', 'leftDown', 'rightDown', 'vx', 'vy', 'mode', 'facing', 'lowered', 'events', 'pose'],
];

/** The same as `export traces` writes. The first test file to ask records them for the others. */
export function recordAll() {
  return [...tracedTunings(recorder)].map(([name, config], index) => {
    const file = join(inject('sharedFolder'), `${name}.csv`);
    if (!existsSync(file)) {
      // Another file may ask meanwhile, and must not find half a trace.
      writeFileSync(`${file}.${process.pid}`, recordTrace(recorder, config.params, index + 1, isDriven(name)));
      renameSync(`${file}.${process.pid}`, file);
    }
    return { name, config, csv: readFileSync(file, 'utf8') };
  });
}

/** Compares `NAME.out` in a folder with its trace. `fault` says where they first differ. */
export function compare(folder: string, { name, csv }: { name: string; csv: string }) {
  const bytes = readFileSync(join(folder, `${name}.out`));
  const [head, ...rows] = csv.trim().split('\n');
  const columns = outputs.map((output) => head.split(',').indexOf(output));
  let error = 0;
  for (const [index, row] of rows.entries()) {
    const cells = row.split(',');
    const place = `${name}, tick ${cells[0]}, ahead ${cells[1]}`;
    if (bytes.length < (index + 1) * outputs.length * 8) return { error, fault: `${place}: the port has no such row` };
    for (const [at, column] of columns.entries()) {
      if (cells[column] === '') continue;
      const got = bytes.readDoubleLE((index * outputs.length + at) * 8);
      error = Math.max(error, Math.abs(got - Number(cells[column])));
      if (!(error <= tolerance)) return { error, fault: `${place}: ${outputs[at]} is ${got}, not ${cells[column]}` };
    }
  }
  return { error, fault: bytes.length > rows.length * outputs.length * 8 ? `${name}: the port has more rows` : '' };
}
