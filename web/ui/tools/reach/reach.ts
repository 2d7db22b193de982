import { html, nothing } from 'lit-html';
import { messageOf } from '../../../engine/check.ts';
import { tunable } from '../../../engine/tuning/edition.ts';
import { hasGoal } from '../../../engine/level/text.ts';
import type { ScanOptions } from '../../../engine/search/questions.ts';
import type { SearchOptions, SearchProgress } from '../../../engine/search/search.ts';
import type { PressWindow } from '../../../engine/search/timing.ts';
import type { ParamKey, Params } from '../../../engine/types.ts';
import { describe, shownNumber, withLabels } from '../../../wording/units.ts';
import {
  abilityNames,
  nearestSentences,
  timingSentence,
  undecidedSentences,
  verdicts,
} from '../../../wording/verdicts.ts';
import { button, select } from '../../kit.ts';
import type { Tool, ToolContext } from '../tool.ts';
import { keepInView, marks, tightestOf } from './marks.ts';
import styles from './reach.css?inline';
import { Shading } from './shading.ts';
import { Solver } from '../../search/solver.ts';
import type { Reply } from '../../search/worker.ts';

/** Shading, and each search of a longer question, gets less than a search for the goal. */
const smallBudget = 40_000_000;

/** One line of the dock. */
interface Answer {
  text: string;
  busy?: boolean;
  progress?: SearchProgress;
  /** Inputs that reach the goal, with any parameters that they need. */
  replay?: { route: Uint32Array; params?: Partial<Params> };
  presses?: { route: Uint32Array; windows: PressWindow[] };
  /** Inputs that get as near to the goal as the search did. */
  approach?: Uint32Array;
  /** Further lines. */
  more?: Answer[];
}
/** In the order of their lines. What a button asks is next to it, where a phone shows it. */
const questions = ['abilities', 'lowest', 'route', 'timing', 'survey'] as const;
type Question = (typeof questions)[number];

function solvedBy(route: Uint32Array, tickRate: number): Answer {
  return { text: `Solved, with a run of ${(route.length / tickRate).toFixed(1)} s.`, replay: { route } };
}

/** Where the character can stand, and whether it can get to the goal. */
export default class Reach implements Tool {
  readonly styles: string = styles;
  readonly stays = true;
  readonly #context: ToolContext;
  readonly #solver: Solver;
  #options!: SearchOptions;
  #answers: Partial<Record<Question, Answer>> = {};
  readonly #shading: Shading;
  #known: Uint32Array[] = [];
  #windows: PressWindow[] = [];
  #shown = 0;
  #key: ParamKey = 'jumpHeight';
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(context: ToolContext) {
    const {
      app: { session },
      signal,
    } = (this.#context = context);
    this.#solver = new Solver(signal);
    this.#shading = new Shading(context.app);
    this.#refresh();
    session.listen((event) => {
      const { level, start, params } = session.config;
      if (
        event !== 'config' ||
        (level === this.#options.level && start === this.#options.start && params === this.#options.params)
      )
        return;
      // A drag refreshes a few times a second.
      this.#timer ??= setTimeout(() => this.#refresh(), 200);
    }, signal);
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  dock(): unknown {
    const { engine, session } = this.#context.app;
    const answers = questions
      .flatMap((question) => this.#answers[question] ?? [])
      .flatMap((answer) => [answer, ...(answer.more ?? [])]);
    const numeric = tunable(engine)
      .rows.filter(({ type, min }) => (type === 'number' || type === 'integer') && min >= 0)
      .filter(({ key }) => key === this.#key || !engine.module.idleReason(session.run.world.handle, key))
      .map(({ key, label }) => [key, label] as const);
    const noGoal = !this.#answers.route;
    return html`<div class="row">
        ${button('Which abilities does it need?', () => this.#askAbilities(), { disabled: noGoal })}
        <span class="line"
          >${select('Lowest', this.#key, numeric, (key) => (this.#key = key as ParamKey))}${button('Scan', () => this.#askLowest(), { disabled: noGoal })}</span
        >
        <span class="gap"></span>
        <span class="help"><i class="swatch reached"></i> can stand <i class="swatch missed"></i> not reached</span>
        ${answers.some(({ busy }) => busy) ? button('Cancel', () => this.#cancel()) : button('Search again', () => this.#refresh())}
      </div>
      <div class="answers" role="status">
        ${noGoal ? html`<p>This level has no goal, so it is only shaded.</p>` : nothing}${answers.map((answer) => this.#line(answer))}
      </div>`;
  }

  overlay(pixel: number): unknown {
    const { tickRate } = this.#context.app.session.config.params;
    return [this.#shading.template(), marks(this.#windows, tickRate, pixel)];
  }

  frame(layer: HTMLElement, alpha: number): void {
    this.#shading.follow(layer, alpha);
    keepInView(layer, this.#context.app.stage);
  }

  #line({ text, busy, progress, replay, presses, approach }: Answer): unknown {
    const watch = (): unknown =>
      replay && this.#context.app.act({ type: 'watch', inputs: replay.route, params: replay.params });
    return html`<p class="line">
      <span>${text}</span>${replay ? button('Watch', watch, { icon: 'play' }) : nothing}
      ${presses ? this.#showing(presses) : nothing}
      ${approach?.length ? button('Go there', () => this.#goTo(approach, approach.length)) : nothing}
      ${busy && progress ? html`<progress aria-label="Budget used" max=${progress.budget} value=${progress.ticksUsed}></progress>${progress.passes > 1 ? html`<span class="help" aria-hidden="true">pass ${progress.pass} of ${progress.passes}</span>` : nothing}` : nothing}
    </p>`;
  }

  /** A button that takes the game to each of the marked presses in turn. */
  #showing({ route, windows }: Required<Answer>['presses']): unknown {
    const show = (): void => this.#goTo(route, windows[this.#shown++ % windows.length].tick);
    return windows.length > 0
      ? button(this.#shown % windows.length === 0 ? 'Go to it' : 'Go to the next', show)
      : nothing;
  }

  #goTo(inputs: Uint32Array, tick: number): void {
    const { app, redraw } = this.#context;
    app.act({ type: 'watch', inputs });
    app.act({ type: 'seek', tick, paused: true });
    redraw();
  }

  #cancel(): void {
    this.#solver.cancelAll();
    for (const answer of Object.values(this.#answers))
      if (answer.busy) Object.assign(answer, { busy: false, text: `${answer.text} Cancelled.` });
    this.#context.redraw();
  }

  #ask(question: Question, doing: string, work: (onUpdate: (reply: Reply) => void) => Promise<Answer>): void {
    if (this.#answers[question]?.busy) return;
    const { redraw } = this.#context;
    const answer: Answer = (this.#answers[question] = { text: doing, busy: true });
    const onUpdate = ({ progress, ledges, passesDone }: Reply): void => {
      answer.progress = progress ?? answer.progress;
      if (ledges) this.#shading.set(ledges, !!passesDone);
      redraw();
    };
    void work(onUpdate)
      .catch((error: unknown) => ({ text: withLabels(this.#context.app.engine, messageOf(error)) }))
      .then((final) => {
        this.#answers[question] = final;
        redraw();
      });
    redraw();
  }

  #refresh(): void {
    const {
      config: { level, params, start },
      level: parts,
    } = this.#context.app.session;
    this.#timer = undefined;
    this.#solver.cancelAll();
    this.#answers = {};
    this.#windows = [];
    this.#shown = 0;
    const options = (this.#options = { level, params, start });
    if (hasGoal(parts)) {
      this.#ask('route', 'Searching for a route to the goal…', async (onUpdate) => {
        const { status, route, nearest, approach } = await this.#solver.ask(
          'route',
          { ...options, known: this.#known },
          onUpdate,
        );
        if (status !== 'solved')
          return {
            text: `${verdicts[status]}. The search merges similar states, so a very exact route may still exist.`,
            more: nearestSentences(nearest).map((text) => ({ text, approach })),
          };
        this.#known = [route, ...this.#known.slice(0, 7)];
        this.#askTiming(route);
        return solvedBy(route, params.tickRate);
      });
    }
    this.#ask('survey', 'Shading where the character can stand…', async (onUpdate) => {
      const { status } = await this.#solver.ask('survey', { ...options, budget: smallBudget }, onUpdate);
      return { text: status === 'out-of-budget' ? 'Shaded as far as the budget went.' : 'Shading is complete.' };
    });
  }

  #askTiming(found: Uint32Array): void {
    const { params } = this.#context.app.session.config;
    this.#ask('timing', 'Looking for the most forgiving route…', async (onUpdate) => {
      const { route, windows } = await this.#solver.ask('timing', { ...this.#options, known: [found] }, onUpdate);
      if (!windows) return { text: 'That run dies on its way, and no other was found.' };
      this.#known = [route, ...this.#known.slice(0, 7)];
      this.#windows = windows;
      this.#answers.route = solvedBy(route, params.tickRate);
      return { text: timingSentence(windows, params.tickRate), presses: { route, windows: tightestOf(windows) } };
    });
  }

  #askAbilities(): void {
    const { config, level } = this.#context.app.session;
    this.#ask('abilities', 'Trying with fewer abilities…', async (onUpdate) => {
      const options = { ...this.#options, known: this.#known, budget: smallBudget };
      const { status, of, sets, undecided } = await this.#solver.ask('abilities', options, onUpdate);
      if (of.length === 0) return { text: 'No ability is on here.' };
      if (status !== 'solved')
        return { text: `${verdicts[status]} with all of ${abilityNames(of)}, so none is to blame.` };
      const ways = sets.map(({ abilities, route }, index): Answer => {
        const off = of.filter((key) => !abilities.includes(key));
        const params = Object.fromEntries(off.map((key) => [key, typeof config.params[key] === 'boolean' ? false : 0]));
        // A level that turns an ability on would overrule the replay's tuning.
        const replay = off.some((key) => level.with?.includes(key)) ? undefined : { route, params };
        return { text: `${index === 0 ? 'It needs' : 'Or'} ${abilityNames(abilities)}.`, replay };
      });
      return { ...ways[0], more: [...ways.slice(1), ...undecidedSentences(undecided).map((text) => ({ text }))] };
    });
  }

  #askLowest(): void {
    const { session, units } = this.#context.app;
    const row = session.engine.table.row(this.#key);
    const { key, label } = row;
    this.#ask('lowest', `Scanning ${label.toLowerCase()}…`, async (onUpdate) => {
      const options: ScanOptions = { ...this.#options, known: this.#known, budget: smallBudget / 4, key };
      const { value, route, tried } = await this.#solver.ask('lowest', options, onUpdate);
      const failures = tried
        .filter(({ status }) => status !== 'solved')
        .map(({ value, status }) => `${shownNumber(row, value, units)} (${verdicts[status].toLowerCase()})`);
      const rest = `Tried ${tried.length} values from ${shownNumber(row, tried[0].value, units)}${failures.length > 0 ? `; not solved at ${failures.join(', ')}` : ''}.`;
      if (value === undefined) return { text: `${label}: no value gave a route. ${rest}` };
      return {
        text: `${label}: of those tried, the lowest value with a route is ${describe(row, value, units, true)}. ${rest}`,
        replay: { route, params: { [key]: value } },
      };
    });
  }
}
