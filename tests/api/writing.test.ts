// What every command promises of the files that it writes.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { root } from '../../native/toolchain/shell.ts';
import { writeFiles } from '../../web/cli/write.ts';
import { withInnerTuning } from '../../web/engines/godot/places.ts';
import released from '../released/8e861e9/written.json';
import { cli, coyote, scratch } from '../support/coyote.ts';
import { contentsOf } from '../support/folders.ts';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  return { ...real, renameSync: vi.fn(real.renameSync) };
});

const { folder, write } = scratch();
const at = (...parts) => join(folder, ...parts);
const read = (...parts) => fs.readFileSync(at(...parts), 'utf8');
const command = join(root, 'build/package/cli.js');
const inShell = (script, ...args) =>
  spawnSync('sh', ['-c', script, 'sh', process.execPath, command, ...args], { encoding: 'utf8', cwd: folder });
const refused = (cause) => ({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
const onLinux = process.platform === 'linux';

/** Each has two ways to run it, and a file that the second changes. */
const writers: [string, (out: string) => string[], string[], string][] = [
  ['copy', (out) => ['copy', out], ['--base', 'https://example.com/'], 'index.html'],
  ['export', (out) => ['export', 'phaser', out], ['--config', 'tight'], 'public/tuning.json'],
  ['picture', (out) => ['picture', join(out, 'a.svg')], ['--config', 'tight'], 'a.svg'],
];

describe.each(writers)('%s', (name, into, other, file) => {
  test('replaces its own file, even from a checkout with CRLF, and an edited one only with --force', () => {
    const out = at(name, 'own');
    expect(cli(...into(out)).status).toBe(0);
    const first = read(name, 'own', file);
    for (const path of Object.keys(contentsOf(out)))
      if (path === file || path.startsWith('.coyote'))
        write(join(name, 'own', path), read(name, 'own', path).replaceAll('\n', '\r\n'));
    expect(cli(...into(out), ...other).status).toBe(0);
    const second = read(name, 'own', file);
    expect(second.replaceAll('\r', '')).not.toBe(first);

    write(join(name, 'own', file), second.replace(/title(>|": ")/, '$&My '));
    const edited = contentsOf(out);
    expect(cli(...into(out), ...other)).toMatchObject(refused(/--force/));
    expect(contentsOf(out)).toEqual(edited);
    expect([cli(...into(out), ...other, '--force').status, read(name, 'own', file)]).toEqual([0, second]);
  });

  test("leaves somebody's file alone", () => {
    write(join(name, 'theirs', file), '<svg xmlns="http://www.w3.org/2000/svg"><title>Logo</title></svg>\n');
    const before = contentsOf(at(name, 'theirs'));
    expect(cli(...into(at(name, 'theirs')), ...other)).toMatchObject(refused(file.split('/').at(-1)));
    expect(contentsOf(at(name, 'theirs'))).toEqual(before);
  });

  test.runIf(onLinux)('after a write that fails, leaves the old files whole, and can be run again', () => {
    const out = at(name, 'full');
    const limited = (...args) => inShell('ulimit -f 1; exec "$@"', ...args);
    expect(limited(...into(out))).toMatchObject(refused(/Could not write .*: file too large/));
    expect(fs.existsSync(out)).toBe(false);
    cli(...into(out));
    const before = contentsOf(out);
    expect(limited(...into(out), ...other)).toMatchObject(refused(/Nothing was changed/));
    expect(contentsOf(out)).toEqual(before);
    expect(cli(...into(out), ...other).status).toBe(0);
  });

  test.runIf(onLinux)('follows no symbolic link out of its folder, even with --force', () => {
    const outside = write(join(name, 'outside/file'), 'mine');
    for (const [index, target] of [outside, at(name, 'outside/none')].entries()) {
      const link = write(join(name, `link-${index}`, file), '');
      fs.rmSync(link);
      fs.symlinkSync(target, link);
      expect(cli(...into(at(name, `link-${index}`)), ...other, '--force')).toMatchObject(refused(/symbolic link/));
    }
    expect(contentsOf(at(name, 'outside'))).toEqual({ file: 'mine' });
  });
});

test.runIf(onLinux)('a linked folder or receipt is refused, but the folder that is named can be a link', () => {
  fs.mkdirSync(at('shared'));
  for (const name of ['addons', '.coyote-export']) {
    fs.mkdirSync(at(`with${name}`));
    fs.symlinkSync(at('shared', name === 'addons' ? '' : 'receipt'), at(`with${name}`, name));
    expect(cli('export', 'godot', at(`with${name}`))).toMatchObject(refused(/symbolic link/));
  }
  expect(contentsOf(at('shared'))).toEqual({});
  fs.symlinkSync(at('shared'), at('named'));
  expect([cli('export', 'godot', at('named')).status, fs.existsSync(at('shared/main.tscn'))]).toEqual([0, true]);
});

test('whichever rename fails, everything is put back', () => {
  for (const name of ['a', 'b/c', 'spare']) write(`renames/${name}`, 'old');
  const before = contentsOf(at('renames'));
  const rename = vi.mocked(fs.renameSync);
  const real = rename.getMockImplementation();
  const claim = { isOwn: () => true, refusal: () => '', spare: ['spare'] };
  const run = () => writeFiles(at('renames'), { a: 'new', 'b/c': 'new', 'd/e/f': 'new' }, claim);
  for (let failing = 0; failing < 6; failing++) {
    for (let call = 0; call < failing; call++) rename.mockImplementationOnce(real);
    rename.mockImplementationOnce(() => real(at('none'), at('other')));
    expect(run).toThrow(/Could not write .*Nothing was changed/);
    expect(contentsOf(at('renames'))).toEqual(before);
  }
  run();
  expect(Object.keys(contentsOf(at('renames'))).sort()).toEqual(['a', 'b', 'b/c', 'd', 'd/e', 'd/e/f']);
});

test("copy deletes an earlier copy's assets, but none that was added or edited, nor anything outside", () => {
  cli('copy', at('site'));
  const digest = createHash('sha256').update('old').digest('hex').slice(0, 16);
  const listed = { 'coyote-assets/old.js': 'old', 'coyote-assets/edited.js': 'mine', '../outside.js': 'old' };
  for (const [path, content] of Object.entries(listed)) {
    write(join('site', path), content);
    fs.appendFileSync(at('site/.coyote-copy'), `${digest} ${path}\n`);
  }
  write('site/coyote-assets/hero-walkleft.png', 'mine');
  expect(cli('copy', at('site')).status).toBe(0);
  const left = [...Object.keys(listed), 'coyote-assets/hero-walkleft.png'].map((path) =>
    fs.existsSync(at('site', path)),
  );
  expect(left).toEqual([false, true, true, true]);
});

describe('what 8e861e9 wrote', () => {
  const restore = (name, files) => Object.entries<string>(files).map(([path, text]) => write(join(name, path), text));

  test('a copy is replaced, unless it was edited', () => {
    restore('old-copy', released.copy);
    write('old-copy/index.html', released.copy['index.html'].replace('<title>', '$&My '));
    expect(cli('copy', at('old-copy'))).toMatchObject(
      refused(/has index\.html, which Coyote did not write or which changed since/),
    );
    restore('old-copy', { ...released.copy, 'coyote-assets/hero-walkleft.png': 'mine' });
    expect(cli('copy', at('old-copy')).status).toBe(0);
    cli('copy', at('new-copy'));
    expect(contentsOf(at('old-copy'))).toEqual({
      ...contentsOf(at('new-copy')),
      'coyote-assets/hero-walkleft.png': 'mine',
    });
  });

  test('a picture is replaced, unless an editor has saved it', () => {
    const [picture] = restore('old-picture', released.picture);
    expect(cli('picture', picture).status).toBe(0);
    write('old-picture/jumps.svg', `<?xml version="1.0"?>\n${released.picture['jumps.svg']}`);
    expect(cli('picture', picture).status).toBe(2);
  });

  test.each(['godot', 'phaser'])(
    'a %s export is updated by its receipt, and keeps what it was made of',
    async (engine) => {
      restore(`old-${engine}`, released[engine]);
      expect(cli('export', engine, at(`old-${engine}`), '--tile-size', '32').status).toBe(0);
      cli('export', engine, at(`new-${engine}`), '--config', released.link, '--tile-size', '32');
      const fresh = contentsOf(at(`new-${engine}`));
      // Its tuning stays where it was.
      const made = engine === 'godot' ? withInnerTuning(fresh) : fresh;
      for (const path of Object.keys(released[engine]).filter((path) => path !== '.coyote-export')) {
        const files = [read(`old-${engine}`, path), Buffer.from(made[path] as string, 'latin1').toString()];
        // A tuning that has not changed is left as it is, and so does not list the later parameters.
        const [old, expected] = path.endsWith('tuning.json')
          ? await Promise.all(files.map(coyote.importTuning))
          : files;
        expect(old, path).toEqual(expected);
      }
    },
  );
});

describe('standard output', () => {
  test.runIf(onLinux)('that cannot be written is an error', () => {
    const large = write('large.txt', `P\n${'#'.repeat(4000)}`);
    expect(inShell('"$@" > /dev/full', 'level', 'flat')).toMatchObject(refused(/standard output: no space/));
    expect(inShell('"$@" > /dev/full', '--help')).toMatchObject(refused(/standard output: no space/));
    expect(inShell('ulimit -f 1; "$@" > cut.txt', 'level', large)).toMatchObject(refused(/output: file too large/));
  });

  test('that is closed early leaves the exit code as it would be', async () => {
    const [open, walled] = [write('open.txt', 'P.G\n###'), write('walled.txt', '..###\nP.#G#\n#####')];
    for (const [last, code] of [[walled, 1] as const, [open, 0] as const]) {
      const child = spawn(process.execPath, [command, 'solve', open, open, last]);
      child.stdout.destroy();
      expect((await once(child, 'exit'))[0]).toBe(code);
    }
  });
});
