import { html, nothing, svg } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { activeSince, activeTicks, countBefore } from '../../../engine/runs/activity.ts';
import { jumpDownBit } from '../../../engine/input.ts';
import { type Press, type Wording, explainPress } from '../../../engine/search/presses.ts';
import type { Run } from '../../../engine/runs/run.ts';
import { type Units, figure, unitNameOf } from '../../../wording/units.ts';
import { type Drag, Drags } from '../../../input/drags.ts';
import { t } from '../../../text/text.ts';
import { button } from '../../kit.ts';
import { runLink, shareLink } from '../../page/share.ts';
import { rerunSeconds } from '../../session/playback.ts';
import { Transport } from '../../transport.ts';
import type { Tool, ToolContext } from '../tool.ts';
import { type Span, drawPlots } from './plots.ts';
import styles from './timeline.css?inline';

const assists = {
  coyoteJump: 'coyote time',
  buffered: 'buffer',
  ledgeNudge: 'ledge nudge',
  cornerNudge: 'corner nudge',
} as const;
const maxExplained = 16;

/** What has been worked out about one revision of a run. */
interface Findings {
  run: Run;
  revision: number;
  inFrames: boolean;
  /** Each with the length that the run had when it was explained. */
  presses: Map<number, { press?: Press; length: number }>;
  counted: number;
  tally: number[];
}

function wordingOf(units: Units): Wording | undefined {
  const inFrames = (seconds: number): string => figure(seconds, 's', units);
  return unitNameOf(units) === 'pixels' ? { span: inFrames, setting: inFrames } : undefined;
}

/** Scrubbing, plots, and why each jump did or did not fire. */
export default class Timeline implements Tool {
  readonly styles: string = styles;
  readonly #context: ToolContext;
  readonly #drags: Drags;
  readonly #transport: Transport;
  #known: Findings | undefined;
  /** Where the plots begin, counted in active ticks. */
  #from = 0;

  constructor(context: ToolContext) {
    const { app, signal } = (this.#context = context);
    app.session.listen(context.redraw, signal);
    this.#drags = new Drags({ scrolls: true, begin: (press) => this.#beginScrub(press) }, signal);
    this.#transport = new Transport(app, signal);
  }

  get #findings(): Findings {
    const { run } = this.#context.app.session;
    const inFrames = unitNameOf(this.#context.app.units) === 'pixels';
    if (this.#known?.run !== run || this.#known.revision !== run.revision || this.#known.inFrames !== inFrames) {
      this.#known = {
        run,
        inFrames,
        revision: run.revision,
        presses: new Map(),
        counted: 0,
        tally: Object.keys(assists).map(() => 0),
      };
    }
    return this.#known;
  }

  /** Ten seconds of play that hold the playhead. They move only when it would leave them. */
  get #span(): Span {
    const { run } = this.#context.app.session;
    const ticks = activeTicks(run);
    const playhead = countBefore(ticks, run.position);
    const width = rerunSeconds * run.end.params.tickRate;
    this.#from = Math.max(Math.min(Math.max(this.#from, playhead - width), playhead, ticks.length - width), 0);
    return { ticks: ticks.slice(this.#from, this.#from + width), width };
  }

  dock(): unknown {
    const { app } = this.#context;
    const { session } = app;
    const { run } = session;
    const seconds = (tick: number): string => run.secondsAt(tick).toFixed(2);
    const share = (firstTick?: number): void => void shareLink(app, runLink(app, firstTick));
    const isLong = activeSince(run, run.length, 40) > 0;
    const presses = this.#presses();
    return html`<div class="row">
        ${this.#transport.render()} ${button(t('Restart'), () => app.act({ type: 'restart' }))}
        ${button(t('Share this run'), () => share(), { icon: 'link' })}
        ${isLong ? button(t('Share the last 30 s'), () => share(activeSince(run, run.length, 30))) : nothing}
      </div>
      <div class="split">
        ${drawPlots(run, this.#span, presses, app.units, this.#drags.press)}
        <ul class="presses scrolls" tabindex="0" aria-label=${t('Presses of jump, latest first')}>
          ${presses.length === 0 ? html`<li class="help">${t('Each press of jump is explained here. Pause and move a slider to re-run the last {seconds} s.', { seconds: rerunSeconds })}</li>` : nothing}
          ${repeat(
            [...presses].reverse(),
            ({ tick }) => tick,
            (press) => this.#pressItem(press, seconds(press.tick)),
          )}
        </ul>
      </div>
      <p class="help">${t('Saved by assists: {tally}', { tally: this.#tally() })}</p>`;
  }

  overlay(pixel: number): unknown {
    const { run, paused, engine } = this.#context.app.session;
    let path = '';
    for (const tick of paused ? this.#span.ticks : []) {
      const jumps = !path || run.at(tick, 'events') & engine.events.respawned;
      path += `${jumps ? 'M' : 'L'}${run.at(tick, 'x').toFixed(3)} ${(-run.at(tick, 'y')).toFixed(3)}`;
    }
    const presses = this.#presses().filter(({ tick }) => paused || tick < run.position);
    // Labels would pile up, so only the latest has one. The list has the rest.
    const latest = presses.findLast(({ tick }) => tick < run.position) ?? presses.at(0);
    const marks = presses.map(({ tick, kind, text }) => {
      const at = Math.max(tick - 1, 0);
      const lines = tick === latest?.tick ? text.split(/; |；/).reverse() : [];
      return svg`<g class="mark ${kind}" transform="translate(${run.at(at, 'x')} ${-run.at(at, 'y')}) scale(${pixel})"><circle r="5" />${lines.map((line, index) => svg`<text y=${-34 - 15 * index}>${line}</text>`)}</g>`;
    });
    return svg`<path class="arc path" d=${path} />${marks}`;
  }

  #pressItem({ tick, kind, text, fix }: Press, time: string): unknown {
    const { app } = this.#context;
    const apply = (): void => {
      const before = tick - app.session.run.tickRateAt(tick) / 2;
      if (app.act({ type: 'tune', params: fix?.params ?? {}, from: tick }))
        app.act({ type: 'seek', tick: before, paused: false });
    };
    return html`<li class=${kind}>
      ${button(t('{time} s', { time }), () => this.#transport.scrub(tick + 1), { look: 'quiet' })}<span
        >${text} ${fix ? button(fix.label, apply) : nothing}</span
      >
    </li>`;
  }

  #presses(): Press[] {
    const { engine, run, paused, replayEnded } = this.#context.app.session;
    const { tickRate } = run.world.params;
    const { presses } = this.#findings;
    const { inputs } = run;
    const found: Press[] = [];
    for (const tick of this.#span.ticks.filter((at) => inputs[at] & jumpDownBit).slice(-maxExplained)) {
      let known = presses.get(tick);
      // A miss can turn out to be a near one for up to a second. Looking again is dear, so it is not done every frame.
      const isFinal = known && (known.press?.fix ?? known.length > tick + tickRate);
      if (!known || (!isFinal && run.length > known.length + (paused || replayEnded ? 0 : tickRate / 5))) {
        presses.set(
          tick,
          (known = { press: explainPress(engine, run, tick, wordingOf(this.#context.app.units)), length: run.length }),
        );
      }
      if (known.press) found.push(known.press);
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
      .map((name, index) => `${t(name)} ${findings.tally[index]}`)
      .join(' · ');
  }

  #beginScrub(press: PointerEvent): Drag {
    const cancel = this.#transport.wayBack();
    const { ticks, width } = this.#span;
    const plot = this.#context.app.root.querySelector('.plots svg')?.getBoundingClientRect();
    const move = ({ clientX }: PointerEvent): void => {
      const index = plot ? Math.round(((clientX - plot.left) / plot.width) * width) : 0;
      this.#transport.scrub(ticks.at(Math.max(index, 0)) ?? (ticks.at(-1) ?? -1) + 1);
    };
    move(press);
    return { move, cancel, end: () => undefined };
  }
}
