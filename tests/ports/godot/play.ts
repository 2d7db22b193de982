// Plays exported projects in Godot, through their input actions.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FrameInput, Point } from '../../../web/engine/types.ts';
import { coyote } from '../../support/coyote.ts';
import type { Play } from '../moves.ts';
import type { Project } from './project.ts';

type Script = Omit<Play, 'states'>;

/** In tiles with y up, as the core has it. */
export interface Seen {
  x: number;
  y: number;
  height: number;
  events: number;
  /** The top left corner of each. */
  platforms: Point[];
}

/** As bits, in the order of the actions in player.gd. */
function keysOf(inputs: FrameInput[]) {
  let jump = false;
  return inputs.map(({ x, y, jumpDown, jumpUp, dashDown, run, grab }) => {
    jump = (jump || jumpDown) && !jumpUp;
    return [x < 0, x > 0, y > 0, y < 0, jump, dashDown, run, grab].reduce((bits, is, bit) => bits | (+is << bit), 0);
  });
}

/** One project is opened, which is the first play's. The others bring their own main scene and tuning to it. */
export async function playInGodot(project: Project, plays: Script[], tileSize = 16): Promise<Seen[][]> {
  for (const [index, { level, preset, params, start }] of plays.entries()) {
    const { files } = await coyote.exportProject('godot', { level, preset, params, start, tileSize });
    const own = {
      [`plays/${index}.tscn`]: files['main.tscn'],
      [`plays/${index}.tres`]: files['tuning.tres'],
    };
    project.write(index === 0 ? files : own);
  }
  project.addScripts('player.gd');
  project.write({ 'plays/.gdignore': '' });
  await project.import();
  const list = plays.map(({ inputs }, index) => ({ path: `res://plays/${index}`, keys: keysOf(inputs) }));
  project.write({
    'plays.json': JSON.stringify(list),
    'override.cfg': '[autoload]\nDriver="*res://tests/player.gd"\n',
  });
  await project.run('--fixed-fps', '60');
  return plays.map(({ level }, index) => {
    const { rows, platforms } = coyote.readLevel(level);
    const numbers = new Float64Array(new Uint8Array(readFileSync(join(project.folder, `plays/${index}.out`))).buffer);
    const pointAt = (at: number) => ({ x: numbers[at] / tileSize, y: rows.length - numbers[at + 1] / tileSize });
    const stride = 4 + 2 * platforms.length;
    return Array.from({ length: numbers.length / stride }, (_, tick) => ({
      ...pointAt(stride * tick),
      height: numbers[stride * tick + 2] / tileSize,
      events: numbers[stride * tick + 3],
      platforms: platforms.map((_, each) => pointAt(stride * tick + 4 + 2 * each)),
    }));
  });
}

/** The furthest that the character was from the core's, in tiles, and on which tick. */
export function errorOf({ states }: Play, seen: Seen[]) {
  const errors = states.map(({ x, y }, tick) => Math.hypot(x - seen[tick].x, y - seen[tick].y));
  const error = Math.max(...errors);
  return { error, tick: errors.indexOf(error) };
}
