import { existsSync, mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, coyote, scratch } from '../support/coyote.ts';

const { folder, write } = scratch();
const at = (...parts) => join(folder, ...parts);
const tuningFiles = { godot: 'tuning.tres', unity: 'Tuning.asset', phaser: 'public/tuning.json' };
const engines = ['godot', 'unity', 'phaser'] as const;
const tuningIn = (path) => coyote.importTuning(readFileSync(path));

describe('exportProject', () => {
  test.each(engines)('%s has the tuning, is the same each time, and says when the mover changes', async (engine) => {
    const options = { title: 'Mine', preset: 'tight', params: { moveClamp: 9 }, tileSize: 24 };
    const project = await coyote.exportProject(engine, options);
    expect(project.notes).toEqual([]);
    expect(await coyote.exportProject(engine, options)).toEqual(project);
    expect(await coyote.importTuning(project.files[tuningFiles[engine]])).toMatchObject({
      title: 'Mine',
      params: { ...coyote.presets.tight, moveClamp: 9 },
    });
    if (engine !== 'phaser')
      expect(project.files[tuningFiles[engine]]).toBe(await coyote.exportTuning(engine, options));

    const stepped = await coyote.exportProject(engine, { preset: 'article' });
    expect(stepped.notes).toEqual([expect.stringMatching(/stepped.*swept/)]);
    expect((await coyote.importTuning(stepped.files[tuningFiles[engine]])).params.mover).toBe('swept');
  });

  test('a tile is 16 pixels or 1 unit, unless it is given', async () => {
    expect(await coyote.exportTuning('godot')).toContain('\ntile_size = 16.0\n');
    expect(await coyote.exportTuning('unity')).toContain('\n  tileSize: 1\n');
    const { files } = await coyote.exportProject('phaser');
    expect(JSON.parse(files['public/level.json'] as string).tilewidth).toBe(16);
  });

  test.each<[any, any, RegExp]>([
    ['unreal', {}, /engine must be godot or unity or phaser/],
    ['constructor', {}, /engine must be/],
    ['godot', null, /options must be an object/],
    ['godot', { tileSize: 16.5 }, /whole number from 4 to 512, not 16.5/],
    ['phaser', { tileSize: 1000 }, /whole number of pixels from 1 to/],
    ['unity', { tileSize: 0 }, /tileSize must be/],
    ['unity', { tileSize: 5000 }, /at most 4096/],
    ['unity', { params: { jumpheight: 3 } }, /Did you mean jumpHeight/],
    ['godot', { level: `P\n${`${'#'.repeat(1000)}\n`.repeat(251)}` }, /too large for a Godot project/],
  ])('refusal %#', async (engine, options, message) => {
    await expect(coyote.exportProject(engine, options)).rejects.toThrow(message);
  });

  test.each(['godot', 'unity'] as const)('a %s tuning that could not be read back is refused', async (format) => {
    await expect(coyote.exportTuning(format, { tileSize: 5000 })).rejects.toThrow('at most 4096');
  });

  test('a hostile title or hint stays text', async () => {
    const hostile = '"\\"]</title><script>evil()</script>$&\' # ${x}';
    const title = `${hostile}\n[autoload]\nevil: 1`;
    const options = (text, name) => ({ title: name, level: `title: ${text}\nhint: ${text}\nP.G\n###\n` });
    const exported = (engine, ...texts: [string, string]) => coyote.exportProject(engine, options(...texts));
    const withoutTexts = (file) => String(file).replace(/"(\\[^]|[^"\\])*"/g, '""');
    for (const engine of engines) {
      const [{ files }, plain] = [await exported(engine, hostile, title), await exported(engine, 'Plain', 'Plain')];
      expect(Object.keys(files)).toEqual(Object.keys(plain.files));
      expect((await coyote.importTuning(files[tuningFiles[engine]])).title).toBe(title);
      const skeleton = (path, file) => {
        if (path.endsWith('.html')) return file.replace(/<title>[^<]*<\/title>/, '');
        return path.endsWith('.asset') ? file.replace(/'[^'\n]*'\n$/, '') : withoutTexts(file);
      };
      for (const path of Object.keys(files).filter((each) => String(files[each]) !== String(plain.files[each])))
        expect(skeleton(path, files[path]), path).toBe(skeleton(path, plain.files[path]));
    }
  });
});

describe('the command', () => {
  test.each(engines)('%s writes the files of exportProject, and says what to do next', async (engine) => {
    const fields = { title: 'Mine', preset: 'article', level: 'dash' };
    const link = await coyote.encodeLink(fields);
    const { status, stdout, stderr } = cli('export', engine, at(engine), '--config', link, '--tile-size', '32');
    expect([status, stdout, stderr]).toEqual([
      0,
      expect.stringMatching(/at 32 (px|units) to a tile\.\n.+/),
      expect.stringMatching(/stepped.*swept/),
    ]);
    const { files } = await coyote.exportProject(engine, { ...fields, tileSize: 32 });
    for (const [path, content] of Object.entries(files))
      expect(readFileSync(at(engine, path)).equals(Buffer.from(content)), path).toBe(true);
  });

  test("it takes a level file with its options, and an engine's tuning file", async () => {
    const config = write('in.asset', await coyote.exportTuning('unity', { preset: 'floaty' }));
    const level = write('level.csv', '0,0,0\n1,1,2');
    expect(cli('export', 'Phaser', at('own'), level, '--map', '2=spikes', '--config', config).status).toBe(0);
    expect(JSON.parse(readFileSync(at('own/public/level.json'), 'utf8')).width).toBe(3);
    expect((await tuningIn(at('own', tuningFiles.phaser))).params).toEqual(coyote.presets.floaty);
  });

  test('a second export replaces the first, and what somebody has changed only with --force', async () => {
    const again = (preset, ...flags) =>
      cli('export', 'godot', at('again'), '--config', `#v=2&preset=${preset}`, ...flags);
    const preset = async () => (await tuningIn(at('again', tuningFiles.godot))).preset;
    const notes = write('again/notes.txt', 'mine');
    expect([again('tight').status, again('floaty').status, await preset()]).toEqual([0, 0, 'floaty']);
    const project = write('again/project.godot', 'mine');
    expect(again('retro')).toMatchObject({ status: 2, stderr: expect.stringMatching(/project\.godot.*--force/) });
    expect([await preset(), readFileSync(project, 'utf8')]).toEqual(['floaty', 'mine']);
    expect([again('retro', '--force').status, await preset(), readFileSync(notes, 'utf8')]).toEqual([
      0,
      'retro',
      'mine',
    ]);
  });

  test('a file where a folder goes, or a folder where a file goes, stops it before it writes', () => {
    write('file/public', 'mine');
    mkdirSync(at('folder/index.html'), { recursive: true });
    for (const [name, cause] of [
      ['file', /public is a file, not a folder/],
      ['folder', /index\.html is a folder, not a file/],
    ] as const) {
      expect(cli('export', 'phaser', at(name), '--force')).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(cause),
      });
      expect(readdirSync(at(name))).toHaveLength(1);
    }
  });

  test('traces of one tuning come each with that tuning', async () => {
    expect(cli('export', 'traces', at('traces'), '--config', '#v=2&preset=tight').status).toBe(0);
    expect(readdirSync(at('traces')).filter((name) => name.endsWith('.csv'))).toHaveLength(10);
    expect((await tuningIn(at('traces/tuning-1.json'))).params).toEqual(coyote.presets.tight);
    expect(readFileSync(at('traces/tuning-1.csv'), 'utf8')).not.toBe(readFileSync(at('traces/tuning-2.csv'), 'utf8'));
  });

  const out = at('refused');
  test.each<[string[], RegExp]>([
    [['godot'], /missing required argument 'dir'/],
    [['unreal', out], /godot or unity or phaser or traces, not "unreal"/],
    [['godot', out, '--tile-size', 'big'], /tile size must be a number.*"big"/],
    [['godot', out, '--tile-size', '2'], /from 4 to 512/],
    [['godot', out, at('none.txt')], /no file/],
    [['godot', out, '--layer', 'Ground'], /--layer chooses within a FILE/],
    [['godot', out, '--budget', '3'], /unknown option '--budget'/],
    [['unity', out, 'dash'], /takes no level/],
    [['unity', out, '--config', '#v=2&jumpHeight=x'], /jumpHeight/],
    [['phaser', write('a-file', '')], /is a file, not a folder/],
    [['traces', out, '--tile-size', '16'], /no --tile-size/],
  ])('bad input %# exits 2 with its cause, and writes nothing', (args, cause) => {
    expect(cli('export', ...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
    expect(existsSync(out)).toBe(false);
  });
});

test.each(['godot', 'unity'] as const)('a %s file of a stepped tuning says that it is swept', async (format) => {
  const file = await coyote.exportTuning(format, { preset: 'article' });
  expect(file).toMatch(/stepped.*swept/);
  expect((await coyote.importTuning(file)).params).toEqual({ ...coyote.presets.article, mover: 'swept' });
  expect((await coyote.exportProject(format, { preset: 'article' })).files[tuningFiles[format]]).toBe(file);
  expect(await coyote.exportTuning(format, { preset: 'tight' })).not.toContain('stepped');
});

test("a Godot project's hint names its keys, and leaves out those that do nothing", async () => {
  const level = 'hint: Press {jump}, then {down}. Now {dash}!\n.P.\n###';
  const { files } = await coyote.exportProject('godot', { level, params: { dashes: 0 } });
  expect(files['main.tscn']).toContain(
    'text = "Press Space, then Down. \\nArrows move  ·  Space jumps  ·  R respawns"',
  );
});

test('--only puts the addon in a game, and a tuning file brings its own tile size', async () => {
  const settings = write('game/project.godot', 'mine');
  const refused = cli('export', 'godot', at('game'));
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('--only addons/coyote')]);
  expect(cli('export', 'godot', at('game'), '--only', './addons/coyote/', '--config', 'tight').status).toBe(0);
  expect([readdirSync(at('game')), readFileSync(settings, 'utf8')]).toEqual([
    ['.coyote-export', 'addons', 'project.godot', 'tuning.tres'],
    'mine',
  ]);
  expect((await tuningIn(at('game', tuningFiles.godot))).preset).toBe('tight');

  const own = write('own.tres', await coyote.exportTuning('godot', { tileSize: 32 }));
  for (const only of [tuningFiles.godot, 'addons', 'addons/coyote/tuning.tres']) {
    expect(cli('export', 'godot', at('game'), '--only', only, '--config', own).status).toBe(0);
    expect((await tuningIn(at('game', tuningFiles.godot))).scale).toEqual({ tileSize: 32, unit: 'px' });
  }
  expect(cli('export', 'unity', at('from-godot'), '--config', own).stdout).toContain('at 1 unit to a tile');
  expect(cli('export', 'godot', at('game'), '--only', 'addon').stderr).toMatch(/--only must be .* addons/);
});
