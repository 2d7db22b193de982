import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { parseNumber } from '../../engine/table.ts';
import { writeLink } from '../../formats/link-writer.ts';
import { type EmbedOptions, elementSnippet, iframeSnippet } from '../../formats/snippets.ts';
import type { Context } from '../context.ts';
import { button, checkbox, field, select } from '../kit.ts';
import { showDialog } from './dialog.ts';
import { caveats, copyText, runLink } from './share.ts';

export function showEmbedDialog(context: Context): void {
  const { session, looks, base } = context;
  const { engine, config } = session;
  const changed = Object.keys(engine.table.difference(config.params, engine.preset(config.preset)));
  const some = (changed.length > 0 ? changed : session.level.tune).slice(0, 4).join(' ') || 'jumpHeight moveClamp';
  const links = {
    plain: writeLink(engine, { config }),
    demo: writeLink(engine, runLink(context, session.run.length - 15 * config.params.tickRate)),
  };
  const options: EmbedOptions = {
    base: new URL('./', base).href,
    link: links.plain,
    title: config.title,
    controls: some,
    overlays: [...looks.overlays].join(' '),
    theme: 'auto',
    height: 420,
  };
  let copied = '';

  showDialog(context, 'Embed this playground', (redraw) => {
    const set = (patch: Partial<EmbedOptions>): void => {
      Object.assign(options, patch);
      copied = '';
      redraw();
    };
    const snippet = (name: string, help: string, text: string): unknown => {
      const copy = async (): Promise<void> => {
        copied = (await copyText(context, text, 'Snippet')) ? name : '';
        redraw();
      };
      return html`<div class="line">
          <strong>${name}</strong
          ><span class="help gap">${help}</span
          >${button(copied === name ? 'Copied' : `Copy the ${name.toLowerCase()}`, () => void copy())}
        </div>
        <textarea
          readonly
          rows=${Math.min(text.split('\n').length + 1, 5)}
          aria-label="${name} snippet"
          .value=${text}
        ></textarea>`;
    };
    const notes = caveats(options.base + options.link);
    const { link, controls, overlays, theme, height } = options;
    return html`<div class="row">
        ${select(
          'Controls',
          controls,
          [
            [some, changed.length > 0 ? 'What I changed' : 'A few'],
            ['all', 'All'],
            ['none', 'None'],
          ],
          (value) => set({ controls: value }),
        )}
        ${select(
          'Theme',
          theme,
          [
            ['auto', "The site's"],
            ['light', 'Light'],
            ['dark', 'Dark'],
          ],
          (value) => set({ theme: value }),
        )}
        ${field('Height', height, (typed) => set({ height: Math.min(Math.max(Math.round(parseNumber(typed)) || height, 200), 1200) }))}
        ${checkbox('Loop my last 15 s as a demonstration', link === links.demo, (on) => set({ link: on ? links.demo : links.plain }))}
      </div>
      ${keyed(link, html`<coyote-playground config=${link} controls=${controls} overlays=${overlays} theme=${theme} height=${height}></coyote-playground>`)}
      ${notes.length > 0 ? html`<p class="help">About the address in these snippets: ${notes.join(' ')}</p>` : nothing}
      ${snippet('Tag', 'For any page that may run a script.', elementSnippet(options))}
      ${snippet('Iframe', 'For sites that forbid scripts.', iframeSnippet(options))}`;
  });
}
