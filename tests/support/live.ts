// The command `live`, running on a file.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { root } from '../../native/toolchain/shell.ts';

export async function startLive(path: string, port = '0') {
  const command = spawn(process.execPath, [join(root, 'build/package/cli.js'), 'live', path, '--port', port]);
  const ended = once(command, 'exit');
  const [printed] = await Promise.race([once(command.stdout, 'data'), ended]);
  const address = new URL(String(printed).split('\n')[0]);
  return { address, stop: () => (command.kill(), ended) };
}
