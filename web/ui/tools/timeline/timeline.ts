import { html, nothing, svg } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { jumpDownBit } from '../../../engine/input.ts';
import { type Press, explainPress } from '../../../engine/presses.ts';
import type { Run } from '../../../engine/run.ts';
import { button, select, valueOf } from '../../kit.ts';
import { runLink, shareLink } from '../../page/share.ts';
import { rerunSeconds } from '../../session/session.ts';
import type { Tool, ToolContext } from '../tool.ts';
import { type Span, drawPlots } from './plots.ts';

const assists = {
  coyoteJump: 'coyote time',
  buffered: 'buffer',
  ledgeNudge: 'ledge nudge',
  cornerNudge: 'corner nudge',
} as const;
const speeds = [
  ['1', '1×'],
  ['0.5', '½×'],
  ['0.25', '¼×'],
  ['0.1', '⅒×'],
] as const;
const maxExplained = 16;

/** What has been worked out about one revision of a run. */
interface Findings {
  run: Run;
  revision: number;
  /** Each with the length that the run had when it was explained. */
  presses: Map<number, { press?: Press; length: number }>;
  counted: number;
  tally: number[];
}

/** Scrubbing, plots, and why each jump did or did not fire. */
export default class Timeline implements Tool {
  readonly #context: ToolContext;
  #known: Findings | undefined;
  #from = 0;
  #scrubbing = false;

  constructor(context: ToolContext) {
    this.#context = context;
    context.app.session.listen(context.redraw, context.signal);
  }

  get #findings(): Findings {
    const { run } = this.#context.app.session;
    if (this.#known?.run !== run || this.#known.revision !== run.revision) {
      this.#known = {
        run,
        revision: run.revision,
        presses: new Map(),
        counted: 0,
        tally: Object.keys(assists).map(() => 0),
      };
    }
    return this.#known;
  }

  /** Ten seconds that hold the playhead. They move only when it would leave them. */
  get #span(): Span {
    const { position, length, world } = this.#context.app.session.run;
    const width = rerunSeconds * world.params.tickRate;
    this.#from = Math.max(Math.min(Math.max(this.#from, position - width), position, length - width), 0);
    return { from: this.#from, to: this.#from + width };
  }

  dock(): unknown {
    const { app } = this.#context;
    const { session } = app;
    const { run, paused } = session;
    const { tickRate } = run.world.params;
    const seconds = (tick: number): string => (tick / tickRate).toFixed(2);
    const presses = this.#presses();
    return html`<div class="row">
        <span class="line">
          ${button('Step back (,)', () => session.stepBy(-1), { icon: 'back', look: 'bare' })}
          ${button(paused ? 'Play (P)' : 'Pause (P)', () => session.set({ paused: !paused }), { icon: paused ? 'play' : 'pause', look: 'bare' })}
          ${button('Step on (.)', () => session.stepBy(1), { icon: 'forward', look: 'bare' })}
        </span>
        <input
          class="scrub"
          type="range"
          aria-label="Time"
          aria-valuetext="${seconds(run.position)} seconds"
          min="0"
          max=${run.length}
          .value=${live(String(run.position))}
          @input=${(event: Event) => this.#scrub(Number(valueOf(event)))}
        />
        <span class="time">${seconds(run.position)} / ${seconds(run.length)} s</span>
        ${select('Speed', String(session.speed), speeds, (speed) => {
          session.set({ speed: Number(speed) });
          app.handBackKeys();
        })}
        ${button('Restart', () => void app.notices.attempt(() => session.open(session.config)))}
        ${button('Share this run', () => void shareLink(app, runLink(app)), { icon: 'link' })}
        ${run.length > 40 * tickRate ? button('Share the last 30 s', () => void shareLink(app, runLink(app, run.length - 30 * tickRate))) : nothing}
      </div>
      <div class="split">
        ${drawPlots(run, this.#span, presses, (event) => this.#point(event))}
        <ul class="presses" tabindex="0" aria-label="Presses of jump, latest first">
          ${presses.length === 0 ? html`<li class="help">Each press of jump is explained here. Pause and move a slider to re-run the last ${rerunSeconds} s.</li>` : nothing}
          ${repeat(
            [...presses].reverse(),
            ({ tick }) => tick,
            (press) => this.#pressItem(press, seconds(press.tick)),
          )}
        </ul>
      </div>
      <p class="help">Saved by assists: ${this.#tally()}</p>`;
  }

  overlay(pixel: number): unknown {
    const { run, paused, engine } = this.#context.app.session;
    const { from, to } = this.#span;
    let path = '';
    for (let tick = from; paused && tick < Math.min(to, run.length); tick++) {
      const jumps = tick === from || run.at(tick, 'events') & engine.events.respawned;
      path += `${jumps ? 'M' : 'L'}${run.at(tick, 'x').toFixed(3)} ${(-run.at(tick, 'y')).toFixed(3)}`;
    }
    const presses = this.#presses().filter(({ tick }) => paused || tick < run.position);
    // Labels would pile up, so only the latest has one. The list has the rest.
    const latest = presses.findLast(({ tick }) => tick < run.position) ?? presses.at(0);
    const marks = presses.map(({ tick, kind, text }) => {
      const at = Math.max(tick - 1, 0);
      const lines = tick === latest?.tick ? text.split('; ').reverse() : [];
      return svg`<g class="mark ${kind}" transform="translate(${run.at(at, 'x')} ${-run.at(at, 'y')}) scale(${pixel})"><circle r="5" />${lines.map((line, index) => svg`<text y=${-34 - 15 * index}>${line}</text>`)}</g>`;
    });
    return svg`<path class="arc path" d=${path} />${marks}`;
  }

  #pressItem({ tick, kind, text, fix }: Press, time: string): unknown {
    const { session, notices } = this.#context.app;
    const apply = (): void => {
      notices.attempt(() => session.tune(fix?.params ?? {}, { from: tick }));
      session.seek(tick - session.params.tickRate / 2);
      session.set({ paused: false });
    };
    return html`<li class=${kind}>
      ${button(`${time} s`, () => this.#scrub(tick + 1), { look: 'quiet' })}<span
        >${text} ${fix ? button(fix.label, apply) : nothing}</span
      >
    </li>`;
  }

  #presses(): Press[] {
    const { engine, run, paused, replayEnded } = this.#context.app.session;
    const { tickRate } = run.world.params;
    const { presses } = this.#findings;
    const { from, to } = this.#span;
    const { inputs } = run;
    const found: Press[] = [];
    for (let tick = Math.min(to, run.length) - 1; tick >= from && found.length < maxExplained; tick--) {
      if (!(inputs[tick] & jumpDownBit)) continue;
      let known = presses.get(tick);
      // A miss can turn out to be a near one for up to a second. Looking again is dear, so it is not done every frame.
      const isFinal = known && (known.press?.fix ?? known.length > tick + tickRate);
      if (!known || (!isFinal && run.length > known.length + (paused || replayEnded ? 0 : tickRate / 5))) {
        presses.set(tick, (known = { press: explainPress(engine, run, tick), length: run.length }));
      }
      if (known.press) found.unshift(known.press);
    }
    return found;
  }

  #tally(): string {
    const { engine, run } = this.#context.app.session;
    const findings = this.#findings;
    const bits = Object.keys(assists).map((name) => engine.events[name as keyof typeof assists]);
    for (; findings.counted < run.length; findings.counted++) {
      const events = run.at(findings.counted, 'events');
      if (events && !(events & engine.events.airJump))
        bits.forEach((bit, index) => (findings.tally[index] += events & bit ? 1 : 0));
    }
    return Object.values(assists)
      .map((name, index) => `${name} ${findings.tally[index]}`)
      .join(' · ');
  }

  #scrub(tick: number): void {
    const { session } = this.#context.app;
    if (!session.paused) session.set({ paused: true });
    session.seek(tick);
  }

  #point(event: PointerEvent): void {
    const plot = event.currentTarget as Element;
    if (event.type === 'pointerdown') plot.setPointerCapture(event.pointerId);
    if (event.type !== 'pointermove') this.#scrubbing = event.type === 'pointerdown';
    const { left, width } = plot.getBoundingClientRect();
    const { from, to } = this.#span;
    if (this.#scrubbing) this.#scrub(from + ((event.clientX - left) / width) * (to - from));
  }
}
