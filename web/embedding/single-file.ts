// One HTML file that plays a link, from disk and with no network. Its script has the module in it.
import script from '../../build/single/single.js?raw';
import { checksum } from '../link/blob.ts';
import { locale, t } from '../text/text.ts';
import { attributes, escapeHtml } from './snippets.ts';

const maxKilobytes = 800;

export interface SingleFileOptions {
  /** A link's fragment. */
  link: string;
  title: string;
  /** `all`, `none`, or parameter keys. */
  controls: string;
}

const style = `html, body { height: 100%; margin: 0; color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
coyote-playground { --coyote-radius: 0; --coyote-height: 100%; display: block; min-height: 0 }
main { display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); height: 100% }
input { min-height: 44px; padding: 0 12px; border: 0; font-size: 16px }
@media (pointer: fine) { input { min-height: 28px; font-size: 13px } }`;

function sealOf(body: string): string {
  return `<!-- ${checksum(new TextEncoder().encode(body)).toString(36)} -->`;
}

export function singleFile({ link, title, controls }: SingleFileOptions): string {
  const invitation = t('Paste a link here to play it');
  const body = `<!doctype html>
<html lang="${locale()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title || 'Coyote')}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<main>
<coyote-playground ${attributes({ config: link, controls })}>${t('This game needs JavaScript. Save the file, and open it in a browser.')}</coyote-playground>
<input aria-label="${invitation}" placeholder="${invitation}">
</main>
<script type="module">${script.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>
`;
  const file = `${body}${sealOf(body)}\n`;
  const kilobytes = Math.ceil(new Blob([file]).size / 1000);
  if (kilobytes > maxKilobytes)
    throw new Error(
      `The file would be ${kilobytes} kB, and the limit is ${maxKilobytes}. Leave out the run, or use a smaller level`,
    );
  return file;
}

/** Whether Coyote wrote it, and nobody has changed it since, but for line endings. */
export function isAsWritten(file: string): boolean {
  const text = file.replaceAll('\r\n', '\n').trimEnd();
  const body = text.slice(0, text.lastIndexOf('\n') + 1);
  return text === body + sealOf(body);
}
