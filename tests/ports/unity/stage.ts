// The exported package, compiled and played on the stand-in.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { Params } from '../../../web/engine/types.ts';
import { defaultView } from '../../../web/engine/tuning/view-settings.ts';
import { exportProject, forEngines } from '../../../web/engines/export.ts';
import { writeTuning } from '../../../web/engines/unity/tuning.ts';
import { coyote, scratch } from '../../support/coyote.ts';
import { programs } from '../../support/install.ts';
import { needs } from '../../support/skip.ts';
import type { Play } from '../moves.ts';
import { recorder } from '../traces.ts';
import { type Handling, compiler, runMono } from './compile.ts';
import { type Setting, sceneOf } from './scene.ts';

/** With COYOTE_MEASURE set, the figures in docs/unity.md are printed, and random play is longer. */
export const measures = Boolean(process.env.COYOTE_MEASURE);
export const report = (...words: unknown[]) => measures && console.log(...words);

export const { folder, write } = scratch();

const configOf = (preset: string, params: Partial<Params> = {}) =>
  forEngines(recorder, { title: '', preset, params: { ...recorder.preset(preset), ...params }, view: defaultView });

export const { files } = await exportProject(recorder, 'unity', { ...configOf('tight'), level: 'flat' }, 1);
for (const [path, content] of Object.entries(files)) write(join('package', path), content);

let build: ReturnType<typeof compiler> | undefined;
const drivers: Partial<Record<Handling, string>> = {};

export function drive(handling: Handling, ...args: string[]): Promise<string> {
  const mcs = needs(programs.mcs);
  build ??= compiler(mcs, join(folder, 'package'), folder);
  return runMono(mcs, (drivers[handling] ??= build.driver(handling)), args);
}

export type Staging = Partial<Setting> & { handling?: Handling };

const usual: Setting = {
  colliders: 'tiles',
  contactOffset: 0.01,
  skin: 0.01,
  input: 'script',
  setsFixedTimestep: true,
  tileSize: 1,
  origin: 0,
};
let runs = 0;
const assets: Record<string, string> = {};

function assetOf(preset: string, params: Partial<Params>, tileSize: number): string {
  const key = JSON.stringify([preset, params, tileSize]);
  return (assets[key] ??= writeTuning(recorder, configOf(preset, params), tileSize));
}

/** What the component did on each tick of each play, in tiles. It must log no warning. */
export async function perform(plays: Omit<Play, 'states'>[], { handling = 'old', ...changes }: Staging) {
  const setting = { ...usual, ...changes };
  const own = `plays-${++runs}`;
  for (const [index, { level, preset, params, start, inputs }] of plays.entries()) {
    const world = coyote.createWorld({ level, preset, start, params: { ...params, mover: 'swept' } });
    write(`${own}/${index}.scene`, sceneOf(coyote.readLevel(level), world.state, inputs, setting));
    write(`${own}/${index}.asset`, assetOf(preset, params, setting.tileSize));
    world.dispose();
  }
  expect(await drive(handling, 'plays', join(folder, own))).toBe('');
  return plays.map(({ inputs }, index) => {
    const bytes = readFileSync(join(folder, own, `${index}.out`));
    return inputs.map((_, tick) => {
      const [x, y, events, mode, inSolid, queries] = [0, 1, 2, 3, 4, 5].map((at) =>
        bytes.readDoubleLE((tick * 6 + at) * 8),
      );
      const inTiles = (length: number) => (length - setting.origin) / setting.tileSize;
      return { x: inTiles(x), y: inTiles(y), events, isFree: mode === 0, isInSolid: inSolid === 1, queries };
    });
  });
}
