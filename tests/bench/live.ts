// How long a slider of `live` takes to reach a running game.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Browser } from 'playwright-core';
import { createServer } from 'vite';
import { loadCoyote } from '../../build/package/index.js';
import { godot } from '../../native/toolchain/godot.ts';
import { provide } from '../../native/toolchain/programs.ts';
import { Project } from '../ports/godot/project.ts';
import { launchChromium, manualFrames, slowDisplay } from '../support/browser.ts';
import { startLive } from '../support/live.ts';
import { figure, median } from './report.ts';

/** A time of the machine's clock, and the acceleration from then on. */
type Sighting = [ms: number, value: number];

/** Moves the slider up, 20 times with a pause and then 60 times in a second. `seen` gives what the game had, and when. */
async function measure(name: string, browser: Browser, file: string, seen: () => Promise<Sighting[]>) {
  const live = await startLive(file);
  const page = await browser.newPage({ viewport: { width: 1200, height: 700 }, deviceScaleFactor: 0.5 });
  try {
    await page.addInitScript(slowDisplay);
    await page.goto(live.address.href);
    await page.evaluate("document.querySelector('coyote-playground').ready");
    await page.locator('.finder button', { hasText: 'All' }).click();
    await page.locator('input[type=range][name=acceleration]').waitFor({ state: 'attached' });
    const moves = await page.evaluate<Sighting[]>(`(async () => {
      const game = document.querySelector('coyote-playground');
      const slider = game.shadowRoot.querySelector('input[type=range][name=acceleration]');
      const moves = [];
      for (let move = 0; move < 80; move++) {
        await new Promise((resolve) => setTimeout(resolve, move <= 20 ? 300 + 7 * move : 1000 / 60));
        const time = Date.now();
        slider.stepUp();
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        moves.push([time, game.params.acceleration]);
      }
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return moves;
    })()`);
    if (new Set(moves.map(([, value]) => value)).size < moves.length) throw new Error('The slider did not move');
    const sightings = await seen();
    const delays = moves.map(([time, value]) => (sightings.find(([, got]) => got > value - 1e-4)?.[0] ?? NaN) - time);
    for (const [how, some] of Object.entries({ 'one move': delays.slice(0, 20), 'in a drag': delays.slice(20) })) {
      figure(`Slider to ${name}, ${how}, median`, median(some), 'ms');
      figure(`Slider to ${name}, ${how}, worst`, Math.max(...some), 'ms', { atMost: 250 });
    }
  } finally {
    await page.close();
    await live.stop();
  }
}

async function inGodot(browser: Browser, project: Project, tuning: string) {
  project.write({ 'live.gd': readFileSync(new URL('live.gd', import.meta.url)) });
  await project.import();
  const home = join(project.folder, '.home');
  const env = { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  const args = ['--headless', '--max-fps', '60', '--path', project.folder, '-s', 'live.gd'];
  const game = spawn(project.godot, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const sightings: Sighting[] = [];
  createInterface(game.stdout).on('line', (line) => {
    if (line.startsWith('seen: ')) sightings.push(line.split(' ').slice(1).map(Number) as Sighting);
  });
  await measure('Godot', browser, tuning, async () => sightings).finally(() => (game.kill(), once(game, 'exit')));
}

async function inPhaser(browser: Browser, project: Project, tuning: string) {
  project.write({ 'node_modules/.keep': '' });
  symlinkSync(realpathSync('node_modules/phaser'), join(project.folder, 'node_modules/phaser'), 'junction');
  const options = { host: '127.0.0.1', port: 0 };
  const server = await createServer({ root: project.folder, configFile: false, logLevel: 'error', server: options });
  await server.listen();
  const page = await browser.newPage();
  await page.addInitScript(manualFrames);
  await page.goto(server.resolvedUrls.local[0]);
  // A reload of the page would lose `sightings`.
  await page.evaluate(`(async () => {
    const { game } = await import('/src/main.js');
    while (!game.scene.scenes[0]?.player) await new Promise((resolve) => setTimeout(resolve, 10, advanceFrames(1, 60)));
    const { player } = game.scene.scenes[0];
    window.sightings = [];
    player.on('tick', () => sightings.push([Date.now(), player.params.acceleration]));
    setInterval(() => game.headlessStep((frameClock += 1000 / 60), 1000 / 60), 1000 / 60);
  })()`);
  await measure('Phaser', browser, tuning, () => page.evaluate('sightings')).finally(() => server.close());
  await page.close();
}

export async function live() {
  const [coyote, browser] = await Promise.all([loadCoyote(), launchChromium()]);
  for (const [target, play] of Object.entries({ godot: inGodot, phaser: inPhaser })) {
    const project = new Project(provide(godot), realpathSync.native(mkdtempSync(join(tmpdir(), 'coyote-'))));
    try {
      const { files } = await coyote.exportProject(target, { level: 'flat', params: { acceleration: 20 } });
      project.write(files);
      const tuning = Object.keys(files).find((path) => /^tuning\.(tres|json)$/.test(basename(path)));
      await play(browser, project, join(project.folder, tuning));
    } finally {
      rmSync(project.folder, { recursive: true, force: true, maxRetries: 5 });
    }
  }
  await browser.close();
}
