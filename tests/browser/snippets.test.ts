// Snippets from the real Embed dialog, pasted into a page on another origin.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { manualFrames } from '../support/browser.ts';
import { cli, coyote } from '../support/coyote.ts';
import { accessibilityViolations, paramsOf, phone, playUntil, press, slider, until } from '../support/pages.ts';
import { copy, gameIn, openDialog, slow, type, useSnippets } from '../support/snippets.ts';

const { visit, playground, writer, command, dialogFor, read } = await useSnippets();
const six = { moveClamp: 8, acceleration: 70, jumpHeight: 25, coyoteTimeThreshold: 0.2, jumpBuffer: 0.2, dashes: 2 };

const slidersOf = (frame) => frame.locator('[type=range]').evaluateAll((all) => all.map(({ name }) => name));

describe('what the writer sets is what the reader gets', () => {
  test.each([
    ['tag', {}],
    ['iframe', phone],
  ])('each of six changes has a slider in sight under a playable game, in the %s', async (form, device) => {
    const { page } = await dialogFor({ title: 'Six changes', params: six }, command, device);
    const frame = await read(await copy(page, form));
    expect((await slidersOf(frame)).sort()).toEqual(Object.keys(six).sort());
    expect(await paramsOf(frame)).toMatchObject(six);
    expect((await frame.locator('[part~=stage]').boundingBox()).height).toBeGreaterThanOrEqual(300);
    const hidden = await frame.locator('.settings').evaluate((panel) => panel.scrollHeight - panel.clientHeight);
    expect(hidden).toBeLessThanOrEqual(1);
  });

  test("edits in Basics are the reader's sliders, at the values that were set", async () => {
    const page = await playground(`${command}#v=3&level=flat`, { basics: true });
    const made = { height: '5', timeToStop: '0.5', moveClamp: '14' };
    for (const [key, value] of Object.entries(made)) await slider(page, key).fill(value);
    const dialog = await openDialog(page);
    const offered = await dialog.getByRole('group', { name: 'Sliders' }).locator('label').allInnerTexts();
    expect(offered).toEqual(['Jump height', 'Time to stop', 'Top speed']);
    await slider(dialog, 'height').fill('6');
    expect(await dialog.getByText('no slider, for').count()).toBe(0);
    for (const form of ['tag', 'iframe']) {
      const frame = await read(await copy(page, form));
      const sliders = await frame
        .locator('[type=range]')
        .evaluateAll((all) => all.map(({ name, value }) => [name, value]));
      expect([sliders, await paramsOf(frame)]).toEqual([
        Object.entries({ ...made, height: '6' }),
        await paramsOf(page),
      ]);
    }
  });

  test('sliders can be left out and added, and the dialog names the changes that have none', async () => {
    const { page, dialog } = await dialogFor({ params: { moveClamp: 8, dashes: 2 } });
    await dialog.getByRole('checkbox', { name: 'Dashes' }).uncheck();
    await dialog.getByLabel('Add', { exact: true }).selectOption('jumpBuffer');
    await dialog.getByText('no slider, for: Dashes.').waitFor();
    const frame = await read(await copy(page, 'tag'));
    expect([await slidersOf(frame), (await paramsOf(frame)).dashes]).toEqual([['moveClamp', 'jumpBuffer'], 2]);
  });

  test('a change in the preview reaches the playground and both snippets, and the reader starts over to it', async () => {
    const { page, dialog } = await dialogFor(slow);
    await slider(dialog, 'moveClamp').fill('7');
    expect((await paramsOf(page)).moveClamp).toBe(7);
    for (const form of ['tag', 'iframe']) {
      const frame = await read(await copy(page, form));
      expect((await paramsOf(frame)).moveClamp).toBe(7);
      await slider(frame, 'moveClamp').fill('9');
      await press(frame, 'Start over');
      await expect.poll(async () => (await paramsOf(frame)).moveClamp).toBe(7);
    }
    await press(dialog, 'Start over');
    await expect.poll(() => dialog.getByLabel('Tag snippet').inputValue()).toContain('moveClamp=4&');
  });

  test('a preset, an overlay and the zoom, chosen in a preview with all controls, reach the snippet', async () => {
    const { page, dialog } = await dialogFor(slow);
    await dialog.getByLabel('Controls', { exact: true }).selectOption('all');
    await dialog.getByLabel('Preset', { exact: true }).selectOption('heavy');
    await dialog.getByRole('button', { name: 'All', exact: true }).click();
    await dialog.getByRole('checkbox', { name: 'Rays', exact: true }).check();
    await slider(dialog, 'zoom').fill('2');
    const frame = await read(await copy(page, 'tag'));
    expect(await paramsOf(frame)).toEqual(coyote.createWorld({ level: 'flat', preset: 'heavy' }).params);
    await frame.getByRole('button', { name: 'All', exact: true }).click();
    expect([await frame.evaluate('game().overlays'), await slider(frame, 'zoom').inputValue()]).toEqual(['rays', '2']);
  });

  test('a wrong height is named and changes nothing, and a cramped one is warned of', async () => {
    const { dialog } = await dialogFor({ params: six });
    const snippet = () => dialog.getByLabel('Iframe snippet').inputValue();
    const fitted = await snippet();
    for (const wrong of ['tall', '50', '5000']) {
      await type(dialog, 'Height', wrong);
      expect(await dialog.getByRole('alert').innerText()).toBe(
        `The height must be from 200 to 1200 pixels, not "${wrong}"`,
      );
      expect(await snippet()).toBe(fitted);
    }
    await type(dialog, 'Height', '260px');
    await dialog.getByText('The game has little room at this height.').waitFor();
    expect([await snippet(), await dialog.getByRole('alert').count()]).toEqual([expect.stringContaining('"260"'), 0]);
    await press(dialog, 'Fit');
    expect(await snippet()).toBe(fitted);
  });

  test.each(['panel', 'preview'])(
    'a looped run leaves its reader with a change made after it in the %s',
    async (where) => {
      const page = await playground(command + (await coyote.encodeLink(slow)));
      await page.keyboard.down('d');
      await until(page, 'game().state.x > 7');
      await page.keyboard.up('d');
      if (where === 'panel') await slider(page, 'moveClamp').fill('16');
      const dialog = await openDialog(page);
      await dialog.getByLabel('Loop my last 15 s').check();
      await dialog.getByRole('button', { name: 'Pause the demonstration' }).waitFor();
      if (where === 'preview') await slider(dialog, 'moveClamp').fill('16');

      const reader = await read(await copy(page, 'tag'), { init: manualFrames });
      await playUntil(reader, 'game().state.vx === 4');
      await reader.evaluate('game().focus()');
      await reader.keyboard.down('d');
      await playUntil(reader, 'game().state.vx === 16');
      expect((await paramsOf(reader)).moveClamp).toBe(16);
    },
  );
});

describe('the preview is the snippet, running', () => {
  const figuresOf = (place) => place.locator('.figures tbody tr').allInnerTexts();

  test('a typed label follows its tuning through a swap', async () => {
    const { page, dialog } = await dialogFor({ preset: 'celeste', level: 'flat', b: { preset: 'mario' } });
    await type(dialog, 'Character', 'Climber');
    await expect.poll(() => dialog.locator('.tag').allInnerTexts()).toEqual(['Climber', 'Mario']);
    const [climber, mario] = await figuresOf(dialog);
    await press(dialog, 'Swap with the ghost');
    await expect.poll(() => figuresOf(dialog)).toEqual([mario, climber]);
    for (const form of ['tag', 'iframe']) {
      const reader = await read(await copy(page, form));
      await expect.poll(() => figuresOf(reader)).toEqual([mario, climber]);
    }
  });

  test('after a slider has moved, the loop is still the one that readers get', async () => {
    const page = await playground(command + (await coyote.encodeLink(slow)));
    await page.keyboard.down('d');
    await until(page, 'game().state.x > 7');
    await page.keyboard.up('d');
    const dialog = await openDialog(page);
    await dialog.getByLabel('Loop my last 15 s').check();
    await dialog.getByLabel('Scrubber and slow motion').check();
    await dialog.getByLabel('Time', { exact: true }).waitFor();
    await slider(dialog, 'moveClamp').fill('16');
    const endOf = async (place) => {
      const time = place.getByLabel('Time', { exact: true });
      await time.fill(String(Number(await time.getAttribute('max')) - 1));
      return place.locator('coyote-playground').evaluate((game) => [game.state.x, game.params.moveClamp]);
    };
    const readers = await endOf(await read(await copy(page, 'tag')));
    expect([await endOf(dialog), readers[1]]).toEqual([readers, 16]);
  });

  test("a sprite's path is the page's in an iframe from another origin, even if the page sends no referrer", async () => {
    writer.write(
      'hero.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8"/></svg>',
    );
    const { page, dialog } = await dialogFor(slow);
    await type(dialog, 'Sprite', `${command}icon.svg`);
    await dialog.getByText('Publish the image, and give its address there.').waitFor();
    await type(dialog, 'Sprite', '/hero.svg');
    const { url } = writer.publish(await copy(page, 'iframe'), '<meta name="referrer" content="no-referrer">');
    const frame = await gameIn(await visit(url));
    expect(await frame.locator('.sprite:not(.ghost) img').getAttribute('src')).toBe(new URL('/hero.svg', url).href);
  });
});

describe("an iframe with the site's theme", () => {
  // Emulating a system theme would override what the page passes to its frames.
  const unemulated = { colorScheme: null };

  test("follows another origin's color-scheme as it changes", async () => {
    const { page } = await dialogFor(slow);
    const { url } = writer.publish(await copy(page, 'iframe'), '<style>.night { color-scheme: dark }</style>');
    const reader = await visit(url, unemulated);
    const frame = await gameIn(reader);
    expect(await frame.locator('.app.dark').count()).toBe(0);
    await reader.evaluate("document.documentElement.className = 'night'");
    await expect.poll(() => frame.locator('.app.dark').count()).toBe(1);
  });

  test('follows a site on its own origin that only changes its colours, whatever the system has', async () => {
    const { page, dialog } = await dialogFor(slow);
    await type(dialog, "The folder's address", '/themed/');
    cli('copy', join(writer.folder, 'themed'));
    const { url } = writer.publish(await copy(page, 'iframe'), '<style>.night { color: #eee }</style>');
    const reader = await visit(url, { colorScheme: 'dark' });
    const frame = await gameIn(reader);
    expect(await frame.locator('.app.dark').count()).toBe(0);
    await reader.evaluate("document.body.className = 'night'");
    await expect.poll(() => frame.locator('.app.dark').count()).toBe(1);
  });
});

test.each([
  [390, 720, 'dark'],
  [320, 520, 'light'],
  [667, 330, 'light'],
])(
  'at %i × %i, in %s, the dialog fits, its sections do not overlap, and Copy is in sight',
  async (width, height, colorScheme) => {
    const { page, dialog } = await dialogFor({ params: six }, command, {
      ...phone,
      viewport: { width, height },
      colorScheme,
    });
    for (const part of [dialog, ...(await dialog.getByRole('button', { name: /^(Copy the|Close)/ }).all())]) {
      const box = await part.boundingBox();
      expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThanOrEqual(0);
    }
    const spilling = await dialog
      .locator('.embedding section')
      .evaluateAll((all) =>
        all
          .filter((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 1)
          .map((one) => one.ariaLabel),
      );
    expect([spilling, await accessibilityViolations(page)]).toEqual([[], []]);
  },
);

test('if the browser will not copy, the dialog says so and selects the snippet', async () => {
  const init = "if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(new Error('Denied'))";
  const { page, dialog } = await dialogFor(slow, command, { init });
  await press(page, 'Copy the iframe');
  expect(await dialog.getByRole('alert').innerText()).toMatch(/would not copy/);
  const selected = (area) => area.matches(':focus') && area.value.slice(area.selectionStart, area.selectionEnd);
  expect(await dialog.getByLabel('Iframe snippet').evaluate(selected)).toMatch(/^<iframe.*<\/iframe>$/);
});
