// Tracks a 720p clip through the page's Worker, and then the same clip ten times over.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as media from 'mediabunny';
import { build } from 'vite';
import { launchChromium, serveFolder } from '../support/browser.ts';
import { figure } from './report.ts';

async function tenTimes(bytes: Uint8Array) {
  const input = new media.Input({ source: new media.BufferSource(bytes), formats: media.ALL_FORMATS });
  const track = await input.getPrimaryVideoTrack();
  const [duration, decoderConfig] = [await track.computeDuration(), await track.getDecoderConfig()];
  const output = new media.Output({ format: new media.Mp4OutputFormat(), target: new media.BufferTarget() });
  const source = new media.EncodedVideoPacketSource(await track.getCodec());
  output.addVideoTrack(source);
  await output.start();
  for (let round = 0; round < 10; round++)
    for await (const packet of new media.EncodedPacketSink(track).packets())
      await source.add(packet.clone({ timestamp: packet.timestamp + round * duration }), { decoderConfig });
  await output.finalize();
  return new Uint8Array(output.target.buffer);
}

/** Each use has a browser of its own, so that none inherits another's memory. */
async function inBrowser(url: string, use) {
  const browser = await launchChromium();
  try {
    const tab = await browser.newPage();
    await tab.goto(url);
    return await use(tab, browser);
  } finally {
    await browser.close();
  }
}

/** The memory is the most that the tab's process holds, with its Worker, decoder and the browser's own code. */
function tracked(url: string, file: string, box: object) {
  return inBrowser(url, async (tab, browser) => {
    await tab.setInputFiles('input', file);
    const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
    let megabytes = 0;
    const watching = setInterval(async () => {
      const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', ids.join()]).catch(() => ({
        stdout: '',
      }));
      megabytes = Math.max(megabytes, ...stdout.split('\n').map((kibibytes) => (1024 * Number(kibibytes)) / 1e6));
    }, 100);
    const result = await tab.evaluate(`trackClip(${JSON.stringify(box)})`).finally(() => clearInterval(watching));
    return { ...result, megabytes: megabytes || NaN };
  });
}

async function clipFor(url: string) {
  const samples = process.env.COYOTE_RECORDING_SAMPLES;
  if (samples)
    return { bytes: readFileSync(join(samples, 'mario-1-1-720p.mp4')), box: { x: 376, y: 576, width: 48, height: 48 } };
  const { address, box } = await inBrowser(url, (tab) => tab.evaluate('makeClip()'));
  return { bytes: Buffer.from(address.split(',')[1], 'base64'), box };
}

export async function clip() {
  const folder = mkdtempSync(join(tmpdir(), 'coyote-clip-'));
  await build({
    configFile: false,
    logLevel: 'error',
    worker: { format: 'es' },
    build: {
      outDir: folder,
      rolldownOptions: { input: 'tests/bench/clip-page.ts', output: { entryFileNames: 'page.js' } },
    },
  });
  writeFileSync(join(folder, 'index.html'), '<input type="file"><script type="module" src="page.js"></script>');
  const server = await serveFolder(folder);
  try {
    const { bytes, box } = await clipFor(server.url);
    writeFileSync(join(folder, 'short'), bytes);
    writeFileSync(join(folder, 'long'), await tenTimes(bytes));
    const short = await tracked(server.url, join(folder, 'short'), box);
    const long = await tracked(server.url, join(folder, 'long'), box);
    figure('Tracking a 720p clip, over the time that it plays for', short.share, '×', { atMost: 1 });
    figure('Frames in which the character is found', 100 * short.found, '%', { atLeast: 95 });
    figure("Memory of the tab's process", short.megabytes, 'MB', { atMost: 512 });
    figure('Ten times the length: time, over the time that it plays for', long.share, '×', { atMost: 1 });
    figure('Ten times the length: memory, over that of the clip', long.megabytes / short.megabytes, '×', {
      atMost: 1.1,
    });
  } finally {
    server.close();
    rmSync(folder, { recursive: true });
  }
}
