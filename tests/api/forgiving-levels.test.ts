// No built-in level needs a press timed to under 100 ms. Finding a route that shows it takes seconds, and checking one
// does not, so they are kept. For a level that has changed, the search finds another, which `vitest -u` then keeps.
import { expect, test } from 'vitest';
import { coyote } from '../support/coyote.ts';
import { gameLevels } from '../support/game-moves.ts';
import { sweep } from '../support/sweep.ts';
import kept from './forgiving-routes.json';

const pairs = [
  ...Object.keys(coyote.levels).map((level) => ({ level, preset: 'default' })),
  ...Object.entries(gameLevels).map(([preset, level]) => ({ level, preset })),
];

test("every level has a route on which each press allows 100 ms, with the default and with a game's preset", async () => {
  const routes = {};
  for (const options of pairs) {
    const name = `${options.level} with ${options.preset}`;
    const enough = Math.ceil(coyote.presets[options.preset].tickRate / 10);
    const tightest = (inputs) => {
      const { finished, deaths } = coyote.replay({ ...options, inputs });
      return finished && deaths === 0 ? Math.min(enough, ...sweep(options, inputs, enough)) : 0;
    };
    let { inputs = [] } = await coyote.decodeLink(kept[name] ?? '');
    if (tightest(inputs) === enough) routes[name] = kept[name];
    else {
      ({ inputs = [] } = await coyote.solve({ ...options, timing: true }));
      expect.soft(tightest(inputs), name).toBe(enough);
      routes[name] = await coyote.encodeLink({ ...options, inputs });
    }
  }
  await expect(`${JSON.stringify(routes, null, 2)}\n`).toMatchFileSnapshot('./forgiving-routes.json');
}, 600_000);
