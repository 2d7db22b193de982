import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { root } from '../../native/toolchain/shell.ts';

const server = spawn(process.execPath, [join(root, 'build/package/cli.js'), '--port', '0']);
afterAll(() => void server.kill());
const address = new URL(/http:\S+/.exec(String(await once(server.stdout, 'data')))[0]);

async function statusOf(line: string, header: string): Promise<number> {
  const socket = connect(Number(address.port), address.hostname);
  socket.write(`${line} HTTP/1.1\r\nHost: ${address.host}\r\n${header && `${header}\r\n`}\r\n`);
  const answer = String(await once(socket, 'data'));
  socket.destroy();
  return Number(answer.split(' ')[1]);
}

test.each([
  ['GET /', 'Range: bytes=10-5', 416],
  ['GET /', 'Range: bytes=99999999-', 416],
  ['GET /', 'Range: bytes=5-10', 206],
  ['GET /', 'Range: bytes=-5', 200],
  ['GET /', 'Range: bytes=0-0', 200],
  ['GET /', 'Range: bytes=9-2,1-3', 200],
  ['GET /', `Range: bytes=1-${'9'.repeat(400)}`, 200],
  ['GET /', 'Range: lines', 200],
  ['GET /', 'no colon', 400],
  ['GET /%', '', 404],
  ['GET /%00', '', 404],
  ['GET /index.html/x', '', 404],
  ['GET /../package.json', '', 404],
  [`GET /${'a'.repeat(5000)}`, '', 404],
  ['OPTIONS *', '', 404],
  ['NONSENSE', '', 400],
])('the server answers request %#, and goes on', async (line, header, status) => {
  expect([await statusOf(line, header), await statusOf('GET /', '')]).toEqual([status, 200]);
});
