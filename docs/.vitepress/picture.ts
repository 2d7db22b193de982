// npm run picture: photographs the built playground for the README.
import { loadCoyote } from '../../build/package/index.js';
import { launchChromium, serveFolder } from '../../tests/support/browser.ts';

const coyote = await loadCoyote();
const [server, browser] = await Promise.all([serveFolder('dist'), launchChromium()]);
const page = await browser.newPage({ viewport: { width: 1360, height: 760 } });
await page.goto(
  server.url +
    (await coyote.encodeLink({
      title: 'A higher hop',
      start: { x: 23, y: 4.46 },
      params: { jumpHeight: 21, moveClamp: 10 },
    })),
);
await page.getByRole('button', { name: 'Measure' }).click();
await page.getByText('Widest gap').waitFor();
await page.waitForTimeout(1000);
await page.screenshot({ path: 'docs/playground.png' });
await browser.close();
server.close();
