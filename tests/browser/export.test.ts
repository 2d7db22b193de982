import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { manualFrames } from '../support/browser.ts';
import { coyote } from '../support/coyote.ts';
import { accessibilityViolations, linkOf, noticesOf, paramsOf, phone, press, usePages } from '../support/pages.ts';

const { playground, site, routes } = await usePages();
const choose = (page, label) => page.getByLabel('Export as').selectOption({ label });
const opened = async (fields = {}, options = {}) => {
  const page = await playground(await coyote.encodeLink(fields), {
    basics: true,
    init: manualFrames,
    viewport: { width: 900, height: 600 },
    ...options,
  });
  await press(page, 'Export');
  await page.getByLabel('Export as').waitFor();
  return page;
};
const downloaded = async (page, button) => {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
};

test('the projects come first, load on use, and hold the files of the command in one folder', async () => {
  const fields = { title: '../My feel', preset: 'tight', params: { moveClamp: 9 }, level: 'platforms' };
  const page = await opened(fields);
  const projects = [
    ['godot', 'Godot 4 project', 'px', 24, 'My-feel-godot'],
    ['unity', 'Unity package', 'units', 0.5, 'com.coyote-playground.controller'],
    ['phaser', 'Phaser project', 'px', 32, 'My-feel-phaser'],
  ] as const;
  const offered = await page.getByLabel('Export as').locator('option').allTextContents();
  expect(offered.slice(0, 3)).toEqual(projects.map(([, label]) => label));
  expect(site.requests.filter((path) => /\/(zip|project|phaser)-/.test(path))).toEqual([]);
  for (const [engine, label, unit, tileSize, folder] of projects) {
    await choose(page, label);
    await page.getByLabel(`Tile size (${unit})`).fill(String(tileSize));
    const { name, bytes } = await downloaded(page, 'Download zip');
    const { files } = await coyote.exportProject(engine, { ...fields, tileSize });
    const texts = (all, prefix = '') =>
      Object.entries<any>(all).map(([path, file]) => [prefix + path, Buffer.from(file).toString('latin1')]);
    expect(name).toBe(`${folder}.zip`);
    expect(texts(unzipSync(bytes))).toEqual(texts(files, `${folder}/`));
    expect(await page.locator('.project a').getAttribute('href')).toBe(`docs/${engine}.html`);
  }
  await choose(page, 'Godot tuning (.tres)');
  const { name, bytes } = await downloaded(page, 'Download');
  expect([name, String(bytes)]).toEqual([
    'tuning.tres',
    await coyote.exportTuning('godot', { ...fields, tileSize: 32 }),
  ]);
});

test('on a small phone with no manual, it fits, and says wherever a stepped tuning leaves as swept', async () => {
  routes.set('/some/folder/', { body: readFileSync('dist/index.html', 'utf8').replace(' manual="docs/"', '') });
  const page = await opened({ preset: 'article' }, { ...phone, viewport: { width: 320, height: 640 } });
  expect(await page.locator('.project a').count()).toBe(0);
  expect(await accessibilityViolations(page)).toEqual([]);
  const told = [];
  for (const label of await page.getByLabel('Export as').locator('option').allTextContents()) {
    await choose(page, label);
    expect(await page.locator('.dock').evaluate((dock) => dock.scrollWidth - dock.clientWidth), label).toBe(0);
    if (
      await page
        .getByRole('note')
        .filter({ hasText: /stepped.*swept/ })
        .count()
    )
      told.push(label);
  }
  expect(told).toEqual([
    'Godot 4 project',
    'Unity package',
    'Phaser project',
    'Godot tuning (.tres)',
    'Unity tuning (.asset)',
  ]);
  expect((await paramsOf(page)).mover).toBe('stepped');
});

test('a refusal says why, and downloads and changes nothing', async () => {
  const page = await opened({ level: `P\n${`${'#'.repeat(1000)}\n`.repeat(251)}` });
  const [link, names] = [await linkOf(page), []];
  page.on('download', (file) => names.push(file.suggestedFilename()));
  for (const [typed, message] of [
    ['big', /tile size must be a number above 0.*"big"/],
    ['2', /whole number from 4 to 512, not 2/],
    ['16', /level is too large for a Godot project/],
  ] as const) {
    await page.getByLabel('Tile size (px)').fill(typed);
    await press(page, 'Download zip');
    await expect.poll(() => noticesOf(page)).toContainEqual(expect.stringMatching(message));
  }
  await choose(page, 'Unity package');
  await downloaded(page, 'Download zip');
  expect([names, await linkOf(page)]).toEqual([['com.coyote-playground.controller.zip'], link]);
});

test("either engine's tuning file can be picked, dropped or pasted", async () => {
  const page = await opened();
  const send = (type, name, text) =>
    page.evaluate(`{
      const [data, text] = [new DataTransfer(), ${JSON.stringify(text)}];
      if ('${type}' === 'drop') data.items.add(new File([text], '${name}'));
      else data.setData('text/plain', text);
      dispatchEvent(new ${type === 'drop' ? 'DragEvent' : 'ClipboardEvent'}('${type}', { dataTransfer: data, clipboardData: data }));
    }`);
  const ways = [
    (name, text) => send('drop', name, text),
    (name, text) => send('paste', name, text),
    async (name, text) => {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open a file')]);
      expect(await chooser.element().getAttribute('accept')).toBe(null);
      await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });
    },
  ];
  let moveClamp = 2;
  for (const [engine, name] of [
    ['godot', 'tuning.tres'],
    ['unity', 'Tuning.asset'],
  ] as const) {
    for (const way of ways) {
      await way(name, await coyote.exportTuning(engine, { preset: 'tight', params: { moveClamp: ++moveClamp } }));
      await expect.poll(() => paramsOf(page)).toEqual({ ...coyote.presets.tight, moveClamp });
    }
  }
});

test('the format and tile size last through a reload, and a tuning file sets the size to its own', async () => {
  const page = await opened({ preset: 'celeste' });
  const size = page.getByLabel('Tile size (px)');
  await choose(page, 'Phaser project');
  await size.fill('32');
  await size.blur();
  await page.reload();
  await press(page, 'Export');
  expect([await page.getByLabel('Export as').inputValue(), await size.inputValue()]).toEqual(['phaser-project', '32']);
  await page.getByLabel('Text to import').fill(await coyote.exportTuning('godot', { tileSize: 24 }));
  await press(page, 'Import the text');
  await expect.poll(() => size.inputValue()).toBe('24');
  await press(page, 'Measure');
  await page.getByLabel('Units').selectOption('pixels');
  expect(await size.inputValue()).toBe('24');
});

test("the tile size follows a game's preset after a download, and Compare has one unit", async () => {
  const page = await opened({ preset: 'celeste', level: 'flat', b: { preset: 'hollow-knight' } });
  const size = page.getByLabel('Tile size (px)');
  expect(await size.inputValue()).toBe('8');
  await downloaded(page, 'Download zip');
  await page.getByLabel('Preset', { exact: true }).selectOption('mario');
  await expect.poll(() => size.inputValue()).toBe('16');
  await press(page, 'Compare');
  await page.getByText('Both are in tiles and seconds.').waitFor();
  expect(await page.getByRole('group', { name: 'Differences' }).innerText()).not.toMatch(/\bpx\b|\d frames/);
});
