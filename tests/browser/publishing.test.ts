// Snippets play on another origin, from each server and from a published copy.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { cli, coyote } from '../support/coyote.ts';
import { clipboard, middleOf, paramsOf, phone, pixelsOf, until } from '../support/pages.ts';
import { startDevServer } from '../support/servers.ts';
import { copy, gameIn, openDialog, slow, type, useSnippets } from '../support/snippets.ts';

const { visit, writer, command, dialogFor, read } = await useSnippets();
const servers = { 'npm start': await startDevServer(), 'npx coyote-playground': command };
const tall = '<div style="height: 3000px"></div>';

async function playsSlowly(page) {
  const frame = await gameIn(page);
  await expect.poll(async () => (await pixelsOf(frame)).count).toBeGreaterThan(30);
  await frame.locator('[part~=stage]').click();
  await page.keyboard.down('d');
  await until(frame, 'game().state.x > 7 && game().state.vx === 4');
  await page.keyboard.up('d');
  return frame;
}

describe.each(Object.entries(servers))('from %s', (_, server) => {
  test.each(['tag', 'iframe'])(
    'the %s plays on another origin and in a file, and opens the playground',
    async (form) => {
      const { page } = await dialogFor(slow, server);
      const { url, file } = writer.publish(await copy(page, form));
      await page.close();
      await playsSlowly(await visit(pathToFileURL(file).href));

      const reader = await visit(url);
      const frame = await playsSlowly(reader);
      const [opened] = await Promise.all([
        reader.context().waitForEvent('page'),
        frame.getByRole('link', { name: 'Open in the playground' }).click(),
      ]);
      await opened.getByRole('button', { name: 'Embed' }).waitFor();
      expect([opened.url().split('#')[0], (await paramsOf(opened)).moveClamp]).toEqual([server, 4]);
    },
  );

  test('a tag on another origin loads the parts that it needs later', async () => {
    writer.write('level.csv', '0,0,0\n0,0,0\n1,1,1\n');
    const frame = await read(
      `<script type="module" src="${server}element.js"></script><coyote-playground src="/level.csv"></coyote-playground>`,
    );
    expect((await coyote.decodeLink(await frame.evaluate('game().link'))).level).toMatch(/^###$/m);
  });
});

test('the dev server lets any origin read the bundle, and no source file', async () => {
  const allowed = async (path) => {
    const response = await fetch(servers['npm start'] + path, { headers: { origin: 'https://docs.example' } });
    return [response.status, response.headers.get('access-control-allow-origin')];
  };
  const inCheckout = `@fs/${process.cwd().replaceAll('\\', '/').replace(/^\//, '')}/package.json`;
  expect(await Promise.all(['element.js', 'coyote-assets/none.js', 'index.ts', inCheckout].map(allowed))).toEqual([
    [200, '*'],
    [404, '*'],
    [200, null],
    [200, null],
  ]);
});

test('the wheel and a swipe over the iframe scroll the page around it', async () => {
  const { page } = await dialogFor(slow);
  const reader = await visit(writer.publish((await copy(page, 'iframe')) + tall).url, phone);
  const frame = await gameIn(reader);
  await expect.poll(async () => (await pixelsOf(frame)).count).toBeGreaterThan(30);
  const { x, y } = await middleOf(frame, '[part~=stage]');
  await reader.mouse.move(x, y);
  await reader.mouse.wheel(0, 40);
  await expect.poll(() => reader.evaluate('scrollY')).toBe(40);
  const cdp = await reader.context().newCDPSession(reader);
  for (let step = 0; step <= 6; step++)
    await cdp.send('Input.dispatchTouchEvent', {
      type: step === 0 ? 'touchStart' : 'touchMove',
      touchPoints: [{ x, y: y - 10 * step }],
    });
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  await expect.poll(() => reader.evaluate('scrollY')).toBeGreaterThan(60);
});

describe('publishing', () => {
  test('a copy of the site at the address that the writer gave plays both snippets, with no header', async () => {
    const { page, dialog } = await dialogFor(slow);
    expect(await dialog.innerText()).toMatch(/coyote-playground copy.*Readers cannot reach 127.*Allow-Origin: \*/s);
    await copy(page, 'tag');
    expect(await dialog.locator('.copying').innerText()).toMatch(/Readers cannot load it yet/);
    await type(dialog, "The folder's address", ' /static/coyote ');
    expect(await dialog.innerText()).not.toMatch(/cannot reach|Allow-Origin/);
    expect(cli('copy', join(writer.folder, 'static/coyote')).status).toBe(0);
    for (const form of ['tag', 'iframe']) {
      const snippet = await copy(page, form);
      expect(snippet).not.toContain(command);
      await playsSlowly(await visit(writer.publish(snippet).url));
    }
  });

  test('an address that is typed and not entered is in the snippet that the next click copies', async () => {
    const { page, dialog } = await dialogFor(slow, command, { viewport: { width: 1440, height: 900 } });
    await dialog.getByLabel("The folder's address").fill('/coyote/');
    const { x, y, width, height } = await dialog.getByRole('button', { name: 'Copy the tag' }).boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2, { delay: 100 });
    await expect.poll(() => clipboard(page)).toContain('src="/coyote/element.js"');
  });

  test('editing the height attribute of a copied tag is enough', async () => {
    const snippet = await copy((await dialogFor(slow)).page, 'tag');
    const frame = await read(snippet.replace(/ height="\d+"/, ' height="300"'));
    expect(await frame.evaluate('game().offsetHeight')).toBe(300);
  });

  test('the address is tidied and remembered, and a wrong one is named and cannot be copied', async () => {
    const { page, dialog } = await dialogFor(slow);
    await type(dialog, "The folder's address", 'https://docs.example/coyote/element.js?x#y');
    for (const wrong of ['docs.example/coyote', 'javascript:void(0)', '//docs.example', 'https://', '/my docs']) {
      await type(dialog, "The folder's address", wrong);
      expect(await dialog.getByRole('alert').innerText()).toContain(`not "${wrong}"`);
      expect(await dialog.getByRole('button', { name: 'Copy the tag' }).isDisabled()).toBe(true);
    }
    await page.reload();
    await openDialog(page);
    expect(await copy(page, 'tag')).toContain('src="https://docs.example/coyote/element.js"');
    await type(dialog, "The folder's address", '');
    expect(await copy(page, 'tag')).toContain(`src="${command}element.js"`);
  });

  test('where the script is missing, the space held for the game is a link to it', async () => {
    const { page, dialog } = await dialogFor(slow);
    await type(dialog, "The folder's address", '/not-published/');
    const reader = await visit(writer.publish(await copy(page, 'tag')).url);
    const link = reader.getByRole('link', { name: 'Play this in the Coyote playground' });
    expect(await link.boundingBox()).toEqual(await reader.locator('coyote-playground').boundingBox());
  });
});
