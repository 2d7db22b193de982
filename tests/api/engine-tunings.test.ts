// A tuning goes to Godot or Unity, and comes back.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coyote } from '../support/coyote.ts';

const engines = ['godot', 'unity'] as const;
const tileSizes = [16, 18, 24, 100, 1, 0.32];
const own = { title: `Zoë's "跳" #1; a\\b`, preset: 'tight', params: { jumpHeight: 21.5 } };
const files = {
  godot: await coyote.exportTuning('godot', { ...own, tileSize: 24 }),
  unity: await coyote.exportTuning('unity', own),
};
const read = async (file) => {
  const { title, preset, params, notes } = await coyote.importTuning(file);
  return { title, preset, params, notes };
};
const expected = ({ title = '', preset, params = {} }) => ({
  title,
  preset,
  params: { ...coyote.presets[preset], ...params, mover: 'swept' },
  notes: [],
});
const edited = (file, from, to) => {
  expect(file.replace(from, to)).not.toBe(file);
  return file.replace(from, to);
};

const valueOf = ({ type, min, max, sliderMin, sliderMax }) => {
  if (type === 'boolean') return fc.boolean();
  if (type === 'integer') return fc.integer({ min, max });
  const share = fc.noBias(fc.integer({ min: 0, max: 1_000_003 })).map((part) => part / 1_000_003);
  const onSlider = share.map((part) => Math.min(sliderMin + part * (sliderMax - sliderMin), max));
  const short = onSlider.map((value) => Math.min(Math.max(Number(value.toFixed(3)), min), max));
  return fc.oneof(onSlider, short, fc.double({ min, max, noNaN: true })).map((value) => value + 0);
};
const tunings = fc.record({
  title: fc.string({ unit: 'binary', maxLength: 30 }),
  preset: fc.constantFrom(...Object.keys(coyote.presets)),
  params: fc.record(
    Object.fromEntries(
      coyote.parameters.filter(({ key }) => key !== 'mover' && key !== 'edition').map((row) => [row.key, valueOf(row)]),
    ),
  ),
});

describe.each(engines)('%s', (engine) => {
  test.each(tileSizes)('every preset, and random tunings, come back exactly at a tile size of %d', async (tileSize) => {
    const presets = Object.keys(coyote.presets).map((preset) => ({ preset }));
    for (const tuning of [...presets, ...fc.sample(tunings, { numRuns: 25, seed: Math.round(100 * tileSize) })])
      expect(await read(await coyote.exportTuning(engine, { ...tuning, tileSize }))).toEqual(expected(tuning));
  });

  test.each<[string, (file: string) => string | Uint8Array]>([
    ['CRLF and a byte order mark', (file) => Buffer.from(`\ufeff${file.replaceAll('\n', '\r\n')}`)],
    ['CR', (file) => file.replaceAll('\n', '\r')],
    ['empty lines and trailing spaces', (file) => `\n\n${file.replaceAll('\n', ' \t\n\n')}`],
    ['names in capitals', (file) => file.replace(/^ *([\w/]+ ?[:=]|\[resource)/gm, (name) => name.toUpperCase())],
    ['no indents', (file) => file.replace(/^ +/gm, '').trim()],
    ['comments', (file) => file.replace(/(?<!:)\n/g, engine === 'godot' ? ' ; "why\n' : ' # why\n')],
  ])('%s make no difference', async (_, save) => {
    expect(await read(save(files[engine]))).toEqual(expected(own));
  });

  test.each([
    ['a decimal comma', /(\bgravity ?[:=] ).*/, '$11,000', /gravity is set to "1,000", which is not a plain number/],
    ['a comma in the tile size', /(tile_?size ?[:=] ).*/i, '$11,000', /tile_?size is set to "1,000"/i],
    ['a tile size of 0', /(tile_?size ?[:=] ).*/i, '$10', /tile size must be a number above 0/],
    ['no value', /(\bgravity ?[:=] ).*/, '$1', /gravity is set to ""/],
    ['a value out of range', /(\bgravity ?[:=] ).*/, '$1-5', /gravity must be a number from/],
    ['a name twice', /^( *)gravity( ?[:=] .*\n)/m, '$&$1Gravity$2', /Gravity is set twice/],
    ['a merge conflict', /^ *gravity/m, '<<<<<<< HEAD\n$&', /Line \d+, "<<<<<<< HEAD", is not like name/],
    ['a damaged title', /\{\\?"title/, '{title', /playground, which holds the title.* is damaged/],
    ['its end cut off', /.{20}\n$/, '', /never closed|is damaged/],
  ])('%s is refused by name', async (_, from, to, message) => {
    await expect(read(edited(files[engine], from, to))).rejects.toThrow(message);
  });

  test('a value that was changed in the engine wins over the exact one that was kept', async () => {
    const params = { minFallSpeed: 100 / 1.1 + 2 ** -46 };
    const file = await coyote.exportTuning(engine, { params, tileSize: 24 });
    expect((await read(edited(file, /(\bgravity ?[:=] ).*/, '$1 2400'))).params.minFallSpeed).toBe(100);
  });
});

describe('as Godot saves it', () => {
  const head = `[gd_resource type="Resource" script_class="CoyoteTuning" load_steps=2 format=3 uid="uid://c4x"]

[ext_resource type="Script" uid="uid://b7y" path="res://addons/coyote/tuning.gd" id="1_k3j"]

[resource]
resource_name = "Two
lines"
script = ExtResource("1_k3j")
`;

  test('only what differs from the defaults is there', async () => {
    const file = `${head}jump_speed = 400.0\nmetadata/_custom_type_script = "uid://b7y"\n`;
    expect(await read(file)).toEqual(expected({ preset: 'default', params: { jumpHeight: 25 } }));
    expect(await read(head)).toEqual(expected({ preset: 'default' }));
  });

  test("a preset's value is still that when Godot has dropped its last digit", async () => {
    const file = await coyote.exportTuning('godot', { preset: 'celeste' });
    const saved = edited(file, /= 0\.016666666666666666$/gm, '= 0.01666666666666666');
    expect(await read(saved)).toEqual(expected({ preset: 'celeste' }));
  });

  test("a game's own fields are named, however many lines they take", async () => {
    const added =
      'sounds = {\n"gravity": "a;b",\n"land": [1, 2]\n}\nnote = "one\ngravity = 3"\nmetadata/author = "me"\n';
    expect(await read(files.godot + added)).toEqual({
      ...expected(own),
      notes: ['Not read, as Coyote has no such parameter: sounds, note, metadata/author.'],
    });
  });

  test('another resource, or a scene, is not taken for a tuning in silence', async () => {
    const other = '[gd_resource type="Resource" format=3]\n\n[resource]\nhealth = 3\n';
    await expect(read(other)).rejects.toThrow('This is no CoyoteTuning');
    expect((await read(`${other}gravity = 980.0\n`)).notes[1]).toMatch(/^Not in the file.*tile_size, top_speed/);
    await expect(read('[gd_scene format=3]\n\n[node name="A" type="Node"]\n')).rejects.toThrow('a .tres of its own');
  });
});

describe('as Unity saves it', () => {
  const [, kept] = /playground: '(.*)'/.exec(files.unity);
  const withKept = (text) => edited(files.unity, /playground: .*/, () => `playground: ${text}`);

  test.each([
    ['double quotes', JSON.stringify(kept)],
    ['double quotes, wrapped', JSON.stringify(kept).replace('tight', 'ti\\\n    ght')],
    ['escapes of its own', JSON.stringify(kept).replace('\\\\u00eb', '\\xEB').replace('\\\\u8df3', '\\u8DF3')],
    [
      'single quotes, wrapped',
      `'${kept.replace('\\u0027', "''").replace('\\u0020', '\n    ').replace('\\u0020', ' ')}'`,
    ],
    ['no quotes', kept],
  ])('the title survives %s', async (_, text) => {
    expect(await read(withKept(text))).toEqual(expected(own));
  });

  test('a wrapped reference is passed over, and nested fields are not taken for parameters', async () => {
    const added = '  swimming:\n    gravity: 3\n  sounds:\n  - {fileID: 1}\n  - name: b\n    braking: 2\n';
    expect(await read(edited(files.unity, ', type: 3}', ',\n    type: 3}') + added)).toEqual({
      ...expected(own),
      notes: ['Not read, as Coyote has no such parameter: swimming, sounds.'],
    });
  });

  // A reader that went over the value again for each line would take a million million steps.
  test('a long value over many lines is read', async () => {
    const { notes } = await read(`${files.unity}  notes: {${'a'.repeat(2_000_000)}\n${'    b\n'.repeat(500_000)}`);
    expect(notes).toEqual(['Not read, as Coyote has no such parameter: notes.']);
  });

  test('a missing field is named, as Unity writes them all', async () => {
    expect((await read(edited(files.unity, / {2}gravity: .*\n/, ''))).notes).toEqual([
      "Not in the file, so at CoyoteTuning's defaults: gravity.",
    ]);
  });
});

test.each([8, 64])('a Godot tuning from before zones and things opens as it was, at %i pixels', async (tileSize) => {
  const now = await coyote.exportTuning('godot', { preset: 'celeste', params: { releaseFactor: 0.5 }, tileSize });
  const before = now.replace(/^ledge_grab =[^]*^return_time =.*\n/m, '');
  expect(before).not.toContain('swim_speed');
  expect(await coyote.importTuning(before)).toEqual(await coyote.importTuning(now));
});
