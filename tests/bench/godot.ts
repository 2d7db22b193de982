// What a character's physics frame costs in Godot, beside that of a plain CharacterBody2D.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadCoyote } from '../../build/package/index.js';
import { godot as program } from '../../native/toolchain/godot.ts';
import { provide } from '../../native/toolchain/programs.ts';
import { Project } from '../ports/godot/project.ts';
import { figure, median, medianRatio } from './report.ts';

const games = [
  ['default', 'flat'],
  ['default', 'meadow'],
  ['default', 'playground'],
  ['celeste', 'summit'],
  ['sonic', 'hills'],
];

export async function godot() {
  const coyote = await loadCoyote();
  for (const [preset, level] of games) {
    const project = new Project(provide(program), mkdtempSync(join(tmpdir(), 'coyote-')));
    try {
      project.write((await coyote.exportProject('godot', { preset, level })).files);
      project.write({ 'frame.gd': readFileSync(new URL('godot_frame.gd', import.meta.url)) });
      await project.import();
      const output = await project.run('--fixed-fps', '60', '-s', 'frame.gd');
      const rounds: number[][] = JSON.parse(/^rounds: (.*)/m.exec(output)[1]);
      const [ours, plain] = [0, 1].map((column) => rounds.map((round) => round[column]));
      const added = (times: number[]) => times.map((time, round) => time - rounds[round][2]);
      figure(`A physics frame with ${preset} in ${level}`, median(ours), 'µs');
      figure("  over one with Godot's template", medianRatio(ours, plain), '×', { atMost: 5 });
      figure('  with an empty frame taken off both', medianRatio(added(ours), added(plain)), '×', { atMost: 5 });
    } finally {
      rmSync(project.folder, { recursive: true });
    }
  }
}
