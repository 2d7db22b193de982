// The Picture tool.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { coyote } from '../support/coyote.ts';
import { accessibilityViolations, clipboard, press, stateOf, until, usePages } from '../support/pages.ts';

const { playground, routes, host } = await usePages();

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The fastest preset, so that the whole picture scrolls on every frame. */
async function speeding(ticks) {
  const inputs = Array.from({ length: ticks }, (_, tick) => ({
    x: 1,
    jumpDown: tick % 90 === 60,
    jumpUp: tick % 90 === 80,
  }));
  return coyote.encodeLink({ preset: 'sonic', level: 'hills', inputs, title: 'Fast [and] <loud>' });
}

test("the SVG is the API's, and the card is 1200 by 630", async () => {
  const fields = { preset: 'floaty', level: 'flat', title: 'Moon hop' };
  const page = await playground(await coyote.encodeLink(fields));
  await press(page, 'Picture');
  const svg = await saved(page, 'Save SVG');
  expect([svg.name, svg.bytes.toString()]).toEqual(['Moon-hop-jumps.svg', await coyote.picture(fields)]);
  const { bytes } = await saved(page, 'Save PNG card');
  expect([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual(['PNG', 1200, 630]);
  expect(await accessibilityViolations(page)).toEqual([]);
  await press(page, 'The run');
  await page.getByText('Play for a moment').waitFor();
  await page.keyboard.press('Space');
  await page.getByLabel('From', { exact: true }).waitFor();
});

test('a five-second GIF loops, shows the game and its buttons, and is under 2 MB', async () => {
  const page = await playground(await speeding(1500));
  await press(page, 'Picture');
  await page.getByLabel('From', { exact: true }).fill('0');
  await press(page, 'Save GIF');
  await page.getByRole('progressbar').waitFor();
  const { tick } = await stateOf(page);
  await until(page, `game().state.tick > ${tick}`);
  await press(page, 'Cancel');
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  await page.getByLabel('From', { exact: true }).fill('1');
  await page.getByLabel('To', { exact: true }).fill('6');
  const { name, bytes } = await saved(page, 'Save GIF');
  expect([name, bytes.length < 2e6]).toEqual(['Fast-and-loud-run.gif', true]);
  const seen = await page.evaluate(async (base64) => {
    const decoder = new ImageDecoder({
      type: 'image/gif',
      data: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
    });
    await decoder.tracks.ready;
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    const { image } = await decoder.decode({ frameIndex: 100 });
    const pen = new OffscreenCanvas(640, 360).getContext('2d');
    pen.drawImage(image, 0, 0);
    const count = (colour, ...area: [number, number, number, number]) =>
      pen
        .getImageData(...area)
        .data.filter(
          (_, at, data) => at % 4 === 0 && colour.every((value, channel) => Math.abs(data[at + channel] - value) < 14),
        ).length;
    return {
      size: [image.displayWidth, image.displayHeight],
      seconds: (frameCount * image.duration) / 1e6,
      loops: repetitionCount === Infinity,
      fur: count([0xf2, 0x80, 0x3a], 0, 0, 640, 320) > 100,
      lit: [10, 100].map((x) => count([0xb8, 0x48, 0x0c], x, 324, 26, 26) > 200),
    };
  }, bytes.toString('base64'));
  expect(seen).toEqual({ size: [640, 360], seconds: 5.04, loops: true, fur: true, lit: [false, true] });
  await press(page, 'Copy Markdown');
  expect(await clipboard(page)).toMatch(
    /^\[!\[Fast &#91;and&#93; &#60;loud&#62;\]\(Fast-and-loud-run\.svg\)\]\(http\S+\)$/,
  );
});

test('as an image, an animated SVG plays, unless the reader wants no motion', async () => {
  const body = await coyote.picture(await coyote.decodeLink(await speeding(300)));
  routes.set('/run.svg', {
    body,
    headers: {
      'content-type': 'image/svg+xml',
      'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    },
  });
  const page = await host('<img src="/run.svg" alt="">');
  const first = await page.locator('img').screenshot();
  await expect.poll(async () => first.equals(await page.locator('img').screenshot())).toBe(false);
  const calm = await host(body, { reducedMotion: 'reduce' });
  expect([
    await calm.locator('.coyote-moving').isVisible(),
    await calm.locator('.coyote-still').isVisible(),
    await calm.locator('.coyote-still animateTransform').count(),
  ]).toEqual([false, true, 0]);
});
