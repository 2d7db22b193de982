// One library on one level. Each message asks for a timed round.
import { parentPort, workerData } from 'node:worker_threads';
import { randomGrid, randomPlay } from '../support/runs.ts';
import { peers } from './peers.ts';

const { name, width, height, preset } = workerData;
const step = await peers[name](randomGrid(1, width, height), preset);
// Mirrored half the time, so that nobody ends up pressed against one wall.
const inputs = randomPlay(1, 100_000, false).map((input, tick) => ({
  ...input,
  x: tick % 4000 < 2000 ? input.x : 0 - input.x,
  // The article's mover gets stuck in walls.
  respawn: preset === 'article' && tick % 600 === 0,
}));

parentPort.on('message', () => {
  let last = step({ x: 0 });
  let travel = 0;
  const start = performance.now();
  for (const input of inputs) {
    const now = step(input);
    travel += Math.abs(now - last);
    last = now;
  }
  parentPort.postMessage({
    ns: ((performance.now() - start) * 1e6) / inputs.length,
    travel: travel / inputs.length,
    inside: last > 0 && last < width + height,
  });
});
parentPort.postMessage('ready');
