// Using Match, as a person does.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Page } from 'playwright-core';

export async function drop(page: Page, name: string, content: string | Buffer = readFileSync(name)) {
  const dataTransfer = await page.evaluateHandle(`{
    const data = new DataTransfer();
    const bytes = Uint8Array.from(atob('${Buffer.from(content).toString('base64')}'), (letter) => letter.charCodeAt(0));
    data.items.add(new File([bytes], ${JSON.stringify(basename(name))}));
    data;
  }`);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

/** Where a place of the clip, in its own pixels, is on the page. */
export async function inClip(page: Page, x: number, y: number) {
  const canvas = page.locator('.footage canvas');
  await canvas.scrollIntoViewIfNeeded();
  const shown = await canvas.boundingBox();
  const scale = shown.width / Number(await canvas.getAttribute('width'));
  return { x: shown.x + x * scale, y: shown.y + y * scale };
}

export async function dragInClip(page: Page, from: [number, number], to: [number, number]) {
  const [start, end] = [await inClip(page, ...from), await inClip(page, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

/** It waits for the fit. */
export async function findingOf(page: Page, key: string) {
  return parseFloat(await page.locator(`[data-finding=${key}] b`).textContent({ timeout: 100_000 }));
}
