// The manual's recipes, as they are written there, in the real generators.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root, run, runPackage } from '../../native/toolchain/shell.ts';
import { serveFolder } from '../support/browser.ts';
import { cli, coyote, scratch } from '../support/coyote.ts';
import { programs } from '../support/install.ts';
import { pixelsOf, press, until, usePages } from '../support/pages.ts';
import { needs } from '../support/skip.ts';

const { visit, playground, site } = await usePages();
const { folder, write } = scratch();
const recipes = readFileSync('docs/recipes.md', 'utf8');
const recipe = (marker) =>
  recipes
    .split('```')
    .find((block) => block.includes(marker))
    .replace(/^\w*\n/, '');
const inline = (wrap = (level) => level) =>
  `<div>\n  <coyote-playground controls="moveClamp">${wrap('\n    ..P.....\n    ###\\....\n    ########\n  ')}</coyote-playground>\n</div>\n`;

async function plays(page, x) {
  await until(page, `game()?.state?.x === ${x}`);
  await page.evaluate('game().scrollIntoView({ block: "center" })');
  await expect.poll(async () => (await pixelsOf(page)).count).toBeGreaterThan(30);
  await page.locator('.screen').first().click();
  // These generators take S and / for their search.
  for (const key of ['s', '/']) await page.keyboard.press(key);
  await page.keyboard.down('d');
  await until(page, `game().state.x > ${x + 1}`);
  await page.keyboard.up('d');
}

async function walkThrough(server, switchTheme) {
  const page = await visit(server.url, { viewport: { width: 1300, height: 800 } });
  await plays(page, 2.5);
  await page.evaluate('window.sameDocument = true');
  await page.getByRole('link', { name: 'Go deeper' }).click();
  await page.waitForURL(/deep\/er/);
  await page.getByRole('heading', { name: 'Deeper' }).waitFor();
  await plays(page, 2.5);
  expect((await coyote.decodeLink(await page.evaluate('game().link'))).level).toContain('###\\....');
  await switchTheme(page);
  await page.locator('.app.dark').waitFor();
  expect(await page.evaluate('window.sameDocument')).toBe(true);
}

test('the plain HTML recipe plays', async () => {
  expect(cli('copy', join(folder, 'plain/coyote')).status).toBe(0);
  write(
    'plain/deep/er.html',
    `<!doctype html>${recipe('<style>coyote-playground')}${recipe('<div>\n  <coyote-playground level')}`,
  );
  const server = await serveFolder(join(folder, 'plain'));
  await plays(await visit(`${server.url}deep/er.html`), 2.5);
  server.close();
});

test('the VitePress recipe plays, across navigation and a change of theme', async () => {
  cli('copy', join(folder, 'vp/docs/public/coyote'));
  // On Windows, any other kind of link needs an administrator.
  symlinkSync(join(root, 'node_modules'), join(folder, 'vp/node_modules'), 'junction');
  write('vp/docs/.vitepress/config.mjs', recipe('.vitepress/config.mjs'));
  write('vp/docs/index.md', `[Go deeper](deep/er.md)\n\n${recipe('<div>\n  <coyote-playground level')}`);
  write('vp/docs/deep/er.md', `# Deeper\n\n${inline((level) => `<pre>${level}</pre>`)}`);
  runPackage('vitepress', ['build', 'docs'], { cwd: join(folder, 'vp'), env: { NODE_ENV: 'production' } });
  const server = await serveFolder(join(folder, 'vp/docs/.vitepress/dist'), '/site/');
  await walkThrough(server, (page) => page.locator('.VPNavBarAppearance button').click());
  server.close();
});

test('the MkDocs recipe plays, and a generated snippet survives Python-Markdown', async () => {
  const mkdocs = needs(programs.mkdocs);
  const maker = await playground(await coyote.encodeLink({ title: '*a* `b` \\ {{c}}', level: '.P/\\\n####' }));
  await press(maker, 'Embed');
  write('mk/docs/snippet.md', `# Snippet\n\n${await maker.getByLabel('Tag snippet').inputValue()}\n`);
  await maker.close();
  cli('copy', join(folder, 'mk/docs/coyote'));
  write('mk/docs/coyote-loader.js', recipe('coyote-loader.js\nimport'));
  write('mk/docs/index.md', `[Go deeper](deep/er.md)\n\n${recipe('<div>\n  <coyote-playground level')}`);
  write('mk/docs/deep/er.md', `# Deeper\n\n${inline()}`);
  const palette = ['default', 'slate'].map((scheme) => ({
    scheme,
    toggle: { icon: 'material/lightbulb', name: `Leave ${scheme}` },
  }));
  const theme = { name: 'material', font: false, features: ['navigation.instant'], palette };
  // Material navigates in place only between the addresses of its sitemap.
  const server = await serveFolder(join(folder, 'mk/site'), '/site/');
  write(
    'mk/mkdocs.yml',
    `site_name: Test\nsite_url: ${server.url}\ntheme: ${JSON.stringify(theme)}\n${recipe('# mkdocs.yml')}`,
  );
  run(mkdocs, ['build'], { cwd: join(folder, 'mk'), quiet: true });
  await walkThrough(server, (page) => page.locator('[title="Leave default"]:visible').click());

  const page = await visit(`${server.url}snippet/`);
  await until(page, 'game().state?.x === 1.5');
  expect(await page.evaluate('game().textContent.trim()')).toBe('*a* `b` \\ {{c}}');
  server.close();
});

test("every embed in the manual's guide loads cleanly, and only the stepped mover sticks", async () => {
  const page = await visit(`${site.url}docs/guide.html`);
  await page.evaluate(
    "Promise.all([...document.querySelectorAll('coyote-playground')].map((element) => element.ready))",
  );
  expect(await page.locator('.screen').count()).toBeGreaterThanOrEqual(20);
  expect(await page.locator('.notice').allInnerTexts()).toEqual([]);
  const ticksInWalls = await Promise.all(
    (await page.locator('.pair coyote-playground').all()).map(async (element) => {
      const replay = await coyote.decodeLink(await element.getAttribute('replay'));
      const world = coyote.createWorld(replay);
      const rows = world.level.rows.toReversed();
      return replay.inputs.filter((input) => {
        world.step(input);
        const { x, y } = world.state;
        return [-0.49, 0.49].some((dx) =>
          [-0.64, 0, 0.64].some((dy) => rows[Math.floor(y + dy)][Math.floor(x + dx)] === '#'),
        );
      }).length;
    }),
  );
  expect(ticksInWalls[0]).toBeGreaterThan(30);
  expect(ticksInWalls[1]).toBe(0);
});

test('from a sub-path, the manual navigates in place, searches, and leads back to the playground', async () => {
  const page = await playground();
  const failed = [];
  page.on('response', (response) => response.ok() || failed.push(response.url()));
  await page.goto(await page.getByRole('link', { name: 'Manual' }).evaluate((link: HTMLAnchorElement) => link.href));
  await until(page, "document.querySelector('#app').__vue_app__ !== undefined");
  await page.evaluate('window.sameDocument = true');
  await page.getByRole('link', { name: 'Formats and limits' }).first().click();
  await page.getByRole('heading', { name: 'Level text' }).waitFor();
  await page.getByRole('button', { name: 'Search' }).click();
  await page.locator('#localsearch-input').fill('neighbours');
  await page.getByRole('link', { name: /Your own level.*Neighbours$/ }).click();
  await page.getByRole('heading', { name: /^Neighbours/ }).waitFor();
  expect([page.url(), await page.evaluate('sameDocument')]).toEqual([`${site.url}docs/levels.html#neighbours`, true]);
  await page.getByRole('link', { name: 'Playground', exact: true }).click();
  await until(page, "game()?.hasAttribute('page') && game().state?.x === 4.5");
  expect([page.url(), failed]).toEqual([site.url, []]);
});
