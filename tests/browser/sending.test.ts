// Share: one file, a race, and pictures that open again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { manualFrames } from '../support/browser.ts';
import { coyote, scratch } from '../support/coyote.ts';
import { accessibilityViolations, clipboard, paramsOf, playUntil, press, usePages } from '../support/pages.ts';

const { playground, visit } = await usePages();
const { folder } = scratch();
const level = '.P......G\n#########';
/** The sender dawdles for half a second on the way. */
const inputs = Array.from({ length: 120 }, (_, tick) => ({ x: tick >= 10 && (tick < 20 || tick >= 50) ? 1 : 0 }));
const sent = { level, inputs, params: { moveClamp: 9 } };

async function saved(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test('one file plays from disk with no request, is raced, and takes the run that is sent back', async () => {
  const sender = await playground(await coyote.encodeLink(sent));
  await press(sender, 'Share');
  const dialog = sender.getByRole('dialog');
  await dialog.getByText(/running on your own computer/).waitFor();
  expect([await dialog.getByRole('heading').allInnerTexts(), await accessibilityViolations(sender)]).toEqual([
    ['Share this feel', 'One file', 'A link'],
    [],
  ]);
  const path = await saved(sender, 'Save the file');

  const page = await visit('about:blank', { init: manualFrames, offline: true });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  await page.evaluate('game().ready');
  await press(page, 'Race it');
  await page.keyboard.down('d');
  await playUntil(page, 'game().state.finished');
  await page.keyboard.up('d');
  const own = coyote.replay({ ...sent, inputs: Array(120).fill({ x: 1 }) }).time.toFixed(2);
  await page.getByText(`You win. Yours ${own} s, theirs ${coyote.replay(sent).time.toFixed(2)} s.`).waitFor();
  await press(page, 'Send your run back');
  await page.getByText(/^Link copied/).waitFor();
  const back = await clipboard(page);
  expect([back[0], coyote.replay(await coyote.decodeLink(back)).time.toFixed(2)]).toEqual(['#', own]);
  await page.getByPlaceholder(/^Paste a link/).focus();
  await page.keyboard.press('ControlOrMeta+v');
  await page.getByText('The pasted link is open.').waitFor();
  await page.getByText(`To beat: ${own} s`).waitFor();
  expect(requests.filter((url) => !url.startsWith('data:'))).toEqual([pathToFileURL(path).href]);
});

test('an SVG and a PNG card open again on the page, and in the API', async () => {
  const page = await playground('#v=3&level=flat&moveClamp=6.5');
  await press(page, 'Picture');
  for (const path of [await saved(page, 'Save SVG'), await saved(page, 'Save PNG card')]) {
    await page.evaluate('game().setParams({ moveClamp: 3 })');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Load a file')]);
    await chooser.setFiles(path);
    await expect.poll(async () => (await paramsOf(page)).moveClamp).toBe(6.5);
    const bytes = readFileSync(path);
    expect((await coyote.importTuning(bytes)).params.moveClamp).toBe(6.5);
    if (path.endsWith('png'))
      expect(
        await page.evaluate(
          async (all) => (await createImageBitmap(new Blob([Uint8Array.from(all)]))).width,
          [...bytes],
        ),
      ).toBe(1200);
  }
});
