// Starts the browsers, and serves test pages on the loopback address.
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs';
import { type IncomingMessage, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { chromium } from 'playwright-core';
import type { Browser } from 'puppeteer-core';
import sirv from 'sirv';
import { locate, provide } from '../../native/toolchain/programs.ts';
import { programs } from './install.ts';

export const findChromium = () => locate(programs.chromium);
export const findFirefox = () => locate(programs.firefox);

/** Where a profile can go. A snap has a temporary folder of its own, and cannot read hidden folders in the home. */
export function profileRoot(firefox: string) {
  // A snap's command is a link to `snap`, and Ubuntu's /usr/bin/firefox is a short script that starts that command.
  const isSnap =
    basename(realpathSync(firefox)) === 'snap' ||
    (statSync(firefox).size < 2 ** 16 && readFileSync(firefox, 'utf8').includes('/snap/bin/firefox'));
  return isSnap ? join(homedir(), 'snap', 'firefox', 'common') : tmpdir();
}

/** Playwright drives only its own Firefox, so this is Puppeteer's browser. Its profile lasts until `use` ends. */
export async function withFirefox(executablePath: string, use: (browser: Browser) => Promise<void>) {
  const { launch } = await import('puppeteer-core');
  const parent = profileRoot(executablePath);
  mkdirSync(parent, { recursive: true });
  const userDataDir = mkdtempSync(join(parent, 'coyote-profile-'));
  try {
    const browser = await launch({ browser: 'firefox', executablePath, userDataDir });
    await use(browser).finally(() => browser.close());
  } finally {
    rmSync(userDataDir, { recursive: true, force: true, maxRetries: 5 });
  }
}

export function launchChromium(...args: string[]) {
  const quiet = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ];
  return chromium.launch({
    executablePath: provide(programs.chromium),
    args: [...quiet, '--enable-unsafe-swiftshader', ...args],
  });
}

/** `intercept` returns true if it has answered. */
export async function serveFolder(
  folder: string,
  prefix = '/',
  intercept?: (request: IncomingMessage, response: ServerResponse) => boolean,
) {
  const files = sirv(folder, { dev: true });
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    if (intercept?.(request, response)) return;
    if (!request.url!.startsWith(prefix)) return void response.writeHead(404).end();
    request.url = request.url!.slice(prefix.length - 1);
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin, url: origin + prefix, requests, close };
}

/** An init script. */
export const withoutWebgl =
  "{ const get = HTMLCanvasElement.prototype.getContext; HTMLCanvasElement.prototype.getContext = function (kind) { return kind === '2d' ? get.call(this, kind) : null; }; }";

/** An init script that stops the display. `advanceFrames(count, hertz)` then runs frames on a clock of its own. */
export const manualFrames = `{
  let callbacks = new Map();
  let lastId = 0;
  window.frameClock = 1e6;
  window.requestAnimationFrame = (callback) => (callbacks.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => callbacks.delete(id);
  window.advanceFrames = (count, hertz) => {
    for (; count > 0; count--) {
      frameClock += 1000 / hertz;
      const due = callbacks;
      callbacks = new Map();
      due.forEach((callback) => callback(frameClock));
    }
  };
}`;

/**
 * An init script: a display of about 12 Hz. Without a GPU, drawing 60 frames a second takes two cores for each page.
 * The game plays the same on any display, as tests/browser/input.test.ts shows.
 */
export const slowDisplay = `{
  const [request, wait] = [requestAnimationFrame.bind(window), setTimeout.bind(window)];
  const waiting = new Set();
  let last = 0;
  window.requestAnimationFrame = (callback) => {
    const id = ++last;
    waiting.add(id);
    wait(() => request((time) => waiting.delete(id) && callback(time)), 70);
    return id;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
}`;
