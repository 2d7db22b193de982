// What zones and things cost in a tick.
import { loadCoyote } from '../../build/package/index.js';
import { packInputs } from '../../web/engine/input.ts';
import { randomGrid, randomPlay, seeded, textOf } from '../support/runs.ts';
import { figure, median, medianRatio, timed } from './report.ts';

const [width, height] = [64, 36];
const zones = ['ice', 'mud', 'conveyor', 'water', 'wind', 'custom'];

/** One random level, with zones, foes and tiles by turns, all over it. The first two are a zone and an enemy. */
function levelWith(count: number) {
  const [grid, random] = [randomGrid(1, width, height), seeded(23)];
  const header = [];
  for (let made = 0; made < count;) {
    const [x, y, turn] = [random.between(0, width - 5), random.between(0, height - 4), Math.floor(made / 3)];
    if (made % 3 === 0) {
      const kind = zones[turn % zones.length];
      header.push(`zone: ${kind} 4x3 at ${x},${y}${kind === 'custom' ? ' jumpHeight*1.2' : ''}`);
    } else if (made % 3 === 1) {
      header.push(`${turn % 2 ? 'hazard' : 'enemy'}: 1x1 at ${x},${y} to ${x + 3},${y}`);
    } else if (grid[y][x] === '.') {
      grid[y][x] = 'o+%'[turn % 3];
    } else {
      continue;
    }
    made++;
  }
  return `${header.join('\n')}\n${textOf(grid)}`;
}

export async function lively() {
  const coyote = await loadCoyote();
  const inputs = packInputs(randomPlay(1, 200_000));
  const timers = [0, 2, 200].map((count) => {
    const world = coyote.createWorld({ level: levelWith(count) });
    const spawn = world.save();
    return () => (world.restore(spawn), (timed(() => world.run(inputs)) * 1e6) / inputs.length);
  });
  const rounds = Array.from({ length: 17 }, () => timers.map((time) => time())).slice(2);
  const [none, few, many] = timers.map((_, column) => rounds.map((round) => round[column]));
  figure('A tick among 2 zones and things', median(few), 'ns');
  figure('  over one among none', medianRatio(few, none), '×');
  figure('A tick among 200, over one among 2', medianRatio(many, few), '×', { atMost: 1.5 });
}
