// Installs the npm packages when they are missing or stale. Plain JavaScript, because it runs before tsx exists.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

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
  const { status } = spawnSync('npm', args, {
    cwd: root,
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
}

if (process.argv.includes('--prepare')) {
  // npm runs `prepare` to pack, to install from git, and after a plain install in the checkout, which needs no build.
  const isOwnInstall = /^(ci|install)$/.test(process.env.npm_command ?? '') && process.env.INIT_CWD === process.cwd();
  if (!isOwnInstall) npm(['run', '--silent', 'build']);
} else if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
  console.error('coyote: installing npm packages');
  // `npm pack --dry-run` and `npm install --global` pass their flags down through the environment.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--no-dry-run', '--no-global'];
  npm(['ci', ...flags]);
  writeFileSync(stamp, wanted);
}
