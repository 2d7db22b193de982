import { readLink } from '../../formats/link-reader.ts';
import { writeLink } from '../../formats/link-writer.ts';
import type { Context } from '../context.ts';

/** Safari has thrown past 100 calls of `replaceState` in 30 s. This makes at most 75. */
const intervalMs = 400;

/** A level that is too large for a link stays in the tab's history entry, and so survives a reload. */
interface Entry {
  fragment: string;
  level: string;
}

/** Opens a link as far as it can, and says what it left out. `level` stands in for the link's own. */
export function openLink({ session, notices }: Context, link: string, undoable: boolean, level?: string): void {
  notices.dismiss();
  notices.attempt(() => {
    const { config, log, warnings } = readLink(session.engine, link);
    session.open({ ...config, level: level ?? config.level }, log);
    const action = undoable ? { label: 'Undo', run: (): void => session.travel('past') } : undefined;
    if (warnings.length > 0) notices.show({ kind: 'warning', text: warnings.join('\n'), action });
    else if (action) notices.show({ kind: 'done', text: 'Opened the link.', action });
  });
}

/** Opens the address's link, and from then on keeps the address at the present settings. */
export function followAddress(context: Context): void {
  const { session, notices, signal } = context;
  let timer: ReturnType<typeof setTimeout> | undefined;
  // An opened link stays as it is, with its replay, until something changes.
  let shown = session.config;
  let opening = false;
  const open = (undoable: boolean): void => {
    const before = session.config;
    opening = true;
    const entry = history.state as Entry | null;
    openLink(context, location.hash, undoable, entry?.fragment === location.hash ? entry.level : undefined);
    opening = false;
    if (session.config !== before) shown = session.config;
  };
  const write = (): void => {
    timer = undefined;
    if (shown === session.config) return;
    let fragment: string;
    let state: Entry | null = null;
    try {
      fragment = writeLink(session.engine, { config: session.config });
    } catch {
      fragment = writeLink(session.engine, { config: { ...session.config, level: 'flat', start: undefined } });
      state = { fragment, level: session.config.level };
      notices.show({
        kind: 'warning',
        text: 'This level is too large for a link, so the address has the tuning alone. To send it, save it as a file.',
      });
    }
    timer = setTimeout(write, intervalMs + session.config.level.length / 1000);
    try {
      history.replaceState(state, '', location.pathname + location.search + fragment);
      shown = session.config;
    } catch {
      // The browser is rationing these. The timer tries again.
    }
  };
  session.listen((event) => {
    if (event !== 'config') return;
    document.title = session.config.title ? `${session.config.title} · Coyote` : 'Coyote';
    if (timer === undefined && !opening) write();
  }, signal);
  window.addEventListener('hashchange', () => open(true), { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  if (location.hash) open(false);
}
