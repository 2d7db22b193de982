import { expect, test } from 'vitest';
import { coyote } from '../support/coyote.ts';
import { clipboard, paramsOf, press, usePages } from '../support/pages.ts';
import { randomPlay } from '../support/runs.ts';

const { host, playground } = await usePages();
const inputs = randomPlay(1, 600);
const old = (await coyote.encodeLink({ level: 'flat', params: { edition: 1 }, inputs }))
  .replace('v=3', 'v=1')
  .replace('&edition=1', '');
const slow = await coyote.encodeLink({ title: 'Slow', preset: 'heavy', level: 'flat', inputs });
const wide = `P\n${'#'.repeat(500)}`;
const barLink = async (page) => coyote.decodeLink(await page.locator('[part=link]').getAttribute('href'));

/** Every step then ends a slice, and the work waits at its next pause until `resume()`. */
const holdBreath = `{
  let now = performance.now();
  performance.now = () => (now += 50);
  const { postMessage } = MessagePort.prototype;
  const held = [];
  MessagePort.prototype.postMessage = function (message) { held.push(() => postMessage.call(this, message)); };
  window.resume = () => {
    MessagePort.prototype.postMessage = postMessage;
    for (const post of held) post();
  };
}`;

test('an embed says that a link is opening, and what a script sets meanwhile goes on top of it', async () => {
  const page = await host('<coyote-playground level="flat"></coyote-playground>');
  await page.evaluate('game().ready');
  await page.evaluate(`${holdBreath}; game().replay = '${slow}'`);
  await page.getByText('Opening the link…').waitFor();
  await page.evaluate('game().setParams({ moveClamp: 4 }); resume()');
  await expect.poll(() => paramsOf(page)).toEqual({ ...coyote.presets.heavy, moveClamp: 4 });
  await expect.poll(() => page.locator('.notice').count()).toBe(0);
});

test.each([
  ['link', "game().replay = null; game().config = '#v=3&preset=tight'"],
  ['preset', "game().preset = 'tight'"],
])("a later %s wins over an embed's slow link", async (name, later) => {
  const page = await host('<coyote-playground></coyote-playground>');
  await page.evaluate('game().ready');
  await page.evaluate(`${holdBreath}; game().replay = '${slow}'`);
  await page.getByText('Opening the link…').waitFor();
  await page.evaluate(`${later}; resume()`);
  const fields = async () => {
    const { title, params, inputs } = await barLink(page);
    return [title, params, inputs?.length];
  };
  const [title, ticks] = name === 'preset' ? ['Slow', 600] : [];
  await expect.poll(fields).toEqual([title, coyote.presets.tight, ticks]);
  expect(await page.locator('.notice').count()).toBe(0);
});

test("an embed loops an old replay in its own edition, with another link's settings", async () => {
  const page = await host(
    `<coyote-playground config="#v=3&moveClamp=5&level=flat" replay="${old}" params='{"edition": 2}'></coyote-playground>`,
  );
  await page.evaluate('game().ready');
  await page.evaluate('game().setParams({ edition: 1 })');
  expect(await paramsOf(page)).toEqual({ ...coyote.presets.default, moveClamp: 5 });
  await expect.poll(() => barLink(page)).toMatchObject({ params: { moveClamp: 5, edition: 1 }, inputs, warnings: [] });
  expect(await page.locator('.notice, [name=edition]').count()).toBe(0);
});

test('a link that is slow to write is handed to the clipboard within the click, as Safari demands', async () => {
  const page = await playground('#v=3&level=flat');
  await page.evaluate(`game().level = ${JSON.stringify(wide)}`);
  await page.waitForFunction("game().link.includes('map=')");
  await page.evaluate(`${holdBreath}
    addEventListener('click', (event) => (window.click = event), true);
    for (const name of ['write', 'writeText']) {
      const real = navigator.clipboard[name].bind(navigator.clipboard);
      navigator.clipboard[name] = (data) => (window.click?.eventPhase ? real(data) : Promise.reject(new Error()));
    }`);
  await press(page, 'Copy link');
  await page.evaluate('resume()');
  await page.getByText('Link copied.').waitFor();
  expect((await coyote.decodeLink(await clipboard(page))).level).toBe(wide);
});

test('the page shows an old replay with no word of its edition', async () => {
  const page = await playground(old);
  await page.getByText('Replay. Press a key').waitFor();
  expect(await paramsOf(page)).toEqual(coyote.presets.default);
  expect(await page.locator('.notice, .differences, [name=edition]').count()).toBe(0);
});
