// Where the manual says what an embed will do, this plays that embed.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expandGenerated } from '../../docs/.vitepress/generated.ts';
import { coyote } from '../support/coyote.ts';

const manual = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => expandGenerated(readFileSync(`docs/${name}`, 'utf8')))
  .join('\n');
const embeds = [...manual.matchAll(/<div>.*?<coyote-playground ([^>]*)>([^<]*)/g)].map(([, attributes, words]) => {
  const pairs = [...attributes.matchAll(/(\w+)=(["'])(.*?)\2/gs)];
  return { words, ...Object.fromEntries(pairs.map(([, name, , value]) => [name, value.replaceAll('&amp;', '&')])) };
});

async function setupOf({ replay, config, preset, level, params = '{}' }: any) {
  if (replay) return coyote.decodeLink(replay);
  const linked = await coyote.decodeLink(config ?? `#v=3&preset=${preset ?? 'default'}`);
  const own = [...new URLSearchParams(config).keys()].filter((key) => key in linked.params);
  const fromLink = Object.fromEntries(own.map((key) => [key, linked.params[key]]));
  return { preset, level: level ?? linked.level, params: { ...fromLink, ...JSON.parse(params) } };
}

const tuned = (setup, params) => ({ ...setup, params: { ...setup.params, ...params } });
const repeat = (ticks, input) => Array(ticks).fill(input);

function statesOf({ preset, params, level, start, inputs }) {
  const world = coyote.createWorld({ preset, params, level, start });
  const states = inputs.map((input) => (world.step(input), world.state));
  world.dispose();
  return states;
}

const count = (states, event) => states.filter(({ events }) => events & coyote.events[event]).length;
const highest = (states) => Math.max(...states.map(({ y }) => y));
const solves = async ({ preset, params, level }) => (await coyote.solve({ preset, params, level })).status === 'solved';

const needs =
  (...abilities) =>
  async (setup) => {
    expect(await solves(setup)).toBe(true);
    const { rows, without } = coyote.readLevel(setup.level);
    for (const ability of abilities) {
      const kept = coyote.readLevel(setup.level).with?.filter((name) => name !== ability) ?? [];
      const level = `without: ${[...without, ability].join(' ')}\nwith: ${kept.join(' ')}\n${rows.join('\n')}`;
      expect([ability, await solves({ ...setup, level })]).toEqual([ability, false]);
    }
  };

function isInWall({ level, params }, { x, y }) {
  const { rows } = coyote.readLevel(level);
  const corners = [-1, 1].flatMap((dx) => [-1, 1].map((dy) => [dx * params.extentsX, dy * params.extentsY]));
  return corners.some(([dx, dy]) => rows.at(-1 - Math.floor(y + dy * 0.999))?.[Math.floor(x + dx * 0.999)] === '#');
}

/** By the words that stand in for the embed. */
const claims: Record<string, (setup) => unknown> = {
  'Two gaps, the second too wide': async (setup) => {
    const without = tuned(setup, { coyoteTimeThreshold: 0 });
    const states = statesOf(without);
    const fall = states[states.findIndex(({ deaths }) => deaths > 0) - 1];
    const secondGap = coyote.readLevel(setup.level).rows.at(-2).lastIndexOf('#^') + 1;
    expect(coyote.replay(setup)).toMatchObject({ finished: true, deaths: 0 });
    expect([fall.x > secondGap, await solves(without)]).toEqual([true, false]);
  },
  'Three easy gaps': async (setup) => expect(await solves(tuned(setup, { coyoteTimeThreshold: 0 }))).toBe(true),
  'A gap that needs a run': needs('runButton'),
  'where a running jump is higher': (setup) => {
    const leap = (x) =>
      highest(statesOf({ ...setup, inputs: [...repeat(60, { x }), { x, jumpDown: true }, ...repeat(60, { x })] }));
    expect(leap(1)).toBeGreaterThan(leap(0) + 0.1);
  },
  'outer rays are 0.3 inside': (setup) => {
    const top = { ...setup, start: { x: 13.5, y: 5 + coyote.presets.article.extentsY } };
    const off = statesOf({ ...top, inputs: [...repeat(5, {}), ...repeat(200, { x: -0.2 })] })
      .slice(5)
      .find(({ grounded }) => !grounded);
    expect(off.x + coyote.presets.article.extentsX).toBeGreaterThan(12.1);
  },
  'rays half a tile long': (setup) => {
    const { extentsX, extentsY } = coyote.presets.article;
    const { x, y } = statesOf({
      ...setup,
      start: { x: 6, y: 5 },
      inputs: [...repeat(60, {}), ...repeat(120, { x: 1 })],
    }).at(-1);
    expect([y - extentsY > 2.05, x + extentsX < 7.95]).toEqual([true, true]);
  },
  'pushes the box into a wall': (setup) => expect(isInWall(setup, coyote.replay(setup))).toBe(true),
  'on the same input, stays clear': (setup) =>
    expect(statesOf(setup).filter((state) => isInWall(setup, state))).toEqual([]),
  'too high without the ledge nudge': async (setup) => {
    const states = statesOf(setup);
    expect([states.at(-1).finished, count(states, 'ledgeNudge')]).toEqual([true, 3]);
    expect(await solves(tuned(setup, { ledgeNudge: 0 }))).toBe(false);
  },
  'each need an air jump': needs('airJumps'),
  'climb by wall jumps': needs('wallJump'),
  'Two walls to climb': needs('wallClimb'),
  'each need a dash': needs('dashes'),
  'Spikes to crawl under': needs('crouch'),
  'One ladder up': needs('ladders'),
  'A gap to dash over': needs('dashes'),
  'one of which needs a run': needs('runButton'),
  'a shaft to kick up': needs('wallJump'),
  'make the same two jumps': (setup) => {
    const jumps = [setup, { ...setup, ...setup.b }].map((each) => count(statesOf(each), 'groundJump'));
    expect(jumps).toEqual([2, 2]);
  },
};

test.each(Object.keys(claims))('%s', async (words) => {
  const found = embeds.filter((embed) => embed.words.includes(words));
  expect(found).toHaveLength(1);
  await claims[words](await setupOf(found[0]));
});
