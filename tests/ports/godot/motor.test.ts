import { join } from 'node:path';
import { expect, test } from 'vitest';
import { coyote, scratch } from '../../support/coyote.ts';
import { programs } from '../../support/install.ts';
import { needs } from '../../support/skip.ts';
import { compare, recordAll } from '../traces.ts';
import { Project } from './project.ts';

const { folder } = scratch();

/** Godot reads a long decimal a few bits off, so each goes to it as # and its bytes. */
const withExactNumbers = (csv: string) =>
  csv.replace(
    /-?\d+\.\d{6,}(e-?\d+)?/g,
    (number) => `#${Buffer.from(Float64Array.of(+number).buffer).toString('hex')}`,
  );

test("the GDScript motor gives the core's speeds, mode and events on every tick", { timeout: 600_000 }, async () => {
  const project = new Project(needs(programs.godot), folder);
  project.write((await coyote.exportProject('godot')).files);
  project.addScripts('traces.gd', 'replay.gd');
  await project.import();

  const traces = recordAll();
  const [{ config, csv }] = traces;
  const altered = { name: 'altered', csv, config: { ...config, params: { ...config.params, jumpBuffer: 0 } } };
  for (const { name, config, csv } of [...traces, altered]) {
    const tuning = await coyote.exportTuning('godot', { ...config, tileSize: 1 });
    project.write({ [`traces/${name}.csv`]: withExactNumbers(csv), [`traces/${name}.tres`]: tuning });
  }
  await project.run('-s', 'tests/traces.gd');

  const results = traces.map((trace) => compare(join(folder, 'traces'), trace));
  expect(results.map(({ fault }) => fault).filter(Boolean)).toEqual([]);
  // The figure in docs/godot.md.
  expect(Math.max(...results.map(({ error }) => error))).toBeLessThan(3e-14);
  expect(compare(join(folder, 'traces'), altered).fault).toMatch(/^altered, tick \d+/);
});
