import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import spawn from 'cross-spawn';
import { beforeAll, expect, test } from 'vitest';
import which from 'which';
import { root, run, runPackage } from '../../native/toolchain/shell.ts';
import { serveFolder } from '../support/browser.ts';
import { scratch } from '../support/coyote.ts';
import { programs } from '../support/install.ts';
import { pixelsOf, usePages } from '../support/pages.ts';
import { needs } from '../support/skip.ts';

const { playground } = await usePages();
const { folder, write } = scratch();
const user = join(folder, 'user');
// npm hands its own settings down through the environment, and a user's shell has none of them.
const env = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^(npm_(?!config_(registry|cache|userconfig))|INIT_CWD|NODE_ENV|VITEST)/.test(name))
    .map((name) => [name, undefined]),
);
const npm = (cwd, ...args) => run('npm', [...args, '--no-audit', '--no-fund'], { cwd, env, quiet: true });
const script = `import { loadCoyote } from 'coyote-playground';
  import 'coyote-playground/element';
  const coyote = await loadCoyote();
  console.log((await coyote.solve({ level: 'dash' })).status, await coyote.encodeLink());`;
const draws = async (url) => {
  const page = await playground(url);
  await expect.poll(async () => (await pixelsOf(page)).count).toBeGreaterThan(30);
  return page;
};

async function serving(program, args, cwd, use) {
  const server = spawn(program, args, { cwd, env: { ...process.env, ...env, NO_COLOR: '1' } });
  try {
    let output = '';
    while (!/http:\S+\//.test(output)) output += (await once(server.stdout, 'data'))[0];
    await use(/http:\S+\//.exec(output)[0]);
  } finally {
    // On Windows the server is a child of the cmd.exe that runs its shim, and would outlive it.
    if (process.platform === 'win32') spawn.sync('taskkill', ['/pid', String(server.pid), '/t', '/f']);
    else server.kill();
  }
}

beforeAll(() => {
  npm(root, 'pack', '--ignore-scripts', '--pack-destination', folder);
  write('user/package.json', '{ "type": "module" }');
  npm(
    user,
    'install',
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz')),
    ),
  );
});

test('the tarball needs no other package, and runs in Node, where the element can be imported too', () => {
  expect(readdirSync(join(user, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    'coyote-playground',
  ]);
  expect(run(process.execPath, [write('user/main.js', script)], { quiet: true })).toBe('solved #v=3\n');
});

test("a game's CI installs the tarball in its repository, and exports with nothing but Node", () => {
  const [game, tarball] = [join(folder, 'ci'), readdirSync(folder).find((name) => name.endsWith('.tgz'))];
  write('author/package.json', '{}');
  write('author/tuning.json', '{ "preset": "tight" }');
  cpSync(join(folder, tarball), join(folder, 'author/vendor', tarball));
  npm(join(folder, 'author'), 'install', '--save-dev', '--package-lock-only', `./vendor/${tarball}`);
  cpSync(join(folder, 'author'), game, { recursive: true });

  mkdirSync(join(folder, 'no-programs'));
  const bare = { ...env, PATH: join(folder, 'no-programs'), EMSDK: undefined, COYOTE_CACHE: join(folder, 'no-cache') };
  const node = (...args) => run(process.execPath, args, { cwd: game, env: bare, quiet: true });
  // On Windows, npm is a .cmd file beside its package.
  const command = realpathSync(which.sync('npm'));
  const script = command.endsWith('.js') ? command : join(command, '../node_modules/npm/bin/npm-cli.js');
  node(script, 'ci', '--offline', '--no-audit', '--no-fund', '--cache', join(folder, 'empty-cache'));
  const written = { godot: 'project.godot', unity: 'Tuning.asset', phaser: 'src/coyote-phaser.js' };
  for (const [engine, file] of Object.entries(written)) {
    node('node_modules/coyote-playground/build/package/cli.js', 'export', engine, engine, '--config', 'tuning.json');
    expect(readFileSync(join(game, engine, file), 'utf8')).not.toBe('');
  }
  expect(readFileSync(join(game, 'godot/tuning.tres'), 'utf8')).toContain('tight');
  expect(existsSync(bare.COYOTE_CACHE)).toBe(false);
});

test('its types are strict', () => {
  write(
    'user/typed.ts',
    `${script}
    const height: number = coyote.createWorld({ level: 'flat', params: { mover: 'stepped' } }).state.y;
    // @ts-expect-error: no such parameter
    coyote.measureJump({ params: { jumpheight: height } });
    document.querySelector('coyote-playground')?.addEventListener('finish', (event) => event.detail.time.toFixed());`,
  );
  for (const [module, resolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    expect(
      runPackage(
        'tsc',
        [
          '--strict',
          '--noEmit',
          '--target',
          'es2022',
          '--module',
          module,
          '--moduleResolution',
          resolution,
          'typed.ts',
        ],
        { cwd: user },
      ),
    ).toBe('');
  }
});

test('its module for Phaser imports nothing, and has strict types', () => {
  const game = join(folder, 'game');
  cpSync(user, game, { recursive: true });
  const imports = "import { addCharacter } from 'coyote-playground/phaser';";
  const main = write('game/main.js', `${imports} console.log(typeof addCharacter);`);
  expect(run(process.execPath, [main], { quiet: true })).toBe('function\n');
  symlinkSync(realpathSync('node_modules/phaser'), join(game, 'node_modules/phaser'), 'junction');
  write(
    'game/scene.ts',
    `${imports}
    import type { Character, Pose } from 'coyote-playground/phaser';
    export function create(scene: Phaser.Scene, map: Phaser.Tilemaps.Tilemap): Pose {
      const options = { layer: map.createLayer(0, 'tiles'), sprite: scene.add.sprite(0, 0, 'hero') };
      const player: Character = addCharacter(scene, { ...options, tiles: { 3: 'ladder' }, without: ['dashes'] });
      addCharacter(scene, options).sprite.play(player.state.pose, true);
      player.animate({ prefix: 'big' }).follow(scene.cameras.main, { keepZoom: true });
      player.addMove({ pose: 'roll', step: (self, input) => input.dashDown && self.state.pose === 'roll' });
      // @ts-expect-error: no such parameter
      player.addModifier('boots', { scale: { speed: 2 } });
      // @ts-expect-error: no such kind
      addCharacter(scene, { ...options, sprite: scene.add.container(), tiles: { 3: 'lava' } });
      // @ts-expect-error: no such ability
      addCharacter(scene, { ...options, without: ['flying'] });
      // @ts-expect-error: no such parameter
      player.setParams({ jumpheight: 3 });
      // @ts-expect-error: no such action
      player.press('fire');
      // @ts-expect-error: no such event
      return player.on('jumped', () => player.respawn()).state.pose;
    }`,
  );
  const flags = ['--strict', '--noEmit', '--skipLibCheck', '--target', 'es2022', '--module', 'preserve'];
  expect(runPackage('tsc', [...flags, 'scene.ts'], { cwd: game })).toBe('');
});

test('its command serves the playground on the loopback address', async () => {
  await serving(join(user, 'node_modules/.bin/coyote-playground'), ['--port', '0'], user, async (url) => {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    await draws(url);
  });
});

test('a Vite project that imports it runs, built and in development', async () => {
  write(
    'user/index.html',
    `<coyote-playground></coyote-playground><script type="module">${script.replace('console.log', 'document.title = ')}</script>`,
  );
  const check = async (url) => {
    const page = await draws(url);
    await expect.poll(() => page.title()).toBe('#v=3');
  };
  runPackage('vite', ['build', '--base', '/app/'], { cwd: user, env });
  const server = await serveFolder(join(user, 'dist'), '/app/');
  await check(server.url).finally(server.close);
  await serving(join(root, 'node_modules/.bin/vite'), ['--host', '127.0.0.1'], user, check);
});

test("the checkout's own development server plays", async () => {
  await serving(join(root, 'node_modules/.bin/vite'), [], root, draws);
});

test('a git URL installs, by building itself', { timeout: 900_000 }, () => {
  const git = needs(programs.git);
  const repository = join(folder, 'repository');
  // A copy, since the checkout may have changes, or have come as an archive.
  const filter = (path) => !['.git', 'node_modules', 'build', 'dist'].includes(relative(root, path));
  cpSync(root, repository, { recursive: true, filter });
  for (const args of [
    ['init'],
    ['add', '.'],
    ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', 'commit', '--no-gpg-sign', '-m', 'Test'],
  ])
    run(git, args, { cwd: repository, quiet: true });
  write('from-git/package.json', '{ "type": "module" }');
  npm(join(folder, 'from-git'), 'install', '--allow-git=root', `git+${pathToFileURL(repository)}`);
  expect(run(process.execPath, [write('from-git/main.js', script)], { quiet: true })).toBe('solved #v=3\n');
  expect(readFileSync(join(folder, 'from-git/node_modules/coyote-playground/dist/index.html'), 'utf8')).toContain(
    'element.js',
  );
});
