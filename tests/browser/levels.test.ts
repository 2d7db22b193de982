import { expect, test } from 'vitest';
import { writeLevel } from '../../web/engine/level/text.ts';
import { manualFrames } from '../support/browser.ts';
import { coyote } from '../support/coyote.ts';
import { useFingers } from '../support/fingers.ts';
import {
  documentsIn,
  nextFrames,
  phone,
  play,
  playUntil,
  press,
  slider,
  stateOf,
  until,
  usePages,
} from '../support/pages.ts';
import { seeded, textOf } from '../support/runs.ts';

const { playground } = await usePages();
const room = await coyote.encodeLink({ level: `${'..........\n'.repeat(4)}P........G\n##########\n` });
const levelOf = async (page) => coyote.readLevel((await coyote.decodeLink(await page.evaluate('game().link'))).level);

async function editor(options?) {
  const page = await playground(room, options);
  await press(page, 'Edit');
  await page.locator('.layer > svg[viewBox] .grid').waitFor({ state: 'attached' });
  const at = async (x, y): Promise<[number, number]> => {
    // The camera glides after a resize or a respawn.
    const viewBox = () => page.locator('.layer > svg').getAttribute('viewBox');
    await expect.poll(async () => (await viewBox()) === (await nextFrames(page).then(viewBox))).toBe(true);
    return page.locator('.layer > svg').evaluate(
      (svg: SVGSVGElement, cell) => {
        const point = new DOMPoint(cell.x + 0.5, -cell.y - 0.5).matrixTransform(svg.getScreenCTM());
        return [point.x, point.y];
      },
      { x, y },
    );
  };
  const drag = async (from: [number, number], to = from) => {
    await page.mouse.move(...(await at(...from)));
    await page.mouse.down();
    await page.mouse.move(...(await at(...to)));
    await page.mouse.up();
  };
  const choose = (name) => page.getByRole('radio', { name, exact: true }).click();
  return { page, at, drag, choose };
}

test('the mouse draws with every tool while the game runs, and each stroke is one undo', async () => {
  const { page, drag, choose } = await editor();
  await drag([2, 4], [5, 4]);
  await choose('Rectangle');
  await choose('Spikes');
  await drag([3, 1], [4, 2]);
  await choose('Fill');
  await choose('One-way platform');
  await drag([3, 4]);
  await choose('Erase');
  await drag([4, 2]);
  await choose('Spawn');
  await drag([7, 1]);
  const rows = ['..........', '..----....', '..........', '...^......', '...^^..P.G', '##########'];
  expect((await levelOf(page)).rows).toEqual(rows);
  expect((await stateOf(page)).x).toBe(0.5);
  for (let step = 0; step < 5; step++) await page.keyboard.press('ControlOrMeta+z');
  expect((await levelOf(page)).rows.join('')).toBe(`${'.'.repeat(40)}P........G##########`);
  for (let step = 0; step < 5; step++) await page.keyboard.press('ControlOrMeta+y');

  await choose('Platform');
  await drag([7, 3], [7, 5]);
  await page.getByLabel('One-way', { exact: true }).check();
  await choose('Brush');
  await page.getByLabel('Columns', { exact: true }).fill('12');
  await page.keyboard.press('Enter');
  expect(await levelOf(page)).toMatchObject({
    rows: rows.map((row) => `${row}..`),
    platforms: [
      {
        oneWay: true,
        stops: [
          [6, 3],
          [6, 5],
        ],
      },
    ],
  });
});

test('a drag sideways makes a level path, the spawn erases nothing, and a click outside paints nothing', async () => {
  const { page, at, drag, choose } = await editor();
  const { rows } = await levelOf(page);
  await drag([-1, 3]);
  await choose('Spawn');
  await page.mouse.move(...(await at(0, 1)));
  await page.mouse.down();
  for (const cell of [
    [5, 0],
    [9, 1],
    [9, 3],
  ] as const)
    await page.mouse.move(...(await at(...cell)));
  await page.mouse.up();
  expect((await levelOf(page)).rows).toEqual(rows.with(2, '.........P').with(4, '.........G'));

  await choose('Platform');
  const [[fromX, y], [toX]] = [await at(2, 4), await at(7, 4)];
  await page.mouse.move(fromX, y);
  await page.mouse.down();
  await nextFrames(page, 10);
  await page.mouse.move(toX, y, { steps: 3 });
  await page.mouse.up();
  expect(await page.getByLabel('Path').inputValue()).toBe('1,4 to 6,4');
  await page.getByLabel('Path').fill('1,4 to 4,2.3');
  await press(page, 'Add a stop');
  expect((await levelOf(page)).platforms[0].stops.at(-1)).toEqual([4, 0.3]);
});

test('on a small phone, a zone is drawn, resized, given parameters and deleted, each as one undo', async () => {
  const { page, at, choose } = await editor({ ...phone, viewport: { width: 320, height: 520 } });
  const { swipe } = await useFingers(page);
  const slide = async (from: [number, number], to: [number, number]) => {
    const [[x, y], [toX, toY]] = [await at(...from), await at(...to)];
    await swipe({ x, y }, toX - x, toY - y);
  };
  const lines = async () => writeLevel(await levelOf(page)).match(/^(zone|enemy):.*/gm) ?? [];
  const type = async (label, text) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };
  await choose('Zone');
  await choose('Water');
  await slide([2, 1], [4, 2]);
  await slide([4.5, 2.5], [5.5, 3.5]);
  await type('Flow right', '-2');
  await page.getByLabel('Change a parameter here').selectOption('swimSpeed');
  await page.getByRole('combobox', { name: 'Swim speed' }).selectOption('*');
  await type('Factor', '-1');
  await page
    .getByText(/factor must be a number from 0 to 1000/)
    .first()
    .waitFor();
  await type('Factor', '0,5');
  const zone = 'zone: water 4x3 at 2,1 flow -2,0 swimSpeed*0.5';
  expect(await lines()).toEqual([zone]);
  await press(page, 'Delete');
  expect(await lines()).toEqual([]);
  await press(page, 'Undo the edit');
  await choose('Enemy');
  await slide([3, 3], [5, 3]);
  expect(await lines()).toEqual(['enemy: 1x1 at 3,3 to 5,3 speed 2 pause 0.25', zone]);
  await type('Shift by', '1,0');
  expect((await lines())[1]).toContain('at 3,1');
  expect((await stateOf(page)).x).toBe(1.5);
  for (let step = 0; step < 7; step++) await press(page, 'Undo the edit');
  expect(await lines()).toEqual(['zone: water 3x2 at 2,1']);
});

test('the keyboard and a finger draw too', async () => {
  const { page } = await editor();
  await page.locator('.screen').focus();
  for (const key of ['Tab', 'ArrowRight', 'ArrowRight', 'ArrowUp', 'Enter', 'ArrowDown', 'ArrowDown', 'Delete'])
    await page.keyboard.press(key);
  expect((await levelOf(page)).rows.slice(3)).toEqual(['..#.......', 'P........G', '##.#######']);
  expect((await stateOf(page)).x).toBe(0.5);

  const touch = await editor(phone);
  await touch.page.touchscreen.tap(...(await touch.at(5, 4)));
  expect((await levelOf(touch.page)).rows[1]).toBe('.....#....');
});

test('the text view edits the same level, which survives a mistake, a reload and another link', async () => {
  const { page, choose } = await editor();
  await choose('Text');
  await page.getByLabel('Level text').fill('title: Mine\n.P.\n###');
  await page.getByLabel('Level text').fill('title: Mine\n.P?\n###');
  await page.getByText(/line 2: unknown tile/).waitFor();
  await expect.poll(async () => (await coyote.decodeLink(page.url())).level).toMatch(/Mine/);
  await page.reload();
  await page.evaluate('game().ready');
  expect((await levelOf(page)).rows).toEqual(['.P.', '###']);

  await page.evaluate("location.hash = '#v=1&level=dash'");
  await page.reload();
  await page
    .getByLabel('Level', { exact: true })
    .selectOption({ label: await page.locator('[label="Your levels"] option').innerText() });
  expect(await levelOf(page)).toMatchObject({ title: 'Mine', rows: ['.P.', '###'] });
});

test('one stroke made while watching a replay is kept too', async () => {
  const { page, drag } = await editor();
  await page.evaluate(
    `location.hash = '${await coyote.encodeLink({ ...(await coyote.decodeLink(room)), inputs: [{}] })}'`,
  );
  await page.getByText('Watch again').waitFor();
  await drag([8, 2]);
  await page.getByLabel('Level', { exact: true }).selectOption('dash');
  expect(await documentsIn(page)).toMatchObject([{ text: expect.stringContaining('........#.') }]);
});

test('a dropped file is previewed and mapped, and a bad one changes nothing', async () => {
  const page = await playground();
  const drop = (name, content) =>
    page.evaluate(`{
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([${JSON.stringify(content)}], '${name}'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }`);
  await drop('iso.tmx', '<map orientation="isometric"/>');
  await page.getByText(/iso.tmx.*isometric/).waitFor();
  expect((await levelOf(page)).title).toBe('Playground');
  await drop('cave.csv', '0;0;2\r\n1;1;1');
  await page.getByText(/^The level has no spawn/).waitFor();
  await page.getByLabel('2 (×1)').selectOption('Goal');
  await press(page, 'Import');
  expect(await levelOf(page)).toMatchObject({ title: 'cave', rows: ['P.G', '###'] });
});

test('reach shades, follows a slider, explains, and its replay can be watched', async () => {
  const page = await playground('#v=3&level=multi-jump');
  await press(page, 'Reach');
  await page.getByText('Shading is complete.').waitFor();
  const missed = async () => (await page.locator('.ledges.missed').getAttribute('d')).split('M').length - 1;
  expect([await missed(), page.workers().length]).toEqual([0, 1]);
  await press(page, 'Which abilities does it need?');
  await page.getByText('It needs air jumps.').waitFor();
  await press(page, 'Scan');
  await page.getByText(/the lowest value with a route is [\d.]+ tiles\./).waitFor();
  await page.getByRole('button', { name: 'Watch' }).first().click();
  await until(page, 'game().state.finished');

  await slider(page, 'airJumps').fill('0');
  await page.getByText(/^No route found\./).waitFor();
  await expect.poll(missed).toBe(2);
});

test('reach marks the tightest presses, goes to one, and blames no ability where there is no route', async () => {
  const page = await playground('#v=1&level=coyote-time');
  await press(page, 'Reach');
  await page.getByText(/The tightest press, the jump at \d+,\d+, allows (17|33|50) ms/).waitFor({ timeout: 60_000 });
  expect(await page.locator('.press.hard text').first().textContent()).toMatch(/^This jump allows (17|33|50) ms$/);
  const x = Number(await page.locator('.press circle').first().getAttribute('cx'));
  const pixel = Number(/[\d.]+/.exec(await page.locator('.press').first().getAttribute('transform'))[0]);
  await page.getByRole('button', { name: 'Go to it' }).first().click();
  await until(page, `Math.abs(game().state.x - ${x * pixel}) < 1e-6`);

  await page.goto(page.url().replace(/#.*/, '#v=3&level=multi-jump&jumpHeight=8&airJumpSpeed=8'));
  await page.getByText(/^No route found\./).waitFor();
  expect(await page.locator('.press').count()).toBe(0);
  const [column] = /\d+/.exec(await page.getByText(/^The nearest to the goal/).innerText());
  await press(page, 'Go there');
  await until(page, `Math.floor(game().state.x) === ${column} && game().state.grounded`);
  await press(page, 'Which abilities does it need?');
  await page.getByText(/so none is to blame/).waitFor();
});

test("on a phone, a press's words stay in view, and a scan offers only what has an effect", async () => {
  const page = await playground('#v=1&level=coyote-time&start=12.5,5.7', {
    viewport: { width: 320, height: 640 },
    init: manualFrames,
  });
  await press(page, 'Reach');
  const words = page.locator('.press text').first();
  await words.waitFor({ state: 'attached', timeout: 60_000 });
  const offered = await page.getByLabel('Lowest').locator('option').allInnerTexts();
  expect([offered.includes('Jump speed'), offered.includes('Dash speed')]).toEqual([true, false]);
  await play(page, 2);
  await page.locator('canvas').first().focus();
  await page.keyboard.down('d');
  const seen = [];
  for (let ticks = 0; ticks < 60; ticks += 3) {
    await play(page, 3);
    const marks = await page.locator('.press').evaluateAll((presses) =>
      presses.map((mark) => {
        const [ring, text] = [mark.querySelector('circle').getBoundingClientRect(), mark.querySelector('text')];
        const { left, right } = text.getBoundingClientRect();
        return { ring: ring.x + ring.width / 2, left, right, shown: getComputedStyle(text).opacity === '1' };
      }),
    );
    seen.push(...marks);
  }
  const shown = seen.filter((mark) => mark.shown);
  expect(shown.filter(({ left, right }) => left < 0 || right > 320)).toEqual([]);
  expect(shown).toEqual(seen.filter(({ ring }) => ring >= 0 && ring <= 320));
  // Centred on such a ring, the words would be cut.
  expect(shown.some(({ ring, left, right }) => Math.min(ring, 320 - ring) < (right - left) / 2)).toBe(true);
});

test('a moving platform is shaded if it can be ridden, and its shading moves with it', async () => {
  const level = `platform: 2x1 at 2,2 to 8,2\nplatform: 2x1 at 2,12 to 8,12\n${'.\n'.repeat(12)}P\n${'#'.repeat(12)}`;
  const page = await playground(await coyote.encodeLink({ level, preset: 'retro' }), { init: manualFrames });
  await press(page, 'Reach');
  await page.getByText('Shading is complete.').waitFor();
  await playUntil(page, 'game().state.tick === 60');
  const marks = await page
    .locator('[data-platform]')
    .evaluateAll((paths: SVGPathElement[]) =>
      paths.map((path) => [path.classList[1], path.transform.baseVal[0].matrix.e, path.transform.baseVal[0].matrix.f]),
    );
  // A second at 3 tiles/s from a centre at 3, less the half of a tick that is not yet drawn.
  expect(marks).toEqual([
    ['reached', expect.closeTo(5.975, 3), -2.5],
    ['missed', expect.closeTo(5.975, 3), -12.5],
  ]);
});

test('a level that is too large for a link survives a reload, with no storage', async () => {
  const random = seeded(1);
  const rows = Array.from({ length: 1500 }, () => Array.from({ length: 1500 }, () => '.#-/1234'[random.between(0, 7)]));
  const level = `title: Huge\nP\n${textOf(rows)}`;
  const page = await playground('#v=1&moveClamp=4', {
    init: "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
  });
  await page.evaluate((text) => (document.querySelector('coyote-playground').level = text), level);
  await page.getByText(/too large for a link/).waitFor();
  await page.reload();
  await page.evaluate('game().ready');
  expect((await stateOf(page)).y).toBeGreaterThan(1490);
  expect(await page.evaluate('game().params.moveClamp')).toBe(4);
});

test('a long search shows progress and can be cancelled', async () => {
  // The goal is out of reach above a wide floor, which takes hundreds of millions of ticks to be sure of.
  const page = await playground(await coyote.encodeLink({ level: `G\n${'.\n'.repeat(40)}P\n${'#'.repeat(1000)}` }));
  await press(page, 'Reach');
  await page.getByRole('progressbar').first().waitFor();
  await press(page, 'Cancel');
  await page
    .getByText(/Cancelled/)
    .first()
    .waitFor();
});
