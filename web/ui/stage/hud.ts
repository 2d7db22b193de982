// The text and controls that lie over the canvas.
import { type TemplateResult, html, nothing } from 'lit-html';
import { tunable } from '../../engine/tuning/edition.ts';
import { usableHint, withButtons } from '../../engine/tuning/hints.ts';
import type { Steps } from '../../engine/steps.ts';
import { locale, said, t } from '../../text/text.ts';
import { describe } from '../../wording/units.ts';
import { joined } from '../../wording/words.ts';
import type { Context } from '../context.ts';
import { button } from '../kit.ts';
import type { Notice } from '../session/notices.ts';
import { sameConfig } from '../session/state.ts';
import { coinsInWords } from './coins.ts';
import { onUse } from '../on-use.ts';
import { controlName } from './keys.ts';
import { movesIn } from './moves.ts';

const racing = onUse(() => import('./race.ts'));

export function raceButton(context: Context): unknown {
  return context.session.state.received ? racing(context)?.raceButton(context) : nothing;
}

export function hint(context: Context): unknown {
  const { session, touch, notices } = context;
  const { level, config } = session;
  // A hint is not given where it cannot be followed.
  const isFutile = notices.list.some(({ kind }) => kind === 'advice');
  const usable = isFutile ? '' : usableHint(level, config.params, (name) => session.uses(name));
  if (!usable && !config.title) return nothing;
  const taps = touch && locale() === 'en';
  const text = taps ? usable.replace(/\bPress \{/g, 'Tap {').replace(/\bpress \{/g, 'tap {') : said(usable);
  const words = withButtons(text, (name) => controlName(context, name));
  return html`<p class="hint pill" part="hint">
    ${config.title ? html`<strong>${config.title}</strong> ` : nothing}${words}
  </p>`;
}

export function clockText({ session }: Context): string {
  const { time, deaths } = session.run.world.state;
  const values = { time: time.toFixed(2), deaths };
  if (deaths === 0) return t('{time} s', values);
  return t(deaths === 1 ? '{time} s · {deaths} fall' : '{time} s · {deaths} falls', values);
}

/** What an embed says until it is being played. */
export function invitation({ session, touch }: Context): TemplateResult {
  const { watching } = session;
  const invite = watching
    ? t(touch ? 'Replay. Tap to play' : 'Replay. Click to play')
    : t(touch ? 'Tap to play' : 'Click to play');
  return html`<p class="invite pill">${invite}</p>
    ${watching && !touch ? html`<p class="take-over pill">${t('Replay. Press a key to take over')}</p>` : nothing}`;
}

export function trailLegend({ looks }: Context): unknown {
  if (!looks.overlays.has('trail')) return nothing;
  return html`<p class="marks pill">
    <i class="coyote"></i>${t('coyote time')} <i class="buffer"></i>${t('buffer|trail')}
    <i class="ledge"></i>${t('ledge|trail')} <i class="corner"></i>${t('corner|trail')}
  </p>`;
}

/** Where a recording was played with other values than the panel has now, says which after `what`. */
function withEarlierValues({ session, units }: Context, what: string): string {
  const { engine, config, run } = session;
  const differing = Object.entries(tunable(engine).difference(run.world.params, config.params));
  const named = differing.slice(0, 2).map(([key, value]) => {
    const row = engine.table.row(key);
    return `${said(row.label)} ${describe(row, value, units)}`;
  });
  const count = differing.length;
  if (count > 2) return t('{what}, played here with {count} other values.', { what, count });
  if (count > 0) return t('{what}, played here with {values}.', { what, values: joined(named) });
  return t('{sentence}.', { sentence: what });
}

export function banner(context: Context, isPage: boolean, finishActions: unknown, respawn: () => void): unknown {
  const { session, touch } = context;
  const { finished, time } = session.run.world.state;
  const { mode, history } = session.state;
  if (mode.kind === 'watching') {
    if (!isPage)
      return touch ? html`<p class="take-over pill">${t('Replay. Touch the controls to take over')}</p>` : nothing;
    const { title } = session.config;
    const again = session.replayEnded ? button(t('Watch again'), () => context.act({ type: 'restart' })) : nothing;
    const canGoBack = mode.source === 'search' && history.past.at(-1)?.config === session.config;
    const takeOver = t(touch ? 'Touch the controls to take over.' : 'Press a key to take over.');
    const what = { link: t('Replay'), search: t("The search's route"), tour: t('A demonstration') }[mode.source];
    return html`<div class="banner pill">
      <span
        >${title ? html`<strong class="if-low">${title}: </strong>` : nothing}${withEarlierValues(context, what)}
        ${takeOver}</span
      >
      ${again}${canGoBack ? button(t('Back'), () => context.act({ type: 'undo' })) : nothing}
    </div>`;
  }
  if (session.paused)
    return html`<div class="banner pill">
      ${withEarlierValues(context, t('Paused'))} ${t('Move to play on from here.')}
    </div>`;
  if (!finished) return nothing;
  if (session.rival) return racing(context)?.raceResult(context, session.rival, () => context.act({ type: 'race' }));
  const coins = coinsInWords(session);
  return html`<div class="banner pill">
    <strong>${t('Finished in {time}\u00a0s', { time: time.toFixed(2) })}</strong
    >${coins ? html`<span>${coins}</span>` : nothing}${button(t('Play again'), respawn)}${finishActions}
  </div>`;
}

/** For somebody who has taken over from a replay that they were sent. */
export function replayButton(context: Context): unknown {
  const { state, watching } = context.session;
  const { received } = state;
  if (!received || watching) return nothing;
  const watch = (): void => {
    const { config, log } = received;
    context.opening
      .start(function* (rehearsal): Steps {
        const isOpen = context.act({ type: 'open', config, log, made: yield* rehearsal.take(config, log) });
        if (isOpen && !sameConfig(context.session.config, state.config))
          context.announce(t('The replay has brought back its own settings.'));
      })
      .catch((error: unknown) => context.notices.fail(error));
  };
  return button(t('Watch the replay again'), watch, { icon: 'play', look: 'bare', word: t('Replay') });
}

export function noticeList(context: Context): TemplateResult {
  const { notices } = context;
  const item = (notice: Notice): TemplateResult => {
    const { kind, text, action, copyable } = notice;
    const act = (): void => {
      notices.dismiss(notice);
      notices.attempt(() => action?.run());
    };
    const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    const rows = Math.min(copyable?.split('\n').length ?? 0, 4);
    const isUrgent = kind === 'warning' || kind === 'error';
    return html`<div class="notice ${kind}" part="notice" role=${isUrgent ? 'alert' : nothing}>
      <div class="scrolls">
        <p .textContent=${said(text)}></p>
        ${copyable ? html`<textarea readonly rows=${rows} aria-label=${t('Text to copy')} .value=${copyable} @focus=${selectAll}></textarea>` : nothing}
      </div>
      ${action ? button(said(action.label), act) : nothing}
      ${button(t('Dismiss'), () => notices.dismiss(notice), { icon: 'close', look: 'bare' })}
    </div>`;
  };
  return html`<div class="notices" role="status">${notices.list.map(item)}</div>`;
}

export function touchControls({ session }: Context): TemplateResult {
  const captions = (control: string): TemplateResult[] =>
    movesIn(session)
      .filter(({ action }) => action === control)
      .map(({ word }) => html`<small class=${`on-${control}`}>${t(word)}</small>`);
  return html` <div class="pad" data-control="pad" role="img" aria-label=${t('Direction pad')}>
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <path class="left" d="m-38 0 13-10v20z" />
        <path class="right" d="m38 0-13-10v20z" />
        <path class="up" d="m0-38 10 13h-20z" />
        <path class="down" d="m0 38 10-13h-20z" />
      </svg>
      ${captions('up')}${captions('down')}
    </div>
    <div class="run" data-control="run" role="button">${t('Run')}</div>
    <div class="grab" data-control="grab" role="button">${t('Grab')}</div>
    <div class="dash" data-control="dash" role="button">${t('Dash')}</div>
    <div class="jump" data-control="jump" role="button">${t('Jump')}${captions('jump')}</div>`;
}
