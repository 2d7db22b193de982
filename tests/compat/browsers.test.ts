// Holds what browsers run to the oldest ones in package.json: the sources' APIs, and the build's syntax, CSS and modules.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'acorn';
import ts from 'typescript';
import { expect, test } from 'vitest';
import loadWabt from 'wabt';
import { apisIn } from './apis.ts';
import { stylesIn } from './styles.ts';
import { featureAt, isLacking, lackingAmong, oldest } from './support.ts';

/** Features that a browser may lack, and what it then does. */
const optional: Record<string, string> = {
  'api.Navigator.share': 'The link is copied',
  'javascript.builtins.Symbol.dispose': 'A browser without it has no `using` to call it',
  'api.Window.beforeunload_event': 'A live page closes without asking, though its bar names what is not written',
  'css.properties.cursor': 'A touch screen has no pointer to show',
  'css.properties.content-visibility': 'Cards that are out of sight are drawn too',
  'css.properties.overflow-anchor': 'A browser without it has no scroll anchoring to switch off',
  'css.properties.resize': 'A text field keeps its size',
  'css.properties.scrollbar-width': 'The scroll bar has its usual width',
  'css.properties.forced-color-adjust': 'Safari has no forced colours to adjust',
  'css.properties.-webkit-tap-highlight-color': 'Only the browsers that have it draw that highlight',
  'css.properties.-webkit-touch-callout': 'Only the browser that has it shows that menu',
};

const filesIn = (folder: string, pattern: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => join(folder, file).replaceAll('\\', '/'))
    .filter((file) => pattern.test(file));
const built = ['dist', 'build/package', 'build/phaser']
  .flatMap((folder) => filesIn(folder, /\.(js|css|wasm)$/))
  .filter((file) => !file.startsWith('dist/docs/'));
const read = (file: string) => readFileSync(file, 'utf8');
const unexcused = (file: string, features: string[]) =>
  features.flatMap((feature) =>
    feature in optional || feature.split('.', 3).join('.') in optional ? [] : `${file}: ${feature}`,
  );

test('the manual names the browsers that are checked', () => {
  expect(oldest.ios_saf).toBe(oldest.safari);
  expect(/Safari [\d.]+, Chrome \d+ and Firefox \d+/.exec(read('docs/embedding.md'))?.[0]).toBe(
    `Safari ${oldest.safari}, Chrome ${oldest.chrome} and Firefox ${oldest.firefox}`,
  );
});

test('the sources use no API that one of them lacks', () => {
  const sample = 'tests/compat/too-new.ts';
  const sources = filesIn('web', /^web\/(?!cli\/).*(?<!\.d)\.ts$/);
  const { options } = ts.convertCompilerOptionsFromJson(JSON.parse(read('tsconfig.json')).compilerOptions, '.');
  const program = ts.createProgram([sample, ...sources], { ...options, lib: [...options.lib, 'lib.esnext.d.ts'] });
  const [control, ...found] = apisIn(program, [sample, ...sources]);
  expect(lackingAmong(control.paths)).toEqual(read(sample).match(/(?<=; \/\/ ).*/g));
  expect(found.flatMap(({ file, paths }) => unexcused(file, lackingAmong(paths)))).toEqual([]);
});

/** Each of them has all of ES2022's syntax. Returns the script's strings, among which are its style sheets. */
function stringsOf(script: string) {
  const strings: string[] = [];
  const onToken = ({ value }: any) => typeof value === 'string' && strings.push(value);
  parse(script, { ecmaVersion: 2022, sourceType: 'module', allowHashBang: true, onToken });
  return strings;
}

test('the build has no syntax and no CSS that one of them lacks', () => {
  expect(() => stringsOf('/[a--b]/v')).toThrow();
  expect(lackingAmong(stylesIn('a { color: light-dark(red, blue); field-sizing: fixed; & :popover-open {} }'))).toEqual(
    expect.arrayContaining(
      ['types.color.light-dark', 'properties.field-sizing', 'selectors.nesting', 'selectors.popover-open'].map(
        (feature) => `css.${feature}`,
      ),
    ),
  );
  const sheets = built
    .filter((file) => !file.endsWith('.wasm'))
    .flatMap((file) => (file.endsWith('.js') ? stringsOf(read(file)) : [read(file)]).map((css) => ({ file, css })))
    .filter(({ css }) => css.includes(':') && css.trimEnd().endsWith('}'))
    .map(({ file, css }) => ({ file, paths: stylesIn(css) }))
    .filter(({ file, paths }) => file.startsWith('dist/') && paths.some(([, kind]) => kind === 'properties'));
  expect(sheets.flatMap(({ file, paths }) => unexcused(file, lackingAmong(paths)))).toEqual([]);
  // None was passed over as no style sheet. The tag has two of its own.
  expect(sheets.length).toBeGreaterThanOrEqual(filesIn('web', /\.css$/).length + 2);
});

test('the modules need no feature of WebAssembly that one of them lacks', async () => {
  const names = {
    bulk_memory: 'bulk-memory-operations',
    exceptions: 'exception-handling',
    extended_const: 'extended-constant-expressions',
    multi_memory: 'multiMemory',
    multi_value: 'multi-value',
    reference_types: 'reference-types',
    sat_float_to_int: 'non-trapping-float-to-int-conversions',
    sign_extension: 'sign-extension-operations',
    simd: 'fixed-width-SIMD',
    tail_call: 'tail-calls',
  };
  expect(Object.values(names).filter((name) => !featureAt(['webassembly', name]))).toEqual([]);
  // The validator refuses any other feature unless it is named.
  const features = Object.fromEntries(
    Object.entries(names).map(([flag, name]) => [flag, !isLacking(['webassembly', name])]),
  );
  const wabt = await loadWabt();
  const check = (bytes: Uint8Array) =>
    wabt.readWasm(bytes, { ...features, mutable_globals: true, check: true } as object).destroy();
  const { buffer: tooNew } = wabt.parseWat('', '(module (func $f return_call $f))', { tail_call: true }).toBinary({});
  expect(() => check(tooNew)).toThrow();
  const modules = filesIn('build/wasm', /^build\/wasm\/[^/]+\.wasm$/);
  expect(modules).toContain('build/wasm/playground.wasm');
  for (const file of modules) expect(() => check(readFileSync(file)), file).not.toThrow();
});
