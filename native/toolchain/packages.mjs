// Installs the npm packages when they are missing or stale. It runs before they exist, so it is plain JavaScript and uses none.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';

/** @type {URL} */
const root = new URL('../../', import.meta.url);
/** Written last, so an interrupted install is done again. @type {URL} */
const stamp = new URL('node_modules/.coyote-lock-hash', root);
/** @type {string} */
const wanted = createHash('sha256')
  .update(readFileSync(new URL('package-lock.json', root)))
  .digest('hex');

/** @param {string[]} args @returns {void} */
function npm(args) {
  // On Windows npm is a .cmd file, which only a shell can start. No argument here needs quotes.
  const { status } = spawnSync(['npm', ...args].join(' '), { cwd: root, stdio: ['ignore', 2, 2], shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

/** The range in `engines`, which is Vite's. npm only warns of it, and Vite then fails with an unrelated error. @returns {void} */
function checkNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  console.error(`coyote: Node ${process.versions.node} will not do. Install 20.19 or a later 20, or 22.12 or later`);
  process.exit(1);
}

/** Windows and macOS have several spellings for one folder. @returns {boolean} */
function wasStartedHere() {
  const { INIT_CWD } = process.env;
  return INIT_CWD !== undefined && realpathSync.native(INIT_CWD) === realpathSync.native('.');
}

/** Whether npm's own list of what it has installed has all that the lock asks for, in those versions. @returns {boolean} */
function hasEveryPackage() {
  const [locked, installed] = ['package-lock.json', 'node_modules/.package-lock.json']
    .map((name) => new URL(name, root))
    .map((file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {}));
  return Object.entries(locked).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

checkNode();
if (process.argv.includes('--prepare')) {
  // npm runs `prepare` to pack, to install from git, and after a plain install in the checkout, which needs no build.
  const isOwnInstall = /^(ci|install)$/.test(process.env.npm_command ?? '') && wasStartedHere();
  if (!isOwnInstall) npm(['run', '--silent', 'build']);
  // An install from git is such an install and then a build, which need not install it all again.
  else if (hasEveryPackage()) writeFileSync(stamp, wanted);
} else if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  console.error('coyote: installing npm packages');
  // `npm pack --dry-run` and `npm install --global` pass their flags down through the environment.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--no-dry-run', '--no-global'];
  npm(['ci', ...flags]);
  writeFileSync(stamp, wanted);
}
