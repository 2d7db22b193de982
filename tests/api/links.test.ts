import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isTunable } from '../../web/engine/tuning/edition.ts';
import { packBlob } from '../../web/link/blob.ts';
import { decodeInputs, encodeInputs } from '../../web/link/input-codec.ts';
import { coyote, flat } from '../support/coyote.ts';
import { gameLevels } from '../support/game-moves.ts';
import { randomPlay } from '../support/runs.ts';
import released from './links-v1-levels.json';
import second from './links-v2-levels.json';
import stored from './links-v1.json';

const valueFor = ({ type, min, max, choices }) =>
  ({
    boolean: fc.boolean(),
    choice: type === 'choice' && fc.constantFrom(...choices),
    integer: type === 'integer' && fc.integer({ min, max }),
    number: fc.double({ min, max, noNaN: true }).map((value) => value + 0),
  })[type];
const tunable = coyote.parameters.filter(isTunable);
const anyParams = fc.record(Object.fromEntries(tunable.map((row) => [row.key, valueFor(row)])), {
  requiredKeys: [],
});

test('a link is readable, and holds only what differs', async () => {
  expect(await coyote.encodeLink()).toBe('#v=3');
  const link = await coyote.encodeLink({
    preset: 'article',
    params: { jumpHeight: 34, moveClamp: 13 },
    level: 'ledges',
  });
  expect(link).toBe('#v=3&until=end&preset=article&jumpHeight=34&level=ledges&end');
});

test('every field round-trips exactly', async () => {
  const presets = fc.constantFrom(...Object.keys(coyote.presets));
  await fc.assert(
    fc.asyncProperty(
      presets,
      anyParams,
      anyParams,
      fc.string({ unit: 'binary', minLength: 1 }),
      async (preset, params, other, title) => {
        const fields = {
          preset,
          params,
          title,
          level: flat,
          start: { x: 0.1 + 0.2, y: 7 },
          view: { zoom: 1.5 },
          b: { preset: 'heavy', params: other },
        };
        const link = await coyote.encodeLink(fields);
        expect(link).toMatch(/^#[\w&=.,%-]+$/);
        expect(await coyote.decodeLink(new URL(`https://example.org/a/${link}`))).toMatchObject({
          ...fields,
          params: { ...coyote.presets[preset], ...params },
          warnings: [],
        });
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test("a built-in level's text comes back as text, in a short link", async () => {
  const link = await coyote.encodeLink({ level: coyote.levels.dash });
  expect([link, (await coyote.decodeLink(link)).level]).toEqual(['#v=3&until=end&map=.dash&end', coyote.levels.dash]);
});

test('a replay keeps its input and its changes', async () => {
  const inputs = randomPlay(5, 600).map((input, tick) => ({ ...input, x: tick > 500 ? 17 / 64 : input.x }));
  const changes = [
    { tick: 100, params: { moveClamp: 5 } },
    { tick: 200, tiles: [{ x: 9, y: 2, tile: '#' }] },
  ];
  const decoded = await coyote.decodeLink(await coyote.encodeLink({ level: 'flat', inputs, changes }));
  expect(decoded).toMatchObject({ inputs, changes, warnings: [] });
  const world = coyote.createWorld({ level: 'flat' });
  inputs.forEach((input, tick) => {
    if (tick === 100) world.setParams({ moveClamp: 5 });
    if (tick === 200) world.setTiles(changes[1].tiles);
    world.step(input);
  });
  expect(coyote.replay(decoded)).toEqual(world.state);
});

test('30 seconds of keyboard play fit in 500 characters', async () => {
  for (let seed = 0; seed < 20; seed++)
    expect((await coyote.encodeLink({ level: 'coyote-time', inputs: randomPlay(seed, 1800) })).length).toBeLessThan(
      450,
    );
});

test('any inputs survive the codec', () => {
  const word = fc
    .tuple(fc.integer({ min: -64, max: 64 }), fc.constantFrom(-64, 0, 64, 5), fc.nat(15))
    .map(([x, y, flags]) => (x & 255) | ((y & 255) << 8) | (flags << 16));
  fc.assert(
    fc.property(fc.array(fc.tuple(word, fc.nat(300))), (runs) => {
      const inputs = Uint32Array.from(runs.flatMap(([input, ticks]) => [input, ...Array(ticks).fill(input & 0xffff)]));
      expect(decodeInputs(encodeInputs(inputs))).toEqual(inputs);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a cut is noticed wherever it falls, and never gives half a number', async () => {
  const link = await coyote.encodeLink({
    title: 'A b',
    params: { jumpHeight: 34.25 },
    level: flat,
    inputs: randomPlay(1, 90),
  });
  for (let length = '#v=3&'.length; length < link.length; length++) {
    const { warnings, params } = await coyote.decodeLink(link.slice(0, length));
    expect(warnings.join()).toMatch(/cut short/);
    expect([34.25, coyote.presets.default.jumpHeight]).toContain(params.jumpHeight);
  }
});

test.each([
  '#v=3&preset=article&jumpHeight=34.5&level=ledges',
  'preset=Article&JUMPHEIGHT=34,5&level=Ledges&',
  ' https://example.org/#v=3&amp;until=end&amp;preset=article&amp;jumpHeight=34.5&amp;level=ledges&amp;end).\n',
  '#v=3&until=end&preset=article&jumpHeight=3&level=ledges&end&jumpHeight=34.5',
])('a link edited by hand opens with no fuss: %s', async (link) => {
  expect(await coyote.decodeLink(link)).toMatchObject({
    preset: 'article',
    params: { jumpHeight: 34.5 },
    level: 'ledges',
    warnings: [],
  });
});

test.each([
  ['jumpHeight=999', /jumpHeight.*0 to 200, not 999/],
  ['jumpHeight=', /jumpHeight/],
  ['colour=red', /"colour" is unknown/],
  ['preset=nope', /Unknown preset "nope"/],
  ['level=nope', /Unknown level "nope"/],
  ['map=.v1.nope', /Unknown level "nope"/],
  ['map=AAAAAAAA', /map.*damaged/],
  [`map=${packBlob(Buffer.from('title: \xb5\xda\nPG\n##', 'latin1'))}`, /map.*not valid/],
  ['run=%%%', /run.*damaged/],
  ['start=1', /start/],
  ['v=4', /version 4, from a later Coyote/],
  [`map=${packBlob(new Uint8Array(17 * 2 ** 20))}`, /16 MB/],
  [`run=${packBlob(Uint8Array.of(255, 255, 255, 255))}`, /one hour/],
])('a damaged link opens as far as it can %#', async (part, warning) => {
  const { params, warnings } = await coyote.decodeLink(`#v=2&moveClamp=5&${part}`);
  expect(params).toEqual({ ...coyote.presets.default, moveClamp: 5 });
  expect(warnings).toEqual([expect.stringMatching(warning)]);
});

test('a replay says so if it ends elsewhere', async () => {
  const link = await coyote.encodeLink({ level: 'flat', inputs: Array(60).fill({ x: 1 }) });
  expect((await coyote.decodeLink(`${link}&moveClamp=3`)).warnings).toEqual([
    expect.stringMatching(/ends somewhere else/),
  ]);
});

test('limits and bad fields are refused', async () => {
  await expect(coyote.decodeLink(`#title=${'a'.repeat(2 ** 20)}`)).rejects.toThrow(/1 MB/);
  await expect(coyote.encodeLink({ inputs: new Uint32Array(216_001) })).rejects.toThrow(/one hour/);
  await expect(coyote.encodeLink({ params: { moveClamp: -1 } })).rejects.toThrow(/moveClamp/);
  await expect(coyote.encodeLink({ changes: [{ tick: 5, params: {} }] })).rejects.toThrow(/tick/);
});

test('whatever is done to a link, what opens can be played', async () => {
  const link = await coyote.encodeLink({
    level: 'P.\n##',
    start: { x: 1, y: 2 },
    inputs: randomPlay(1, 60),
    changes: [{ tick: 3, params: { dashes: 2 } }],
  });
  const blob = fc
    .oneof(
      fc.uint8Array(),
      fc.json().map((json) => new TextEncoder().encode(json)),
    )
    .map(packBlob);
  const spliced = fc
    .tuple(fc.nat(link.length), fc.nat(4), fc.string({ unit: 'binary', maxLength: 3 }))
    .map(([at, cut, text]) => link.slice(0, at) + text + link.slice(at + cut));
  const swapped = fc
    .tuple(fc.constantFrom('run', 'changes', 'from'), blob)
    .map(([key, value]) => `${link}&${key}=${value}`);
  await fc.assert(
    fc.asyncProperty(fc.oneof(spliced, swapped), async (damaged) => {
      expect(coyote.replay(await coyote.decodeLink(damaged)).x).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 1500 },
  );
});

// Never regenerate these: they stand for links that people have sent.
const sent = [...stored, ...released.links];

test.each(sent)('a stored link of version 1 ends where it did: $about', async ({ link, end }) => {
  const decoded = await coyote.decodeLink(link);
  expect(decoded.warnings).toEqual([]);
  expect(coyote.replay(decoded)).toMatchObject(end);
});

test.each(sent)('and so it does when it is shared again, in a link as short: $about', async ({ link, end }) => {
  const again = await coyote.encodeLink(await coyote.decodeLink(link));
  const decoded = await coyote.decodeLink(again);
  expect([again.slice(0, 5), decoded.warnings]).toEqual(['#v=3&', []]);
  expect(coyote.replay(decoded)).toMatchObject(end);
  // What `v=1` implied is now spelled out.
  expect(decoded.params.edition).toBe(decoded.inputs ? 1 : 2);
  const implied = /level=|map=/.test(link) ? '' : '&map=.v2.playground';
  // A change of level has no short form.
  if (!decoded.changes?.some(({ level }) => level))
    expect(again.replace('&edition=1', '').replace(implied, '').length).toBeLessThanOrEqual(
      link.length + '.v1.'.length,
    );
});

const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

test.each(Object.entries(released.texts))('version 1 keeps its %s, however it is named', async (name, pinned) => {
  const levelOf = async (link) => (await coyote.decodeLink(link)).level;
  const text = await levelOf(`#v=1&map=.${name}`);
  expect(digest(text)).toBe(pinned);
  const unchanged = text === coyote.levels[name];
  expect(await levelOf(`#v=1&level=${name.toUpperCase()}`)).toBe(unchanged ? name : text);
  // The short form names the last version that had the text.
  const last = unchanged ? '' : second.texts[name] === pinned ? '.v2' : '.v1';
  expect(await coyote.encodeLink({ level: text })).toBe(`#v=3&until=end&map=${last}.${name}&end`);
  expect(await levelOf(`#v=3&map=.v1.${name}`)).toBe(text);
  expect(await levelOf(`#v=3&level=${name}`)).toBe(name);
  expect(await levelOf(`#v=3&map=.${name}`)).toBe(coyote.levels[name]);
});

test.each(Object.entries(second.texts))('version 2 keeps its %s, however it is named', async (name, pinned) => {
  const preset = Object.keys(gameLevels).find((game) => gameLevels[game] === name);
  const namings = [`level=${name}`, `map=.${name}`, ...(preset ? [`preset=${preset}`] : [])];
  for (const naming of namings) {
    const opened = await coyote.decodeLink(`#v=2&${naming}`);
    for (const { level } of [opened, await coyote.decodeLink(await coyote.encodeLink(opened))])
      expect(digest(coyote.levels[level] ?? level), naming).toBe(pinned);
  }
});

test.each(second.links)('a replay of version 2 ends where it did, also once shared again: $about', async (sent) => {
  const opened = await coyote.decodeLink(sent.link);
  for (const decoded of [opened, await coyote.decodeLink(await coyote.encodeLink(opened))]) {
    expect(decoded.warnings).toEqual([]);
    expect(coyote.replay(decoded)).toMatchObject(sent.end);
  }
});

test.each([1, 2])('version %d keeps its default level', async (version) => {
  const { level } = await coyote.decodeLink(`#v=${version}`);
  expect(digest(coyote.levels[level] ?? level)).toBe(released.texts.playground);
});

test("a link with no version has today's levels, unless it has a replay", async () => {
  expect((await coyote.decodeLink('#level=coyote-time')).level).toBe('coyote-time');
  const { link, end } = stored.find(({ link }) => link.includes('level=coyote-time'));
  const decoded = await coyote.decodeLink(link.replace('v=1&', ''));
  expect(decoded.warnings).toEqual([]);
  expect(coyote.replay(decoded)).toMatchObject(end);
});
