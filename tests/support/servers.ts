// The product's own two servers, started as people start them, and a writer's site on another origin.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { afterAll } from 'vitest';
import { serveFolder } from './browser.ts';
import { scratch } from './coyote.ts';

/** Runs a Node program for as long as the test file, and gives the address that it prints. */
function startServer(...args: string[]) {
  // Vitest's own variables would put Vite in another mode than a terminal does.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|VITEST.*)$/.test(name)));
  const child = spawn(process.execPath, [...args, '--port', '0'], { env });
  const ended = once(child, 'exit');
  afterAll(async () => {
    child.kill();
    await ended;
  });
  return new Promise<string>((resolve, reject) => {
    let output = '';
    const read = (data: Buffer) => {
      const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(stripVTControlCharacters((output += data)));
      if (address) resolve(address[0]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    ended.then(() => reject(new Error(`${args[0]} ended before it served anything:\n${output}`)), reject);
  });
}

/** The server of `npm start`. It is without `vite-native.ts`, which would rebuild what other tests are reading. */
export const startDevServer = () => startServer('node_modules/vite/bin/vite.js');

export const startCommandServer = () => startServer('build/package/cli.js');

/** A static host that sends no header of its own. */
export async function writersSite() {
  const { folder, write } = scratch();
  const server = await serveFolder(folder);
  afterAll(server.close);
  let pages = 0;
  /** Writes a page, and gives its address and its file. */
  const publish = (body: string, head = '') => {
    const name = `docs/page-${++pages}.html`;
    const start = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Docs</title>';
    const viewport = '<meta name="viewport" content="width=device-width">';
    const file = write(name, `${start}${viewport}${head}<main style="max-width: 680px">${body}</main>`);
    return { url: server.url + name, file };
  };
  return { folder, write, publish, url: server.url };
}
