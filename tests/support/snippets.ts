// Takes snippets from the real Embed dialog, and pastes them into a page on another origin.
import { coyote } from './coyote.ts';
import { clipboard, openEmbedding, press, usePages } from './pages.ts';
import { startCommandServer, writersSite } from './servers.ts';

export const slow = { level: 'flat', params: { moveClamp: 4 } };
const roomy = { viewport: { width: 1200, height: 1000 } };

export async function openDialog(page) {
  await openEmbedding(page);
  const dialog = page.getByRole('dialog');
  await dialog.locator('[part~=stage]').waitFor();
  await dialog.locator('coyote-playground').evaluate((preview) => preview.ready);
  return dialog;
}

export async function copy(page, form) {
  await press(page, `Copy the ${form}`);
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  return clipboard(page);
}

export async function type(dialog, label, text) {
  const field = dialog.getByLabel(label, { exact: true }).and(dialog.locator(':not([type=color])'));
  await field.fill(text);
  await field.press('Enter');
}

/** The page or frame that holds the game, once it can be played. */
export async function gameIn(page) {
  const iframe = await page.$('iframe');
  const frame = iframe ? await iframe.contentFrame() : page;
  await frame.locator('[part~=stage]').waitFor();
  await frame.evaluate('game().ready');
  return frame;
}

/** A browser, the command's server and a writer's site, for one test file. */
export async function useSnippets() {
  const [{ visit, playground }, writer, command] = await Promise.all([usePages(), writersSite(), startCommandServer()]);

  async function dialogFor(link, server = command, options = {}) {
    const page = await playground(server + (await coyote.encodeLink(link)), options);
    return { page, dialog: await openDialog(page) };
  }

  const read = async (snippet, options = roomy) => gameIn(await visit(writer.publish(snippet).url, options));
  return { visit, playground, writer, command, dialogFor, read };
}
