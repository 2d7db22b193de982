// HTML that embeds a playground in another page.

export interface EmbedOptions {
  /** The address of the site's folder, with a final slash. */
  base: string;
  /** A link's fragment. */
  link: string;
  title: string;
  /** `all`, `none`, or parameter keys. */
  controls: string;
  overlays: string;
  theme: string;
  height: number;
}

/** Also escapes what Markdown, Jinja and Vue would read as their own. */
function escapeHtml(text: string): string {
  return text.replace(/[&<>"{}\\*`\r\n]/g, (mark) => (mark === '&' ? '&amp;' : `&#${mark.charCodeAt(0)};`));
}

function attributes(values: Record<string, string>): string {
  return Object.entries(values)
    .flatMap(([name, value]) => (value ? [`${name}="${escapeHtml(value)}"`] : []))
    .join(' ');
}

function looks({ controls, overlays, theme }: EmbedOptions): Record<string, string> {
  return { controls, overlays, theme: theme === 'auto' ? '' : theme };
}

/** The `<div>` keeps Python-Markdown out, and the style holds the space until the script has run. */
export function elementSnippet(options: EmbedOptions): string {
  const { base, link, title, height } = options;
  return [
    `<script type="module" ${attributes({ src: `${base}element.js` })}></script>`,
    '<div>',
    `  <coyote-playground ${attributes({ config: link, ...looks(options), height: String(height), style: `display: block; height: ${height}px` })}>`,
    `    <a ${attributes({ href: base + link })}>${escapeHtml(title || 'Play this in the Coyote playground')}</a>`,
    '  </coyote-playground>',
    '</div>',
  ].join('\n');
}

export function iframeAddress(options: EmbedOptions): string {
  const query = new URLSearchParams(Object.entries(looks(options)).filter(([, value]) => value));
  return `${options.base}embed.html?${query.toString()}${options.link}`;
}

export function iframeSnippet(options: EmbedOptions): string {
  const { title, height } = options;
  const values = {
    src: iframeAddress(options),
    title: title || 'Coyote playground',
    width: '100%',
    height: String(height),
    loading: 'lazy',
    allow: 'gamepad',
    frameborder: '0',
  };
  return `<iframe ${attributes(values)}></iframe>`;
}
