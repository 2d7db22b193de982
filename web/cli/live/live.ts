// The command `live`: the playground, bound to a game's tuning file.
import { randomBytes } from 'node:crypto';
import { loadHeadless } from '../../engine/modules/headless.ts';
import { serve } from '../serve.ts';
import { causeOf, print, report } from '../terminal.ts';
import { BoundFile } from './bound-file.ts';
import { gate } from './gate.ts';

/** Not the playground's own, which is also that of a Phaser game's dev server. */
const usualPort = 5183;

async function bind(path: string): Promise<BoundFile> {
  const engine = await loadHeadless();
  try {
    return new BoundFile(engine, path);
  } catch (cause) {
    throw new Error(`${path}: ${causeOf(cause)}`, { cause });
  }
}

/** Serves until the process ends. */
export async function live(site: string, path: string, port: number | undefined): Promise<void> {
  const file = await bind(path);
  const secret = randomBytes(16).toString('hex');
  const first = gate(secret, (question) => file.answer(question));
  const [address] = await serve(site, { port, usualPort, first });
  // A signal with a listener waits for a write to end, so Ctrl+C leaves no temporary file.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));
  print(`${address}?live=${secret}`, `Open that address to tune ${file.path}. Ctrl+C stops.`);
  report(...file.notes);
}
