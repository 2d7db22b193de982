// Handing things to the person: the clipboard, the share sheet and files.
import { worthWatching } from '../../engine/activity.ts';
import { inSlices } from '../../engine/steps.ts';
import type { Link } from '../../formats/link.ts';
import { writeLinkInSteps } from '../../formats/link-writer.ts';
import type { Recording } from '../../formats/stretch.ts';
import type { Context } from '../context.ts';

const longLink = 2000;

/** What to know before sending `link` to somebody. */
export function caveats(link: string): string[] {
  const { hostname } = new URL(link);
  const publish = 'To share it, publish the site: run "npx coyote-playground copy DIR" and put DIR on any static host.';
  return [
    /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0|)$/.test(hostname) &&
      `It works only on this computer. ${publish}`,
    /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+|.*\.local)$/.test(hostname) &&
      `It works only on this network. ${publish}`,
    link.length > longLink &&
      `It is ${link.length.toLocaleString('en')} characters long, and chat apps may cut a link over 2,000.`,
  ].filter((caveat) => caveat !== false);
}

/** What to know about anything that leaves while the preset is being tried. */
export function trialNote({ session }: Context): string[] {
  return session.state.trial ? ['This holds the preset, which you are trying. Choose Tuned for your own values.'] : [];
}

export async function copyText(
  { notices }: Context,
  text: string,
  what: string,
  notes: string[] = [],
): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    notices.show({ kind: 'done', text: [`${what} copied.`, ...notes].join(' ') });
    return true;
  } catch {
    notices.show({
      kind: 'warning',
      text: ['The browser would not copy this, so copy it from here.', ...notes].join(' '),
      copyable: text,
    });
    return false;
  }
}

/** It uses the share sheet on a phone. */
export async function shareLink(context: Context, link: Link): Promise<void> {
  const { session, notices, base, touch } = context;
  try {
    const url = base + (await inSlices(writeLinkInSteps(session.engine, link)));
    const notes = [...trialNote(context), ...caveats(url)];
    const shared =
      touch &&
      'share' in navigator &&
      (await navigator.share({ title: link.config.title || 'Coyote', url }).then(
        () => true,
        (error: unknown) => (error as Error).name === 'AbortError',
      ));
    if (!shared) await copyText(context, url, 'Link', notes);
    else if (notes.length > 0) notices.show({ kind: 'warning', text: ['About that link:', ...notes].join(' ') });
  } catch (error) {
    notices.fail(error);
  }
}

/** The recording from `firstTick` on, with its changes, and without the waiting at its ends. */
export function runLink({ session }: Pick<Context, 'session'>, firstTick?: number): Recording {
  return session.recording(...worthWatching(session.run, firstTick));
}

export function download(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** A file name from a title. */
export function fileName(title: string, fallback: string, extension: string): string {
  return `${
    title
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 60) || fallback
  }.${extension}`;
}
