import { messageOf, refuse } from '../engine/check.ts';
import { parseNumber } from '../engine/table.ts';
import { defaultView } from '../engine/tuning/view-settings.ts';
import { writeConfig } from '../link/config-file.ts';
import { fit as fitRecording } from '../match/fit.ts';
import { type Fit, UnsureAxis } from '../match/types.ts';
import { figure, readTileSize } from '../wording/units.ts';
import { readInput } from './files.ts';
import type { Flags } from './options.ts';
import { print, report } from './terminal.ts';

function summaryOf({ findings, params, tileSize, error, used, path }: Fit): string[] {
  const units = { tileSize, tickRate: params.tickRate };
  return [
    `The tuning follows ${used} of ${path.length} rows, within ${error.toFixed(2)} px on average.`,
    ...findings.map(({ label, status, value, unit, advice }) => {
      const said = value === undefined ? 'not shown' : `${figure(value, unit, units)}, ${status}`;
      return `${label}: ${said}.${advice ? ` ${advice}` : ''}`;
    }),
  ];
}

/** Returns the exit code. */
export async function fit([file]: string[], values: Flags): Promise<number> {
  const way = values.y?.toLowerCase();
  if (way !== undefined && way !== 'up' && way !== 'down') refuse('--y', 'up or down', values.y);
  const fps = values.fps === undefined ? undefined : parseNumber(values.fps);
  if (Number.isNaN(fps)) refuse('--fps', 'a number', values.fps);
  const tileSize = values.tileSize === undefined ? undefined : readTileSize(values.tileSize);
  const content = readInput(file);
  const found = await fitRecording(content, { tileSize, fps, yUp: way && way === 'up' }).catch((cause: unknown) => {
    const how = cause instanceof UnsureAxis ? ', with --y up or --y down' : '';
    throw new Error(`${file}: ${messageOf(cause)}${how}`, { cause });
  });
  const { preset, params } = found;
  // Standard output is a config file alone, so that it can be saved and given to --config.
  const text = values.json ? JSON.stringify(found) : writeConfig({ title: '', preset, params, view: defaultView });
  print(...text.trimEnd().split('\n'));
  if (!values.json) report(...summaryOf(found));
  return 0;
}
