// The text and controls that lie over the canvas.
import { type TemplateResult, html, nothing } from 'lit';
import type { Context } from '../context.ts';
import { button } from '../kit.ts';
import type { Notice } from '../session/notices.ts';

const keyNames: Record<string, [keyboard: string, touch: string]> = {
  move: ['← →', 'the pad'],
  down: ['↓', 'the pad down'],
  jump: ['Space', 'Jump'],
  dash: ['Shift', 'Dash'],
  respawn: ['R', 'Restart'],
};

export function hint({ session, touch }: Context): unknown {
  const { level, config } = session;
  if (!level.hint && !config.title) return nothing;
  const text = touch ? level.hint.replace(/\bPress \{/g, 'Tap {').replace(/\bpress \{/g, 'tap {') : level.hint;
  const parts = text.split(/\{(move|down|jump|dash|respawn)\}/).map((part, index) => {
    if (index % 2 === 0) return part;
    return touch ? html`<b>${keyNames[part][1]}</b>` : html`<kbd>${keyNames[part][0]}</kbd>`;
  });
  return html`<p class="hint pill" part="hint">
    ${config.title ? html`<strong>${config.title}</strong> ` : nothing}${parts}
  </p>`;
}

export function clockText({ session }: Context): string {
  const { time, deaths } = session.run.world.state;
  return `${time.toFixed(2)} s${deaths > 0 ? ` · ${deaths} ${deaths === 1 ? 'fall' : 'falls'}` : ''}`;
}

export function keyLegend({ session }: Context): TemplateResult {
  const keys = (...names: string[]): TemplateResult[] => names.map((name) => html`<kbd>${name}</kbd>`);
  const canDash = session.params.dashes > 0 && !session.level.without.includes('dashes');
  return html`<span class="keys">
    <span>${keys('← ↑ ↓ →', 'WASD')} move</span>
    <span>${keys('Space', 'Z')} jump</span>
    ${canDash ? html`<span>${keys('Shift', 'X')} dash</span>` : nothing}
    <span>${keys('R')} respawn</span>
    ${session.ghost ? html`<span>${keys('B')} swap</span>` : nothing}
  </span>`;
}

export function trailLegend({ looks }: Context): unknown {
  if (!looks.overlays.has('trail')) return nothing;
  return html`<p class="marks pill">
    <i class="coyote"></i>coyote time <i class="buffer"></i>buffer <i class="ledge"></i>ledge
    <i class="corner"></i>corner
  </p>`;
}

export function banner(
  { session, touch }: Context,
  isPage: boolean,
  finishActions: unknown,
  respawn: () => void,
): unknown {
  const { finished, time } = session.run.world.state;
  if (session.watching) {
    const again = isPage && session.replayEnded ? button('Watch again', () => session.seek(0)) : nothing;
    return isPage
      ? html`<div class="banner pill">
          Replay. ${touch ? 'Touch the controls' : 'Press a key'} to take over. ${again}
        </div>`
      : nothing;
  }
  if (session.paused) return html`<div class="banner pill">Paused. Move to play on from here.</div>`;
  if (!finished) return nothing;
  return html`<div class="banner pill">
    <strong>Finished in ${time.toFixed(2)} s</strong>${button('Play again', respawn)}${finishActions}
  </div>`;
}

export function noticeList({ notices }: Context): TemplateResult {
  const item = (notice: Notice): TemplateResult => {
    const { kind, text, action, copyable } = notice;
    const act = (): void => {
      notices.dismiss(notice);
      notices.attempt(() => action?.run());
    };
    const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();
    return html`<div class="notice ${kind}" part="notice" role=${kind === 'done' ? nothing : 'alert'}>
      <p>
        ${text}${copyable ? html`<input readonly aria-label="Text to copy" .value=${copyable} @focus=${selectAll} />` : nothing}
      </p>
      ${action ? button(action.label, act) : nothing}
      ${button('Dismiss', () => notices.dismiss(notice), { icon: 'close', look: 'bare' })}
    </div>`;
  };
  return html`<div class="notices" role="status">${notices.list.map(item)}</div>`;
}

export const touchControls: TemplateResult = html` <div
    class="pad"
    data-control="pad"
    role="img"
    aria-label="Direction pad"
  >
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <path class="left" d="m-38 0 13-10v20z" />
      <path class="right" d="m38 0-13-10v20z" />
      <path class="up" d="m0-38 10 13h-20z" />
      <path class="down" d="m0 38 10-13h-20z" />
    </svg>
  </div>
  <div class="dash" data-control="dash" role="button">Dash</div>
  <div class="jump" data-control="jump" role="button">Jump</div>`;
