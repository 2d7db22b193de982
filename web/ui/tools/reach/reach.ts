import { html, nothing, svg } from 'lit-html';
import { symbols } from '../../../../build/wasm/tables.ts';
import { messageOf } from '../../../engine/check.ts';
import { tunable } from '../../../engine/tuning/edition.ts';
import { hasGoal } from '../../../engine/level/text.ts';
import { coinName, coinsOf, guessOf, namesOf } from '../../../engine/level/things.ts';
import type { EachOptions, EachVerdict } from '../../../engine/search/pickups.ts';
import type { Question } from '../../../engine/search/verdict.ts';
import { resultRows } from '../../../engine/tuning/results.ts';
import type { ScanOptions } from '../../../engine/search/questions.ts';
import type { SearchOptions, SearchProgress } from '../../../engine/search/search.ts';
import type { PressWindow } from '../../../engine/search/timing.ts';
import type { Params } from '../../../engine/types.ts';
import { noSpawn } from '../../../levels/raster/spawn.ts';
import { type Key, said, t } from '../../../text/text.ts';
import { describe, shownNumber, withLabels } from '../../../wording/units.ts';
import {
  abilityNames,
  dependsSentence,
  eachSentences,
  nearestSentences,
  paragraph,
  timingSentence,
  undecidedSentences,
  verdicts,
} from '../../../wording/verdicts.ts';
import { button, select } from '../../kit.ts';
import type { Tool, ToolContext } from '../tool.ts';
import { keepInView, marks, tightestOf } from './marks.ts';
import styles from './reach.css?inline';
import { Shading } from './shading.ts';
import { UnsureThings } from './unsure.ts';
import { Solver } from '../../search/solver.ts';
import type { Reply } from '../../search/worker.ts';

/** In ticks. */
const shadingBudget = 40_000_000;
/** Each takes a search, so more than this wait until they are asked about. */
const mostCoinsUnasked = 100;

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
  /** The unsure things that it depends on. */
  questions?: Question[];
  pickups?: EachVerdict['things'];
  /** Further lines. */
  more?: Answer[];
}
type Topic = 'route' | 'timing' | 'abilities' | 'lowest' | 'each' | 'survey';

function solvedBy(route: Uint32Array, tickRate: number): Answer {
  return {
    text: t('Solved, with a run of {time} s.', { time: (route.length / tickRate).toFixed(1) }),
    replay: { route },
  };
}

/** Other names are the level author's own. */
function shownName(name: string): string {
  return name === coinName ? t('coin') : name;
}

/** Where the character can stand, and whether it can get to the goal. */
export default class Reach implements Tool {
  readonly styles: string = styles;
  readonly stays = true;
  readonly #context: ToolContext;
  readonly #solver: Solver;
  #options!: SearchOptions;
  #answers: Partial<Record<Topic, Answer>> = {};
  readonly #shading: Shading;
  #known: Uint32Array[] = [];
  #windows: PressWindow[] = [];
  #shown = 0;
  #key: ScanOptions['key'] = 'height';
  #pickup = '';
  readonly #unsure: UnsureThings;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(context: ToolContext) {
    const {
      app: { session },
      signal,
    } = (this.#context = context);
    this.#solver = new Solver(signal);
    this.#shading = new Shading(context.app);
    this.#unsure = new UnsureThings(context);
    this.#refresh();
    session.listen((event) => {
      const { level, start, params } = session.config;
      if (
        event !== 'config' ||
        (level === this.#options.level && start === this.#options.start && params === this.#options.params)
      )
        return;
      // A drag refreshes a few times a second. Meanwhile, no question is left up that has been answered.
      for (const answer of Object.values(this.#answers))
        answer.questions = answer.questions?.filter(({ name }) =>
          session.level.unsure.some((thing) => thing.name === name),
        );
      this.#timer ??= setTimeout(() => this.#refresh(), 200);
    }, signal);
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  dock(): unknown {
    const { engine, session } = this.#context.app;
    const linesOf = (some: readonly Topic[]): unknown[] =>
      some
        .flatMap((topic) => this.#answers[topic] ?? [])
        .flatMap((answer) => [answer, ...(answer.more ?? [])])
        .map((answer) => this.#line(answer));
    const parameters = tunable(engine)
      .rows.filter(({ type, min }) => (type === 'number' || type === 'integer') && min >= 0)
      .filter(({ key }) => key === this.#key || !engine.module.idleReason(session.run.world.handle, key));
    const scanned = [...resultRows, ...parameters].map(({ key, label }) => [key, said(label)] as const);
    const { pickups, unsure, rows } = session.level;
    const small = unsure.filter(
      (thing) => !thing.vague && thing.width * thing.height <= 9 && guessOf(rows, thing) === symbols.empty,
    );
    const names = namesOf([...coinsOf(rows, pickups), ...pickups, ...small, ...unsure.filter(({ vague }) => !vague)]);
    const name = names.includes(this.#pickup) ? this.#pickup : names.at(0);
    const noGoal = !hasGoal(session.level);
    const isBusy = Object.values(this.#answers).some(({ busy }) => busy);
    return html`<div class="answers" role="status">
        ${this.#answers.route ? nothing : html`<p>${t('This level has no goal, so it is only shaded.')}</p>`}${linesOf(['route', 'timing', 'each'])}
      </div>
      <div class="unsure">${this.#unsure.dock(this.#questions)}</div>
      <div class="row">
        ${button(t('Which abilities does it need?'), () => this.#askAbilities(), { disabled: noGoal })}
        <span class="line"
          >${select(t('Lowest'), this.#key, scanned, (key) => (this.#key = key as ScanOptions['key']))}${button(t('Scan'), () => this.#askLowest(), { disabled: noGoal })}</span
        >
        ${
          name === undefined
            ? nothing
            : html`<span class="line"
                >${select(
                  t('Every'),
                  name,
                  names.map((each) => [each, shownName(each)]),
                  (each) => (this.#pickup = each),
                )}${button(t('Check'), () => this.#askEach(names.includes(this.#pickup) ? this.#pickup : name))}</span
              >`
        }
        <span class="gap"></span>
        <span class="help"
          ><i class="swatch reached"></i> ${t('can stand')} <i class="swatch missed"></i> ${t('not reached')}</span
        >
        ${isBusy ? button(t('Cancel'), () => this.#cancel()) : button(t('Search again'), () => this.#refresh())}
      </div>
      <div class="answers asked" role="status">${linesOf(['abilities', 'lowest', 'survey'])}</div>`;
  }

  get #questions(): Question[] {
    return this.#answers.each?.questions ?? this.#answers.route?.questions ?? [];
  }

  overlay(pixel: number): unknown {
    const { tickRate } = this.#context.app.session.config.params;
    const pickups = this.#answers.each?.pickups?.map(
      ({ x, y, width, height, status }) =>
        svg`<circle class="pickup ${status === 'solved' ? 'reached' : status === 'no-route-found' ? 'missed' : ''}" cx=${x + width / 2} cy=${-y - height / 2} r="0.7" />`,
    );
    return [
      this.#shading.template(),
      pickups,
      marks(this.#windows, tickRate, pixel),
      this.#unsure.overlay(this.#questions, pixel),
    ];
  }

  frame(layer: HTMLElement, alpha: number): void {
    this.#shading.follow(layer, alpha);
    keepInView(layer, this.#context.app.stage);
  }

  #line({ text, busy, progress, replay, presses, approach }: Answer): unknown {
    const watch = (): unknown =>
      replay && this.#context.app.act({ type: 'watch', inputs: replay.route, params: replay.params });
    return html`<p class="line">
      <span>${text}</span>${replay ? button(t('Watch'), watch, { icon: 'play' }) : nothing}
      ${presses ? this.#showing(presses) : nothing}
      ${approach?.length ? button(t('Go there'), () => this.#goTo(approach, approach.length)) : nothing}
      ${busy && progress ? html`<progress aria-label=${t('Budget used')} max=${progress.budget} value=${progress.ticksUsed}></progress>${progress.passes > 1 ? html`<span class="help" aria-hidden="true">${t('pass {pass} of {passes}|search', { pass: progress.pass, passes: progress.passes })}</span>` : nothing}` : nothing}
    </p>`;
  }

  /** A button that takes the game to each of the marked presses in turn. */
  #showing({ route, windows }: Required<Answer>['presses']): unknown {
    const show = (): void => this.#goTo(route, windows[this.#shown++ % windows.length].tick);
    return windows.length > 0
      ? button(this.#shown % windows.length === 0 ? t('Go to it') : t('Go to the next'), show)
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
      if (answer.busy) Object.assign(answer, { busy: false, text: paragraph([answer.text, t('Cancelled.')]) });
    this.#context.redraw();
  }

  #ask(topic: Topic, doing: string, work: (onUpdate: (reply: Reply) => void) => Promise<Answer>): void {
    if (this.#answers[topic]?.busy) return;
    const { redraw } = this.#context;
    const answer: Answer = (this.#answers[topic] = { text: doing, busy: true });
    const onUpdate = ({ progress, ledges, passesDone }: Reply): void => {
      answer.progress = progress ?? answer.progress;
      if (ledges) this.#shading.set(ledges, !!passesDone);
      redraw();
    };
    void work(onUpdate)
      .catch((error: unknown) => ({ text: said(withLabels(this.#context.app.engine, messageOf(error))) }))
      .then((final) => {
        this.#answers[topic] = final;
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
    if (hasGoal(parts) || parts.unsure.some(({ name }) => name !== noSpawn)) {
      this.#ask('route', t('Searching for a route to the goal…'), async (onUpdate) => {
        const { status, route, nearest, approach, questions, asGuessed } = await this.#solver.ask(
          'route',
          { ...options, known: this.#known },
          onUpdate,
        );
        if (questions) {
          const replay = asGuessed?.status === 'solved' ? { route: asGuessed.route } : undefined;
          return { text: dependsSentence(questions, asGuessed?.status), questions, replay };
        }
        if (status !== 'solved')
          return {
            text: paragraph([
              t('{sentence}.', { sentence: t(verdicts[status]) }),
              status === 'out-of-budget'
                ? t('The search does not know whether there is a route.')
                : t('The search merges similar states, so a very exact route may still exist.'),
            ]),
            more: nearestSentences(nearest).map((text) => ({ text, approach })),
          };
        this.#known = [route, ...this.#known.slice(0, 7)];
        this.#askTiming(route);
        return solvedBy(route, params.tickRate);
      });
    }
    this.#ask('survey', t('Shading where the character can stand…'), async (onUpdate) => {
      const { status } = await this.#solver.ask('survey', { ...options, budget: shadingBudget }, onUpdate);
      return { text: status === 'out-of-budget' ? t('Shaded as far as the budget went.') : t('Shading is complete.') };
    });
    const coins = coinsOf(parts.rows).length;
    if (coins > 0 && coins <= mostCoinsUnasked) this.#askEach(coinName);
  }

  #askTiming(found: Uint32Array): void {
    const { params } = this.#context.app.session.config;
    this.#ask('timing', t('Looking for the most forgiving route…'), async (onUpdate) => {
      const { route, windows = [] } = await this.#solver.ask('timing', { ...this.#options, known: [found] }, onUpdate);
      this.#known = [route, ...this.#known.slice(0, 7)];
      this.#windows = windows;
      this.#answers.route = solvedBy(route, params.tickRate);
      return { text: timingSentence(windows, params.tickRate), presses: { route, windows: tightestOf(windows) } };
    });
  }

  #askAbilities(): void {
    const { config, level } = this.#context.app.session;
    this.#ask('abilities', t('Trying with fewer abilities…'), async (onUpdate) => {
      const options = { ...this.#options, known: this.#known };
      const { status, of, sets, undecided } = await this.#solver.ask('abilities', options, onUpdate);
      if (of.length === 0) return { text: t('No ability is on here.') };
      if (status === 'depends') return { text: t('That depends on the unsure things. Say what they are first.') };
      if (status === 'out-of-budget')
        return { text: t('The search ran out of budget with every ability on, so it does not know.') };
      if (status !== 'solved')
        return { text: t('No route found with all of {names}, so none is to blame.', { names: abilityNames(of) }) };
      const ways = sets.map(({ abilities, route }, index): Answer => {
        const off = of.filter((key) => !abilities.includes(key));
        const params = Object.fromEntries(off.map((key) => [key, typeof config.params[key] === 'boolean' ? false : 0]));
        // A level that turns an ability on would overrule the replay's tuning.
        const replay = off.some((key) => level.with?.includes(key)) ? undefined : { route, params };
        const names = abilityNames(abilities);
        if (abilities.length === 0) return { text: t('It needs no ability.'), replay };
        return { text: t(index === 0 ? 'It needs {names}.|abilities' : 'Or {names}.|abilities', { names }), replay };
      });
      return { ...ways[0], more: [...ways.slice(1), ...undecidedSentences(undecided).map((text) => ({ text }))] };
    });
  }

  #askEach(name: string): void {
    this.#ask('each', t('Looking for a way to each {name}…', { name: shownName(name) }), async (onUpdate) => {
      const options: EachOptions = { ...this.#options, name };
      const { things, questions } = await this.#solver.ask('each', options, onUpdate);
      return {
        text: paragraph(eachSentences(shownName(name), things)),
        pickups: things,
        questions: questions.length > 0 ? questions : undefined,
      };
    });
  }

  #askLowest(): void {
    const { session, units } = this.#context.app;
    const row = resultRows.find(({ key }) => key === this.#key) ?? session.engine.table.row(this.#key);
    const [key, label] = [row.key, said(row.label)];
    this.#ask('lowest', t('Scanning {label}…', { label: label.toLowerCase() }), async (onUpdate) => {
      const options: ScanOptions = { ...this.#options, known: this.#known, key };
      const { value, params, route, tried } = await this.#solver.ask('lowest', options, onUpdate);
      const listed = (sentence: Key, ...statuses: string[]): string[] => {
        const values = tried
          .filter(({ status }) => statuses.includes(status))
          .map((each) => shownNumber(row, each.value, units));
        return values.length > 0 ? [t(sentence, { values: values.join(', ') })] : [];
      };
      const rest = [
        t('Tried {count} values from {first}.', {
          count: tried.length,
          first: shownNumber(row, tried[0].value, units),
        }),
        ...listed('No route at {values}.', 'no-route-found'),
        ...listed('Not known at {values}.', 'out-of-budget', 'depends'),
      ];
      if (value === undefined)
        return { text: paragraph([t('{label}: no value is known to give a route.', { label }), ...rest]) };
      const lowest = { label, value: describe(row, value, units, true) };
      return {
        text: paragraph([t('{label}: of those tried, the lowest value with a route is {value}.', lowest), ...rest]),
        replay: { route, params },
      };
    });
  }
}
