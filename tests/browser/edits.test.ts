// The panel and Measure as a person meets edits. tests/api/edits.test.ts has the rules.
import { expect, test } from 'vitest';
import { withoutWebgl } from '../support/browser.ts';
import { coyote } from '../support/coyote.ts';
import { placeIn, useFingers } from '../support/fingers.ts';
import { linkOf, nextFrames, paramsOf, phone, press, showAll, slider, typeInto, usePages } from '../support/pages.ts';

const { playground, host } = await usePages();
const options = { basics: true, init: withoutWebgl };
const changesIn = (page) => page.locator('.differences li').allInnerTexts();
const reset = (page, label) => page.getByRole('button', { name: new RegExp(`^Reset ${label}`) }).click();

test("Hollow Knight's jump height is one change, and its Reset gives the preset", async () => {
  const page = await playground('#v=3&preset=hollow-knight', options);
  await typeInto(page, 'Jump height, typed', '448');
  expect(await changesIn(page)).toEqual([expect.stringMatching(/^Jump height \d+ → 448 px$/)]);
  await reset(page, 'Jump height');
  expect([await paramsOf(page), await changesIn(page)]).toEqual([coyote.presets['hollow-knight'], []]);
});

test('a jump height that was let go at its left end, and is dragged back, leaves the preset', async () => {
  const page = await playground('#v=3&level=flat', options);
  for (const height of ['0.1', '3.8']) await slider(page, 'height').fill(height);
  expect([await paramsOf(page), await changesIn(page)]).toEqual([coyote.presets.default, []]);
});

test("edits and the camera are listed as they were made, after a reload and for a link's receiver", async () => {
  const page = await playground('#v=3&level=flat', options);
  for (const [key, value] of Object.entries({ height: '5', moveClamp: '14', timeToStop: '0.5' }))
    await slider(page, key).fill(value);
  await showAll(page);
  await slider(page, 'zoom').fill('1.5');
  const made = await changesIn(page);
  expect(made.map((change) => change.replace(/ [\d.]+ →/, ''))).toEqual([
    'Jump height 5',
    'Time to stop 0.5',
    'Top speed 14',
    'Zoom 1.5',
  ]);
  await page.getByText('4 changes').waitFor();
  await expect.poll(() => page.url()).toContain('zoom');
  await page.reload();
  await expect.poll(() => changesIn(page)).toEqual(made);

  const receiver = await playground(await linkOf(page), { init: withoutWebgl });
  expect(await changesIn(receiver)).toEqual(made);
  await receiver
    .locator('.control', { has: slider(receiver, 'jumpHeight') })
    .getByTitle('Follows Jump height')
    .waitFor();
  await slider(receiver, 'jumpHeight').fill('20');
  await receiver.getByText(/Jump height gave way/).waitFor();
  expect((await changesIn(receiver)).join()).toMatch(/^Time to stop.*Jump speed/);
  await press(receiver, 'Reset all');
  expect(await coyote.decodeLink(await linkOf(receiver))).toEqual(await coyote.decodeLink('#v=3&level=flat'));
});

test("an embed's Reset of a result gives its writer's tuning", async () => {
  const page = await playground('#v=3&level=flat', options);
  await slider(page, 'height').fill('6');
  const embed = await host(
    `<coyote-playground config="${await linkOf(page)}" controls="height"></coyote-playground>`,
    options,
  );
  await slider(embed, 'height').fill('0.5');
  await press(embed, 'Reset Jump height to 6');
  expect(await linkOf(embed)).toBe(await linkOf(page));
});

test("Measure's handles follow a finger", async () => {
  const page = await playground('#v=3&level=flat', { ...options, ...phone });
  const { touch } = await useFingers(page);
  await press(page, 'Measure');
  for (const [index, across, down, key] of [
    [0, 0, -40, 'height'],
    [1, -40, 0, 'distance'],
  ] as const) {
    const handle = page.locator('.handle').nth(index);
    await handle.click({ trial: true });
    const [from, before] = [await placeIn(handle), coyote.measureJump({ params: await paramsOf(page) })];
    await touch('touchStart', from);
    for (const share of [0.3, 0.6, 0.8, 1])
      await touch('touchMove', { x: from.x + share * across, y: from.y + share * down });
    await nextFrames(page);
    const to = await placeIn(handle);
    expect(Math.hypot(to.x - from.x - across, to.y - from.y - down)).toBeLessThan(6);
    await touch('touchEnd');
    const after = coyote.measureJump({ params: await paramsOf(page) });
    expect(Math.abs(after[key] - before[key])).toBeGreaterThan(0.5);
  }
  expect(Object.keys((await coyote.decodeLink(await linkOf(page))).edits)).toEqual(['height', 'distance']);
});
