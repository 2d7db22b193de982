// Builds the WebAssembly modules, and writes the TypeScript types that come from their tables.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildWasm } from './cmake.ts';
import { task } from './shell.ts';

interface Tables {
  parameters: { key: string; help: string; unit: string; type: string; choices: string[] }[];
  events: string[];
  moves: string[];
}

async function readTables(folder: string): Promise<Tables> {
  const glue = (await import(pathToFileURL(join(folder, 'headless.js')).href)) as {
    default(options: object): Promise<{ tables(): Tables }>;
  };
  const compiled = new WebAssembly.Module(readFileSync(join(folder, 'headless.wasm')));
  const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void => {
    done(new WebAssembly.Instance(compiled, imports));
  };
  return (await glue.default({ instantiateWasm })).tables();
}

function typesOf({ parameters, events, moves }: Tables): string {
  const union = (names: string[]): string => names.map((name) => `'${name}'`).join(' | ');
  const fields = parameters.map(({ key, help, unit, type, choices }) => {
    const valueType = type === 'choice' ? union(choices) : type === 'boolean' ? type : 'number';
    return `  /** ${help}${unit && ` (${unit})`} */\n  ${key}: ${valueType};\n`;
  });
  return `export interface Params {\n${fields.join('')}}\nexport type EventName = ${union(events)};\nexport type MoveName = ${union(moves)};\n`;
}

await task(async () => {
  const folder = buildWasm();
  const file = join(folder, 'tables.ts');
  const types = typesOf(await readTables(folder));
  if (!existsSync(file) || readFileSync(file, 'utf8') !== types) writeFileSync(file, types);
});
