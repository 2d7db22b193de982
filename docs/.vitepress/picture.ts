// npm run picture: draws the README's and the manual's pictures, and the card that sites show for a link.
import { writeFileSync } from 'node:fs';
import { loadCoyote } from '../../build/package/index.js';
import { launchChromium, serveFolder } from '../../tests/support/browser.ts';
import { cardFile } from '../../web/embedding/open-graph.ts';

const coyote = await loadCoyote();
const level = `
..................................
..................................
..................................
..................................
..................................
...............................G..
.P.........................#######
#######....#########.......#######
#######....#########.......#######
#######^^^^#########^^^^^^^#######
##################################`;

/** Runs right, and presses jump four ticks after each edge, which only coyote time forgives. */
function lateJumps(): object[] {
  const world = coyote.createWorld({ level });
  const inputs: object[] = [];
  for (let airborne = 0; !world.state.finished && inputs.length < 600;) {
    airborne = world.state.grounded ? 0 : airborne + 1;
    const isMoving = inputs.length > 20;
    inputs.push({ x: Number(isMoving), jumpDown: isMoving && airborne === 4, jumpUp: airborne === 34 });
    world.step(inputs.at(-1));
  }
  if (!world.state.finished) throw new Error("The README's run no longer reaches its star");
  return inputs;
}

const run = {
  title: 'The same late presses, with and without coyote time',
  level,
  params: { airJumps: 0 },
  b: { params: { airJumps: 0, coyoteTimeThreshold: 0 } },
  labels: ['With', 'Without'] as const,
  rejoins: false,
  inputs: lateJumps(),
};
writeFileSync('docs/run.svg', await coyote.picture(run));
writeFileSync('docs/jumps.svg', await coyote.picture({ preset: 'celeste', b: { preset: 'mario' }, level: 'flat' }));

const [server, browser] = await Promise.all([serveFolder('dist'), launchChromium()]);
const page = await browser.newPage({ viewport: { width: 1360, height: 760 } });
const open = async (fields: object, tool: string): Promise<void> => {
  await page.goto('about:blank');
  await page.goto(server.url + (await coyote.encodeLink(fields)));
  await page.getByRole('button', { name: tool }).click();
  await page.waitForTimeout(1000);
};
await open({ title: 'A higher hop', start: { x: 23, y: 4.46 }, params: { jumpHeight: 21, moveClamp: 10 } }, 'Measure');
await page.screenshot({ path: 'docs/playground.png' });
await open({ title: 'Play, tune and share the feel of a platformer', level: 'flat' }, 'Picture');
const [card] = await Promise.all([
  page.waitForEvent('download'),
  page.getByRole('button', { name: 'Save PNG card' }).click(),
]);
await card.saveAs(`web/element/public/${cardFile}`);
await browser.close();
server.close();
