// What the stage and the tools say, and in which words.
import { expect, test } from 'vitest';
import { manualFrames, withoutWebgl } from '../support/browser.ts';
import { coyote } from '../support/coyote.ts';
import { placeIn } from '../support/fingers.ts';
import {
  hold,
  nextFrames,
  noticesOf,
  paramsOf,
  pixelsOf,
  play,
  playUntil,
  press,
  slider,
  typeInto,
  usePages,
} from '../support/pages.ts';

const { playground, host, site } = await usePages();
const options = { init: manualFrames + withoutWebgl, viewport: { width: 1150, height: 640 } };
const pressJumpAt = (ticks, length) => Array.from({ length }, (_, tick) => ({ x: 1, jumpDown: ticks.includes(tick) }));

test.each([
  ['Coyote time saved a jump 67 ms late', `${'.\n'.repeat(6)}.P\n###.....###\n###.....###`, [17]],
  ['Jump buffer saved a jump 50 ms early', `${'.\n'.repeat(6)}.P\n${'#'.repeat(24)}`, [2, 42]],
  ['Ledge nudge lifted you on', `${'.\n'.repeat(4)}${'...####\n'.repeat(3)}.P.####\n#######`, [2]],
  ['Corner nudge slipped you past', `${'.\n'.repeat(4)}##.....\n.\n.P\n#######`, [2]],
])('the stage says "%s" at that place, with no overlay on', async (text, level, presses) => {
  const page = await playground(await coyote.encodeLink({ level, inputs: pressJumpAt(presses, 200) }), options);
  await playUntil(page, "game().shadowRoot.querySelector('.callout')");
  const [fur, view] = [await pixelsOf(page), await page.locator('.view').boundingBox()];
  const label = await placeIn(page.locator('.callout'));
  expect(await page.locator('.callout').innerText()).toBe(text);
  expect(Math.hypot(label.x - view.x - fur.x * view.width, label.y - view.y - fur.y * view.height)).toBeLessThan(170);
  await playUntil(page, "!game().shadowRoot.querySelector('.callout')");
});

test('a lesson says by how much a fatal press missed, and offers the next level at its end', async () => {
  const page = await playground(
    await coyote.encodeLink({ level: 'coyote-time', inputs: pressJumpAt([38], 200) }),
    options,
  );
  await playUntil(page, "game().shadowRoot.querySelector('.callout')");
  expect(await page.locator('.callout').innerText()).toMatch(/^Jump pressed \d\d ms too late$/);
  await page.getByLabel('Level', { exact: true }).selectOption('slopes');
  await page.keyboard.down('d');
  await playUntil(page, 'game().state.finished');
  await press(page, 'Next level');
  expect(await page.getByLabel('Level', { exact: true }).inputValue()).toBe('platforms');
});

test("a tuning that cannot finish a lesson is told so, in place of its hint, and is offered the lesson's own", async () => {
  const page = await playground('#v=3&preset=retro&level=flat', options);
  await page.getByLabel('Level', { exact: true }).selectOption('dash');
  await page.getByText('This lesson asks for a dash, and this tuning has none.').waitFor();
  expect(await page.locator('.hint').count()).toBe(0);
  await press(page, "Use the level's tuning");
  expect([await paramsOf(page), await page.locator('.hint').count()]).toEqual([coyote.presets.default, 1]);

  await page.getByLabel('Level', { exact: true }).selectOption('ledges');
  await slider(page, 'jumpHeight').fill('10');
  await page.getByText('No way through this level').waitFor();
  await slider(page, 'jumpHeight').fill('25');
  expect(await page.getByText('No way through this level').count()).toBe(0);
});

test('an embed checks its lesson only once it is played, and its advice is no error', async () => {
  const page = await host(
    '<coyote-playground level="ledges" config="#v=3&jumpHeight=10" controls="none"></coyote-playground>',
    options,
  );
  await page.evaluate("window.errors = 0; game().addEventListener('error', () => errors++); game().ready");
  await nextFrames(page, 20);
  expect(site.requests.filter((path) => /solver|worker/.test(path))).toEqual([]);
  await page.locator('.screen').click();
  await page.getByText('No way through this level').waitFor();
  expect(await page.evaluate('errors')).toBe(0);
});

test('Measure refuses a height that is no number above 0, and holds a distance that is typed again', async () => {
  const page = await playground('#v=3&level=flat', options);
  await press(page, 'Measure');
  for (const text of ['56px', 'abc', '0', '−3']) {
    await typeInto(page, 'Height (tiles)', text);
    expect(await page.locator('.dock .error').innerText()).toBe(
      `Height must be a number of tiles above 0, not "${text}"`,
    );
    expect(await paramsOf(page)).toEqual(coyote.presets.default);
  }
  const distance = await page.getByLabel('Distance (tiles)').inputValue();
  await page.getByLabel('Height (tiles)').fill('5');
  await page.getByLabel('Distance (tiles)').fill(distance);
  await typeInto(page, 'Time to apex (s)', '0.6');
  expect(coyote.measureJump({ params: await paramsOf(page) }).distance).toBeCloseTo(Number(distance), 1);
  expect(await page.locator('.dock .error').count()).toBe(0);
});

test('opened while paused in the air, the arcs start on the ground, and a handle goes as far as the pointer', async () => {
  const page = await playground('#v=3&level=flat', options);
  await page.keyboard.down('d');
  await play(page, 20);
  await hold(page, 'Space', 15);
  await page.keyboard.up('d');
  await page.keyboard.press('p');
  await press(page, 'Measure');
  await page.locator('.knob').first().waitFor();
  await nextFrames(page);
  await page.evaluate('advanceFrames(20, 8)');
  expect(await page.locator('.arc.flat').getAttribute('transform')).toMatch(/translate\([\d.]+ -2\.4[56]/);
  const from = await placeIn(page.locator('.knob').last());
  await page.mouse.move(from.x + 12, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 72, from.y, { steps: 4 });
  await play(page, 1);
  expect((await placeIn(page.locator('.knob').last())).x - from.x).toBeCloseTo(60, -0.5);
});

test('pixels and frames reach the list of changes, Compare and errors, which name labels and go with their cause', async () => {
  const page = await playground(
    await coyote.encodeLink({ level: '#####\n#P..#\n#####', b: { preset: 'default' } }),
    options,
  );
  await press(page, 'Measure');
  await page.getByLabel('Units').selectOption('pixels');
  await typeInto(page, 'Jump buffer, typed', '7');
  expect(await page.locator('.differences li').allInnerTexts()).toEqual(['Jump buffer 6 → 7 frames']);
  await press(page, 'Compare');
  expect(await page.getByRole('row', { name: /^Jump buffer/ }).innerText()).toMatch(/7 frames\s+6 frames/);
  await typeInto(page, 'Jump buffer, typed', '70');
  expect(await page.locator('.control .error').innerText()).toBe(
    'Jump buffer, in frames, must be a number from 0 to 60, not 70',
  );
  await typeInto(page, 'Half height, typed', '30');
  expect(await page.locator('.control .error').innerText()).toMatch(/make Half width or Half height smaller$/);
  await page.getByLabel('Level', { exact: true }).selectOption('flat');
  expect(await page.locator('.control .error').count()).toBe(0);

  await press(page, 'Edit');
  await typeInto(page, 'Columns', '2');
  expect(await noticesOf(page)).toEqual(['That size would cut off the spawn. Move the spawn first']);
  await typeInto(page, 'Columns', '20');
  expect(await noticesOf(page)).toEqual([]);
});

test('text that must be copied by hand keeps its line breaks', async () => {
  const page = await playground('', {
    ...options,
    init: `${options.init} if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(new Error());`,
  });
  await press(page, 'Export');
  await page.getByLabel('Export as').selectOption('JSON');
  await press(page, 'Copy');
  expect(await page.getByLabel('Text to copy').inputValue()).toBe(
    await page.getByLabel('Exported tuning').inputValue(),
  );
});
