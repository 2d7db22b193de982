// npm run bench -- [weight] [speed] [lively] [godot] [page] [solver] [readers] [fit] [clip] [presets] [live]
import { cpus } from 'node:os';
import { clip } from './clip.ts';
import { fit, presets } from './fit.ts';
import { godot } from './godot.ts';
import { live } from './live.ts';
import { lively } from './lively.ts';
import { page } from './page.ts';
import { readers } from './readers.ts';
import { solver } from './solver.ts';
import { speed } from './speed.ts';
import { weight } from './weight.ts';

const wanted = process.argv.slice(2);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const [name, section] of Object.entries({
  weight,
  speed,
  lively,
  godot,
  page,
  solver,
  readers,
  fit,
  clip,
  presets,
  live,
})) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await section();
}
