// Opens a link in the full page.
import type { Rehearsal } from '../../engine/runs/rehearsal.ts';
import type { Log } from '../../engine/runs/replay.ts';
import type { Steps } from '../../engine/steps.ts';
import { successorOf } from '../../link/levels.ts';
import { type Config, defaultConfig } from '../../link/link.ts';
import { readLinkInSteps } from '../../link/reader.ts';
import { t } from '../../text/text.ts';
import type { Context } from '../context.ts';
import type { Documents } from '../session/documents.ts';
import { sameConfig } from '../session/state.ts';

interface Opening {
  first?: boolean;
  documents?: Documents;
  /** Gives the config to open in the place of the link's. */
  mend?: (config: Config, log?: Log) => Config;
}

/** Opens a link as far as it can, and says what it left out. It throws, and changes nothing, if that is nothing at all. */
export function* openInSteps(context: Context, rehearsal: Rehearsal, link: string, opening: Opening = {}): Steps {
  const { first, documents, mend } = opening;
  const { session, notices } = context;
  const { config, log, warnings } = yield* readLinkInSteps(session.engine, link, rehearsal);
  const isOurs = warnings.length === 0 && (link === '' || /(^|[#&])v=\d+(&|$)/i.test(link.trim()));
  if (
    !isOurs &&
    !log &&
    sameConfig({ ...config, level: successorOf(config.level) }, defaultConfig(session.engine)) &&
    !/preset=default|level=playground|\.playground/i.test(link)
  )
    throw new Error(['That link holds no Coyote settings, so nothing has changed.', ...warnings].join(' '));
  const whole = mend?.(config, log) ?? config;
  const made = yield* rehearsal.take(whole, log);
  notices.dismiss();
  session.dispatch({ type: 'open', config: whole, log, first, documents, made });
  if (warnings.length > 0) context.announce(warnings.join('\n'), 'warning');
  else if (!first) context.announce(t('Opened the link.'));
}

/** It rejects, and changes nothing, if there is nothing to open. A later link or edit ends it quietly. */
export function openLink(context: Context, link: string): Promise<void> {
  return context.opening.start((rehearsal) => openInSteps(context, rehearsal, link));
}
