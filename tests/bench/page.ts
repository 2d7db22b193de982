import { loadCoyote } from '../../build/package/index.js';
import { launchChromium, manualFrames, serveFolder } from '../support/browser.ts';
import { randomGrid, randomPlay, textOf } from '../support/runs.ts';
import { crowdedReplay, hourOfPlay, solidLevel } from '../support/slow-links.ts';
import { figure, median } from './report.ts';

/** A chain of messages runs between any two tasks, so its longest gap is the longest that the thread was held. */
const watchThread = `(() => {
  const { port1, port2 } = new MessageChannel();
  let last = performance.now();
  window.longest = 0;
  port1.onmessage = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    port2.postMessage(0);
  };
  port2.postMessage(0);
})()`;

/** Each link goes into a page and an embed that are running already, so that starting up is not counted. */
export async function openingLinks(coyote, browser, url: string) {
  const ways = {
    page: ['', 'location.hash = link'],
    embed: ['embed.html', 'game.config = link'],
  };
  for (const [name, fields] of Object.entries({
    '256 platforms for six minutes': crowdedReplay(),
    '2,000 × 2,000 tiles with 40 changes': solidLevel(),
    'an hour of play': hourOfPlay(),
  })) {
    const link = await coyote.encodeLink({ ...fields, title: 'Slow' });
    for (const [way, [path, open]] of Object.entries(ways)) {
      const tab = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      await tab.addInitScript(manualFrames);
      await tab.goto(url + path);
      await tab.evaluate("window.game = document.querySelector('coyote-playground'); game.ready");
      await tab.waitForTimeout(500);
      const longest = await tab.evaluate(`(async (link) => {
        const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
        ${watchThread};
        ${open};
        while (!game.shadowRoot.querySelector('.hint')?.textContent.includes('Slow')) await wait(50);
        await wait(1500);
        return longest;
      })(${JSON.stringify(link)})`);
      figure(`Longest task opening ${name}, ${way}`, longest, 'ms', { atMost: 100 });
      await tab.close();
    }
  }
}

/** Each is in a fresh profile, with the library filled from another page of the origin. */
async function firstTicks(coyote, browser, url: string) {
  const loads = new Map([0, 1000].map((count) => [count, []]));
  for (let round = 0; round < 7; round++) {
    for (const [count, times] of loads) {
      const tab = await browser.newPage();
      const items = Array.from({ length: count }, (_, edited) => {
        const [kind, text] = edited % 2 ? ['level', coyote.levels.summit] : ['tuning', '#v=3&moveClamp=5'];
        return [`coyote.document.${edited}`, JSON.stringify({ coyote: 1, kind, name: `${edited}`, edited, text })];
      });
      await tab.goto(`${url}icon.svg`);
      await tab.evaluate((all) => all.forEach(([key, value]) => localStorage.setItem(key, value)), items);
      await tab.goto(url, { waitUntil: 'commit' });
      const ticked = "document.querySelector('coyote-playground')?.state?.tick > 0 && performance.now()";
      times.push(await (await tab.waitForFunction(ticked)).jsonValue());
      await tab.close();
    }
  }
  figure('From the request to the first tick, with no cache', median(loads.get(0)), 'ms', { atMost: 1000 });
  figure('The same with 1,000 documents', median(loads.get(1000)) / median(loads.get(0)), '×', { atMost: 1.1 });
}

/** Times the page's own work on its thread. Frames are driven by hand, so no display sets the pace. */
export async function page() {
  const coyote = await loadCoyote();
  const server = await serveFolder('dist');
  const browser = await launchChromium();
  const open = async (fields) => {
    const tab = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await tab.addInitScript(manualFrames);
    await tab.goto(server.url + (await coyote.encodeLink(fields)));
    await tab.evaluate("window.game = document.querySelector('coyote-playground'); game.ready");
    await tab.waitForTimeout(200);
    return tab;
  };
  const times = (tab, count: number, work: string) =>
    tab.evaluate(`(async () => {
    const all = [];
    for (let index = 0; index < ${count}; index++) {
      const start = performance.now();
      ${work};
      all.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
    return all;
  })()`);

  // The large level has the small one in its corner, so that both show the same view.
  const small = randomGrid(1, 64, 36);
  const large = randomGrid(2, 640, 360);
  small.forEach((row, y) => large[324 + y].splice(0, 64, ...row));
  const tabs = [
    await open({ level: textOf(small), inputs: randomPlay(1, 3000) }),
    await open({ level: textOf(large), inputs: randomPlay(1, 3000) }),
  ];
  const frames = [[], []];
  for (let round = 0; round < 12; round++) {
    for (const [index, tab] of tabs.entries()) frames[index].push(...(await times(tab, 6, 'advanceFrames(5, 60)')));
  }
  figure('A frame, 64 × 36', median(frames[0]) / 5, 'ms');
  figure('A frame with 100 times the tiles', median(frames[1]) / median(frames[0]), '×', { atMost: 1.2 });
  for (const tab of tabs) await tab.close();

  for (const [name, ticks, work] of [
    ['Re-running 10 s for a slider, and redrawing', 600, 'game.setParams({ moveClamp: 8 + index / 10 })'],
    [
      'Scrubbing an hour to a new place, and redrawing',
      216_000,
      "scrub.value = (index * 79193) % 216000; scrub.dispatchEvent(new Event('input'))",
    ],
  ] as const) {
    const tab = await open({ inputs: randomPlay(1, ticks) });
    await tab.evaluate("game.pause(); game.shadowRoot.querySelector('[title=Timeline]').click()");
    await tab.waitForTimeout(500);
    await tab.evaluate("window.scrub = game.shadowRoot.querySelector('.scrub')");
    figure(
      name,
      median(await times(tab, 40, `${work}; for (let turn = 0; turn < 4; turn++) await 0; advanceFrames(1, 60)`)),
      'ms',
      { atMost: 16 },
    );
    await tab.close();
  }

  await firstTicks(coyote, browser, server.url);
  await openingLinks(coyote, browser, server.url);
  await browser.close();
  server.close();
}
