// What an embed can show beside the game, and how it can look.
import { expect, test } from 'vitest';
import { manualFrames } from '../support/browser.ts';
import { coyote } from '../support/coyote.ts';
import {
  accessibilityViolations,
  nextFrames,
  pixelsOf,
  play,
  press,
  slider,
  stateOf,
  until,
  usePages,
} from '../support/pages.ts';

const { host, site, routes, playground, visit } = await usePages({ looksAtPixels: true });
const inputs = Array.from({ length: 150 }, (_, tick) => ({ x: 1, jumpDown: tick === 30, jumpUp: tick === 70 }));
const pair = await coyote.encodeLink({ level: 'flat', inputs, b: { preset: 'floaty' } });
const square = (at, fill) => `<rect x="${8 * at}" width="8" height="8" fill="${fill}"/>`;
const strip = `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="8">${['red', 'lime', 'blue'].map((fill, at) => square(at, fill)).join('')}</svg>`;

async function embed(attributes, { before = '', ...options }: any = {}) {
  const init = `window.errors = []; addEventListener('error', (event) => errors.push(event.message), true); ${options.init ?? ''}`;
  const page = await host(`${before}<coyote-playground ${attributes}></coyote-playground>`, { ...options, init });
  await page.evaluate('game().ready');
  await nextFrames(page);
  return page;
}
const covers = (page, colour) => expect.poll(async () => (await pixelsOf(page, 0, colour)).count).toBeGreaterThan(150);

test('an embed downloads only what it asks for', async () => {
  const fetched = () =>
    site.requests.flatMap(
      (path) => /\/(paint|sprite|scrubber|arcs|pair|buttons|card|picture|gif-worker)-/.exec(path)?.[1] ?? [],
    );
  const page = await embed('level="flat" overlays="all"');
  expect(fetched()).toEqual([]);
  await page.evaluate("game().overlays = 'buttons'; game().scrubber = true");
  await page.locator('.pressed, .scrubber').nth(1).waitFor();
  expect(fetched().sort()).toEqual(['buttons', 'scrubber']);
});

test('the arcs and figures follow a slider, and go when they are turned off', async () => {
  const page = await embed('level="flat" overlays="arcs" controls="jumpHeight"');
  const rise = () => page.locator('.arc.running').evaluate((arc: SVGPathElement) => arc.getBBox().y);
  const before = await rise();
  await slider(page, 'jumpHeight').fill('25');
  const [low, high] = [{}, { jumpHeight: 25 }].map((params) => coyote.measureJump({ params }).height);
  await expect.poll(async () => before - (await rise())).toBeCloseTo(high - low, 1);
  expect(await page.locator('.figures').innerText()).toContain(`Height ${Number(high.toFixed(2))} tiles`);
  await page.evaluate("game().overlays = ''");
  await page.locator('.figures').waitFor({ state: 'detached' });
  expect(await page.locator('.arc').count()).toBe(0);
});

test('labels stay with their tunings, as text, and each has a trail and figures', async () => {
  const page = await embed(
    `replay="${pair}" labels="<i>Mine</i> | Slow, soft" overlays="buttons" scrubber controls="none"`,
  );
  await page.getByLabel('Time').fill('60');
  expect(await page.locator('.tag').allInnerTexts()).toEqual(['<i>Mine</i>', 'Slow, soft']);
  expect((await page.locator('.figures tbody td:nth-child(2)').allInnerTexts()).map(parseFloat)).toEqual(
    ['default', 'floaty'].map((preset) => Number(coyote.measureJump({ preset }).height.toFixed(2))),
  );
  expect(await page.locator('.pressed .down').allInnerTexts()).toEqual(['→', 'Jump']);
  expect(await accessibilityViolations(page)).toEqual([['page-has-heading-one', expect.anything()]]);
  const tagsAt = () => page.locator('.tag').evaluateAll((tags) => tags.map((tag) => tag.getBoundingClientRect().x));
  await expect.poll(async () => (([own, ghost]) => own - ghost)(await tagsAt())).toBeGreaterThan(30);
  await press(page, 'Swap with the ghost');
  await expect.poll(() => page.locator('.tag').allInnerTexts()).toEqual(['Slow, soft', '<i>Mine</i>']);
});

test('the scrubber seeks, and slow motion ends with Start over', async () => {
  const page = await embed(`replay="${pair}" scrubber controls="none"`, { init: manualFrames });
  await page.getByLabel('Time').fill('50');
  await play(page, 10);
  expect(await stateOf(page)).toEqual(coyote.replay({ level: 'flat', inputs: inputs.slice(0, 50) }));
  await page.getByLabel('Speed').selectOption('0.25');
  await press(page, 'Step on (.)');
  await page.keyboard.press(',');
  await page.keyboard.press('p');
  await play(page, 41);
  expect((await stateOf(page)).tick).toBe(60);
  await press(page, 'Start over');
  await expect.poll(() => page.getByLabel('Speed').inputValue()).toBe('1');
});

test("a plain embed takes the page's colours, and the world's own go on top and can change", async () => {
  const page = await embed('level="flat" look="plain"', {
    before:
      '<style>body { background: #203020; color: #eed } .new { background: #502050; --coyote-ground: hsl(0 100% 50%) }</style>',
  });
  await covers(page, [0x20, 0x30, 0x20]);
  expect(await page.locator('.app').evaluate((app) => getComputedStyle(app).backgroundColor)).toBe('rgb(32, 48, 32)');
  await page.evaluate("document.body.className = 'new'");
  for (const colour of [
    [0x50, 0x20, 0x50],
    [255, 0, 0],
  ])
    await covers(page, colour);
  await page.evaluate("game().look = 'Blueprint'");
  await covers(page, [0x0f, 0x2c, 0x57]);
  await page.evaluate("game().look = ''; game().style.setProperty('--coyote-character', 'lime')");
  await covers(page, [0, 255, 0]);
});

test.each([
  ['look="neon"', 'The look must be one of desert, blueprint, plain, not "neon"'],
  ['labels="Only one"', 'The labels must be two names'],
  ['poses="idle walk"', 'Each of the poses must be one of'],
  ['style="--coyote-sky: bleu"', '--coyote-sky must be a colour, not "bleu"'],
  ['sprite="/missing.png"', 'Could not use the sprite /missing.png'],
  ['sprite="/strip.svg" poses="idle run run jump fall"', '24 pixels wide, which does not divide into 5 poses'],
])('%s sends an error, and leaves the coyote', async (attribute, message) => {
  routes.set('/strip.svg', { body: strip, headers: { 'content-type': 'image/svg+xml' } });
  const page = await embed(`level="flat" ${attribute}`);
  await expect.poll(() => page.evaluate('errors')).toEqual([expect.stringContaining(message)]);
  await covers(page, undefined);
});

test("a sprite takes the coyote's place, in whole pixels, and has a frame for each pose", async () => {
  routes.set('/strip.svg', { body: strip, headers: { 'content-type': 'image/svg+xml' } });
  const page = await embed(`replay="${pair}" sprite="/strip.svg" scrubber controls="none"`);
  const sprite = page.locator('.sprite:not(.ghost)');
  const frameAt = async (tick) => {
    await page.getByLabel('Time').fill(String(tick));
    await nextFrames(page);
    return sprite.evaluate((holder) => Math.abs(holder.querySelector('img').offsetLeft / holder.offsetWidth));
  };
  // The strip loads after the element is ready.
  await expect.poll(() => frameAt(40)).toBe(2);
  // A fall has no frame of its own, and borrows the jump's.
  expect([await frameAt(0), await frameAt(20), await frameAt(40), await frameAt(65)]).toEqual([0, 1, 2, 2]);
  expect(await sprite.evaluate((holder) => [holder.offsetWidth % 8, getComputedStyle(holder).imageRendering])).toEqual([
    0,
    'pixelated',
  ]);
  await frameAt(0);
  expect((await pixelsOf(page)).count).toBe(0);
  await page.evaluate("game().removeAttribute('sprite')");
  await covers(page, undefined);
});

test('what is chosen in the Embed dialog is in its preview, its tag and its iframe', async () => {
  const maker = await playground(pair, { viewport: { width: 1200, height: 1000 } });
  await press(maker, 'Embed');
  const dialog = maker.getByRole('dialog');
  await dialog.locator('[part~=stage]').waitFor();
  await dialog.getByLabel('Look', { exact: true }).selectOption('blueprint');
  for (const label of ['Arcs and figures', 'Buttons pressed', 'Scrubber and slow motion'])
    await dialog.getByLabel(label).check();
  await dialog.getByRole('textbox', { name: 'Ghost' }).fill('Soft, "slow"');
  await dialog.getByText('Colours of the world').click();
  await dialog.getByLabel('Ground', { exact: true }).fill('#ff0000');
  const [chooser] = await Promise.all([maker.waitForEvent('filechooser'), press(maker, 'Choose a file')]);
  await chooser.setFiles({ name: 'hero.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(strip) });
  const expectAll = async (place) => {
    for (const part of ['.app.blueprint', '.arc.ghost', '.pressed', '.scrubber', '.sprite.ghost'])
      await place.locator(part).waitFor({ state: 'attached' });
    expect(await place.locator('.tag').allInnerTexts()).toEqual(['Default', 'Soft, "slow"']);
    expect(
      await place
        .locator('.swatches')
        .evaluate((swatches) => getComputedStyle(swatches).getPropertyValue('--coyote-ground')),
    ).toBe('#ff0000');
  };
  await expectAll(dialog);
  await press(maker, 'Close');
  await press(maker, 'Embed');
  await expectAll(dialog);
  await expect
    .poll(() => dialog.locator('[part~=stage]').evaluate((stage) => stage.clientHeight))
    .toBeGreaterThanOrEqual(300);
  const [tag, iframe] = await Promise.all(
    ['Tag', 'Iframe'].map((form) => dialog.getByLabel(`${form} snippet`).inputValue()),
  );
  routes.set('/tag', { body: tag }).set('/iframe', { body: iframe });
  const reader = await visit(`${site.origin}/tag`);
  await expectAll(reader);
  await until(reader, 'game().scrubber');
  await reader.goto(`${site.origin}/iframe`);
  await expectAll(reader.frameLocator('iframe'));
});
