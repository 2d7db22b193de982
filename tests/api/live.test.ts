// The command `live`: what it does to each kind of file, whom it answers, and how two sides' edits are merged.
import { chmodSync, lstatSync, readFileSync, readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { BoundFile } from '../../web/cli/live/bound-file.ts';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { Merge } from '../../web/ui/live/merge.ts';
import { differing, picked } from '../../web/ui/live/protocol.ts';
import { cli, coyote, scratch } from '../support/coyote.ts';
import { startLive } from '../support/live.ts';

const engine = await loadHeadless();
const { folder, write } = scratch();
const names = { json: 'tuning.json', godot: 'tuning.tres', unity: 'Tuning.asset', cpp: 't.hpp', csharp: 'Tuning.cs' };
const formats = Object.keys(names) as (keyof typeof names)[];
const exported = (format, options = {}) => coyote.exportTuning(format, { tileSize: 18, ...options });
const read = (path: string) => readFileSync(path, 'utf8');

function bound(name: string, text: string) {
  const path = write(name, text);
  const file = new BoundFile(engine, path);
  const change = (changes) => file.answer({ revision: file.answer({}).reading?.revision, changes });
  const textAfter = (changes) => (expect(change(changes)).toMatchObject({ isWritten: true }), read(path));
  return { path, file, change, textAfter };
}

describe('a write', () => {
  test.each(formats)('turns one %s export into another, through every preset', async (format) => {
    const { file, textAfter } = bound(names[format], await exported(format));
    for (const [index, preset] of Object.keys(coyote.presets).entries()) {
      const params = { jumpHeight: 20 + Math.sqrt(index), mover: 'swept' };
      const wanted = await exported(format, { preset, params, title: index % 2 ? `It's "跳"; $& #${index}` : '' });
      const { values, holds } = bound(`other/${names[format]}`, wanted).file.answer({}).reading;
      const text = textAfter(picked(values, differing(values, file.answer({}).reading.values, holds)));
      // The comments of the C# list the values that it has no field for.
      const [got, expected] = [text, wanted].map((all) => (format === 'csharp' ? all.replace(/\n\/\/.*/g, '') : all));
      expect(got).toBe(expected);
    }
  });

  test.each(formats)('changes one line of %s, and keeps its mark and line ends', async (format) => {
    const text = `\uFEFF${(await exported(format)).replaceAll('\n', '\r\n')}`;
    const lines = bound(names[format], text).textAfter({ moveClamp: 7 }).split('\r\n');
    const changed = text.split('\r\n').flatMap((line, index) => (line === lines[index] ? [] : lines[index]));
    expect(changed).toEqual([expect.stringMatching(/(speed|clamp)\W+(7|126)(\.0|f)?\b/i)]);
  });

  test('keeps all that Godot and a game added, and adds a value that Godot left out', () => {
    const head = `[gd_resource type="Resource" script_class="CoyoteTuning" format=3 uid="uid://b1"]

[ext_resource type="Script" uid="uid://c2" path="res://addons/coyote/tuning.gd" id="1_a"]

[sub_resource type="Resource" id="x"]
top_speed = 1.0

[resource]
script = ExtResource("1_a")
tile_size = 32.0
top_speed = 100.0 ; quick
notes = "one
air_jumps = 9"
`;
    const tail = 'metadata/_custom_type_script = "uid://c2"\n';
    expect(bound('own.tres', head + tail).textAfter({ moveClamp: 5, airJumps: 2 })).toBe(
      `${head.replace('100.0', '160.0')}air_jumps = 2\n${tail}`,
    );
  });

  test("keeps Unity's name and script, a game's own fields, and reads a text that Unity wrapped", async () => {
    const text = (await exported('unity'))
      .replace('m_Name: Tuning', 'm_Name: Hero\n  extra:\n    topSpeed: 1')
      .replace(/guid: \w+/, 'guid: 0123')
      .replace(',"preset"', ',\n    "preset"');
    expect(bound('own.asset', text).textAfter({ moveClamp: 5, title: 'A' })).toBe(
      text.replace(/^ {2}topSpeed: .*/m, '  topSpeed: 90').replace('"",\n    "preset"', '"A","preset"'),
    );
  });

  test.each([
    ['{"MoveClamp":3}', { moveClamp: 4, airJumps: 2 }, '{"MoveClamp":4,"airJumps": 2}'],
    ['{ "preset": "plain" }', { 'view.zoom': 2 }, '{ "preset": "plain", "view": {"zoom":2} }'],
    ['{\n\t"params": {\n\t\t"airJumps": 0\n\t}\n}', { moveClamp: 4 }, '"airJumps": 0,\n\t\t"moveClamp": 4\n\t}'],
  ])('lays out a short config as it is: %j', (text, changes, wanted) => {
    expect(bound('short.json', text).textAfter(changes)).toContain(wanted);
  });

  test("adds and takes out a config's edits, and a new preset moves no value", async () => {
    const text = await exported('json');
    const { textAfter } = bound('edits.json', text);
    expect(textAfter({ edits: '{"height":3}' })).toContain('  },\n  "edits": {\n    "height": 3\n  },\n  "view"');
    expect(textAfter({ edits: '' })).toBe(text);
    const renamed = bound('short.json', '{"preset":"plain"}').textAfter({ preset: 'article' });
    expect(await coyote.importTuning(renamed)).toMatchObject({ preset: 'article', params: coyote.presets.plain });
  });

  test('to a file of an earlier release changes no other value', () => {
    for (const name of ['tuning.tres', 'Tuning.asset', 'tuning.json']) {
      const { file, change } = bound(name, read(`tests/released/8e861e9/${name}`));
      const { values } = file.answer({}).reading;
      expect(change({ glide: true }).reading.values).toEqual({ ...values, glide: true });
    }
    const header = read('tests/released/tuning.hpp.txt');
    expect(bound('old.hpp', header).textAfter({ moveClamp: 7 })).toBe(header.replace('Clamp = 9.5', 'Clamp = 7'));
  });

  test.skipIf(process.platform === 'win32')('keeps a link and a mode, and leaves nothing behind', async () => {
    const [real, link] = [write('linked/real.json', await exported('json')), join(folder, 'linked/link.json')];
    symlinkSync(real, link);
    chmodSync(real, 0o664);
    const file = new BoundFile(engine, link);
    const change = (changes) => file.answer({ revision: file.answer({}).reading?.revision, changes });
    change({ moveClamp: 7 });
    expect([lstatSync(link).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([true, 0o664]);
    expect([JSON.parse(read(real)).params.moveClamp, readdirSync(join(folder, 'linked')).length]).toEqual([7, 2]);
    chmodSync(real, 0o444);
    expect(change({ moveClamp: 8 }).trouble).toBe('It is read-only');
    rmSync(link);
    symlinkSync(write('linked/other.json', '{}'), link);
    expect(change({ moveClamp: 8 }).trouble).toMatch(/link to another file/);
  });

  test.each(formats)(
    'is refused for %s that is cut off anywhere, or has changed, or for a bad value',
    async (format) => {
      const text = await exported(format);
      const { path, file, change } = bound(names[format], text);
      const { revision } = file.answer({}).reading;
      for (const changes of [{ moveClamp: -1 }, { moveClamp: '1\nscript = 2' }, { script: 1 }, { title: {} }])
        expect([change(changes).trouble, read(path)]).toEqual([expect.any(String), text]);
      const lineEnds = Array.from(text.matchAll(/\n(?=[^]{4})/g), ({ index }) => index + 1);
      for (const end of [
        0,
        text.length - 4,
        ...lineEnds.filter((_, at) => at % 9 === 0).flatMap((at) => [at, at - 2]),
      ]) {
        write(names[format], text.slice(0, end));
        expect(file.answer({ revision, changes: { moveClamp: 7 } })).toEqual({ path, trouble: expect.any(String) });
        expect(read(path)).toBe(text.slice(0, end));
      }
      write(names[format], `${text}\n`);
      expect([file.answer({ revision, changes: { moveClamp: 7 } }).isWritten, read(path)]).toEqual([
        undefined,
        `${text}\n`,
      ]);
    },
  );
});

describe('the command', async () => {
  const text = await exported('godot');
  const path = write('served.tres', text);
  const { address, stop } = await startLive(path);
  afterAll(stop);
  const own = { origin: address.origin, authorization: `Bearer ${address.searchParams.get('live')}` };
  const ask = (headers: object, body: string, method = 'POST', url = '/live') =>
    new Promise<{ status: number; body: string }>((resolve, reject) =>
      request(new URL(url, address), { method, headers: { ...headers } }, async (response) =>
        resolve({ status: response.statusCode, body: (await response.toArray()).join('') }),
      )
        .on('error', reject)
        .end(body),
    );

  test('takes a change only with the secret, from its own host and origin, and within the limit', async () => {
    const { revision } = JSON.parse((await ask(own, '{}')).body).reading;
    const change = JSON.stringify({ revision, changes: { moveClamp: 7 } });
    const foreign = `coyote.example:${address.port}`;
    const refused = await Promise.all([
      ask({ origin: own.origin }, change),
      ask({ ...own, authorization: `Bearer ${'0'.repeat(32)}` }, change),
      ask({ authorization: own.authorization }, change),
      ask({ ...own, origin: 'http://127.0.0.1:1' }, change),
      ask({ ...own, host: foreign, origin: `http://${foreign}` }, change),
      ask({ host: foreign }, '', 'GET', '/'),
      ask(own, change, 'PUT'),
      ask(own, change.padEnd(70_000)),
      ask(own, change.slice(0, -1)),
    ]);
    expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403, 403, 405, 413, 400]);
    expect([address.hostname, read(path)]).toEqual(['127.0.0.1', text]);
    await ask(own, change);
    expect(read(path)).toContain('top_speed = 126.0');
  });

  test.each([
    [[join(folder, 'none.tres')], /none\.tres: There is no such file/],
    [[write('level.txt', '.P.\n###')], /is no tuning file/],
    [[write('enemy.tres', '[gd_resource type="Resource"]\n[resource]\ngravity = 900.0\n')], /no CoyoteTuning/],
    [[path, '--port', address.port], /is in use/],
    [[path, '--host'], /unknown option '--host'/],
  ])('says what is wrong with arguments %#', (args, message) => {
    expect(cli('live', ...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  });
});

describe('merging', () => {
  const file = (values, isOurs = false) => ({ revision: '', values, holds: ['a', 'b'], isOurs });

  test('takes both of two different edits, and holds back and asks about the same one', () => {
    const merge = new Merge(file({ a: 1, b: 1 }));
    merge.edit({ a: 2, unheld: 2 });
    merge.receive(file({ a: 1, b: 3 }));
    expect([merge.values, merge.changes, merge.clashes]).toEqual([{ a: 2, b: 3 }, { a: 2 }, []]);
    merge.edit({ b: 4 });
    merge.receive(file({ a: 5, b: 3 }));
    expect([merge.changes, merge.clashes]).toEqual([{ b: 4 }, [{ key: 'a', mine: 2, theirs: 5 }]]);
    merge.choose('mine');
    expect(merge.changes).toEqual({ a: 2, b: 4 });
  });

  test('a drag that goes back while its write is under way ends where it was let go', () => {
    const merge = new Merge(file({ a: 1, b: 1 }));
    merge.edit({ a: 2 });
    merge.edit({ a: 1 });
    merge.receive(file({ a: 2, b: 1 }, true), { a: 2 });
    expect([merge.changes, merge.clashes]).toEqual([{ a: 1 }, []]);
  });

  test("an older copy is told from a new edit, and from another tab's undo", () => {
    const undoneBy = (reading) => {
      const merge = new Merge(file({ a: 1, b: 1 }));
      merge.edit({ a: 2 });
      merge.receive(file({ a: 2, b: 1 }, true), { a: 2 });
      merge.receive(reading);
      return merge.undone;
    };
    const readings = [file({ a: 1, b: 3 }), file({ a: 3, b: 1 }), file({ a: 1, b: 1 }, true)];
    expect(readings.map(undoneBy)).toEqual([[{ key: 'a', mine: 2, theirs: 1 }], [], []]);
  });
});
