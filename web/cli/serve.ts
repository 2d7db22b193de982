import { type IncomingMessage, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import sirv from 'sirv';
import { causeOf } from './terminal.ts';

/** Returns whether it has taken the request. */
export type Handler = (request: IncomingMessage, response: ServerResponse) => boolean;

export interface ServeOptions {
  /** With none, it takes `usualPort`, or else any that is free. */
  port?: number;
  usualPort?: number;
  /** Whether it can be reached from the network. */
  everywhere?: boolean;
  /** Sees each request before the files do. */
  first?: Handler;
}

/** sirv trusts a range, and misreads `0-0` and `-5`. A server may answer any range with the whole file, so those get that. */
function checkRange({ headers }: IncomingMessage): boolean {
  const [, first = '', last = ''] = /^bytes=(\d{1,15})-(\d{0,15})$/.exec(headers.range ?? '') ?? [];
  if (last && Number(last) < Number(first)) return false;
  if (!first || (last && Number(last) === 0)) delete headers.range;
  return true;
}

/** sirv pipes a file to the response, and leaves both the file's errors and its closing to chance. */
function guardFile(response: ServerResponse): void {
  response.on('pipe', (file) => {
    file.on('error', () => response.destroy());
    response.on('close', () => file.destroy());
  });
}

/** Serves `folder` until the process ends, and returns its addresses. */
export async function serve(folder: string, options: ServeOptions): Promise<string[]> {
  const { port, usualPort = 5173, everywhere = false, first } = options;
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (first?.(request, response)) return;
    // A tag on another origin loads its modules under CORS. The folder holds only the site that anyone can install.
    response.setHeader('access-control-allow-origin', '*');
    guardFile(response);
    try {
      // A folder's relative links need its final slash.
      if (request.url === '/docs') response.writeHead(301, { location: '/docs/' }).end();
      else if (checkRange(request)) files(request, response);
      else response.writeHead(416).end();
    } catch {
      if (response.headersSent) response.destroy();
      else response.writeHead(400).end();
    }
  });
  const listen = (wanted: number): Promise<void> =>
    new Promise((resolve, reject) =>
      server.once('error', reject).listen(wanted, everywhere ? undefined : '127.0.0.1', resolve),
    );
  await listen(port ?? usualPort).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE')
      throw new Error(`Could not listen on port ${port ?? usualPort}: ${causeOf(error)}. Choose another with --port`);
    if (port !== undefined) throw new Error(`Port ${port} is in use. Choose another with --port`);
    return listen(0);
  });
  const outside = Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ family, internal }) => everywhere && family === 'IPv4' && !internal);
  return ['127.0.0.1', ...outside.map(({ address }) => address)].map(
    (host) => `http://${host}:${(server.address() as AddressInfo).port}/`,
  );
}
