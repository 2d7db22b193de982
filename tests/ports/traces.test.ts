import { expect, test } from 'vitest';
import { fieldsOf } from '../../web/engines/fields.ts';
import gym from '../../web/engines/trace-level.txt?raw';
import { isDriven, recordTrace } from '../../web/engines/traces.ts';
import { coyote } from '../support/coyote.ts';
import { recordAll, recorder } from './traces.ts';

const traces = recordAll().filter(({ name }) => !isDriven(name));
const driven = recordAll().filter(({ name }) => isDriven(name));

test('there is a trace for every preset and 200 random tunings', () => {
  const names = traces.map(({ name }) => name);
  expect(names.slice(0, -200)).toEqual(Object.keys(coyote.presets));
  expect(new Set(traces.map(({ config }) => JSON.stringify(config.params))).size).toBe(names.length);
});

test('the ports have every parameter but those of the stepped mover', () => {
  const had = fieldsOf(recorder).map(({ row }) => row.key);
  const lacked = coyote.parameters.map(({ key }) => key).filter((key) => !had.includes(key));
  expect(lacked.sort()).toEqual(['detectorCount', 'edition', 'freeColliderIterations', 'mover']);
});

test.each(fieldsOf(recorder).map(({ row }) => row))('a change to $key changes a trace', (row) => {
  const { key, type, sliderMin, sliderMax } = row;
  const other = (value) =>
    type === 'boolean' ? !value : key.startsWith('extents') ? value * 0.9 : value === sliderMin ? sliderMax : sliderMin;
  // The random tunings come last, and have more turned on.
  const changed = traces.findLast(
    ({ config: { params }, csv }, index) =>
      recordTrace(recorder, { ...params, [key]: other(params[key]) }, index + 1) !== csv,
  );
  expect(changed).toBeDefined();
});

test('the traces have every event of the motor, and every mode', () => {
  const [mode, events] = ['mode', 'events'].map((name) => traces[0].csv.split('\n', 1)[0].split(',').indexOf(name));
  const modes = new Set<string>();
  let seen = 0;
  for (const { csv } of traces) {
    for (const cells of csv
      .trim()
      .split('\n')
      .slice(1)
      .map((row) => row.split(','))) {
      modes.add(cells[mode]);
      seen |= Number(cells[events]);
    }
  }
  expect([...modes].sort()).toEqual(['', '0', '1', '2', '3', '4', '5']);
  const unseen = Object.keys(coyote.events).filter((name) => !(seen & coyote.events[name]));
  expect(unseen.sort()).toEqual([
    'articleNudge',
    'collected',
    'crumbled',
    'finished',
    'refilled',
    'respawned',
    'stomped',
  ]);
});

test('the traces have every zone, thing and pose many times, and ledges of every sort', () => {
  const head = traces[0].csv.split('\n', 1)[0].split(',');
  const counts = new Map<string, number>();
  const count = (name: string) => counts.set(name, (counts.get(name) ?? 0) + 1);
  const at = Object.fromEntries(head.map((name, index) => [name, index]));
  for (const { csv } of traces) {
    for (const row of csv.trim().split('\n').slice(1)) {
      const cells = row.split(',');
      count(`pose ${cells[at.pose]}`);
      for (const name of ['stomp', 'refill', 'waterDepth']) if (cells[at[name]]) count(name);
      const zones = cells[at.zones].split(';').filter(Boolean);
      for (const zone of zones) count(`zone ${zone}`);
      if (zones.length > 1) count('overlap');
      if (cells[at.mode] !== '4') continue;
      if (Number(cells[at.ledgeVx])) count('moving ledge');
      if (Number(cells[at.events]) & coyote.events.hoppedOver) count('climbed up');
    }
  }
  const zones = [...counts.keys()].filter((name) => name.startsWith('zone '));
  expect(zones).toHaveLength(coyote.readLevel(gym).zones.length);
  const poses = [10, 11, 12, 13].map((pose) => `pose ${pose}`);
  const wanted = [...zones, ...poses, 'stomp', 'refill', 'waterDepth', 'overlap', 'moving ledge', 'climbed up'];
  expect(wanted.filter((name) => (counts.get(name) ?? 0) < 20)).toEqual([]);
});

test('an own move drives only in traces of its own, where it cuts in on everything and meets everything', () => {
  const head = traces[0].csv.split('\n', 1)[0].split(',');
  const ticksOf = ({ csv }) =>
    csv
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => Object.fromEntries(line.split(',').map((cell, at) => [head[at], cell])))
      .filter(({ ahead }) => ahead === '0');
  expect(traces.filter(({ csv }) => /[^,]\n/.test(csv.slice(csv.indexOf('\n'))))).toEqual([]);
  const seen = new Set<string>();
  for (const ticks of driven.map(ticksOf)) {
    for (const [at, row] of ticks.entries()) {
      const before = ticks[at - 1];
      if (before?.driveVx && !row.driveVx && Number(row.events) & coyote.events.buffered) seen.add('buffered');
      if (!row.driveVx) continue;
      seen.add(`mode ${before?.mode}`);
      for (const name of head) if (Number(row[name])) seen.add(name);
      for (const name of ['landed', 'sprung', 'died']) if (Number(row.events) & coyote.events[name]) seen.add(name);
    }
  }
  const wanted = [
    ...[1, 2, 3, 4, 5].map((mode) => `mode ${mode}`),
    ...['driveFalls', 'lowered', 'stomp', 'waterDepth', 'groundVx', 'groundSlope', 'blockedLeft', 'blockedAbove'],
    ...['landed', 'sprung', 'died', 'buffered'],
  ];
  expect(wanted.filter((name) => !seen.has(name))).toEqual([]);
});
