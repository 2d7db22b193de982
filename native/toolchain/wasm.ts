// Builds the WebAssembly modules, and writes the TypeScript that comes from the core's tables.
// With --page, the only module is the one that the page needs to play.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildWasm } from './cmake.ts';
import { run, task } from './shell.ts';
import { type Tables, helpOf, listsOf, motorOf, readoutOf, typeScriptOf } from './tables.ts';

await task(() => {
  const folder = buildWasm(process.argv.includes('--page') ? ['playground', 'describe'] : undefined);
  const tables = JSON.parse(run(process.execPath, [join(folder, 'describe.cjs')], { quiet: true })) as Tables;
  for (const [name, source] of Object.entries({
    'tables.ts': typeScriptOf(tables),
    'help.ts': helpOf(tables),
    'lists.ts': listsOf(tables),
    'readout.ts': readoutOf(tables),
    'motor.ts': motorOf(tables),
  })) {
    const file = join(folder, name);
    if (!existsSync(file) || readFileSync(file, 'utf8') !== source) writeFileSync(file, source);
  }
});
