import type { Config } from '../../link/link.ts';
import { said, t } from '../../text/text.ts';
import { figure } from '../../wording/units.ts';
import { childController } from '../abort.ts';
import type { Context } from '../context.ts';
import type { Library } from '../library/library.ts';
import type { TourMemory } from '../page/tour-memory.ts';
import type { Action } from '../session/actions.ts';
import type { Listener } from '../session/session.ts';
import { demonstrate } from './demonstration.ts';
import { Judge } from './judge.ts';
import { Progress } from './progress.ts';
import type { Lesson, TourStep } from './steps.ts';

export interface TourOptions {
  library: Library;
  memory: TourMemory;
  /** The step that a link names. Empty to go on from where the visitor was. */
  stepId: string;
  onClose: () => void;
}

/** A demonstration's end is left on show for this long. */
const lingerMs = 900;
/** After this many falls, the card points to the ways out. */
const manyFalls = 3;

/** Leads the session through the steps. The session's tuning stays the only one: Before or After is read from it. */
export class Tour {
  progress: Progress;
  /** Aborts when the tour closes. */
  readonly signal: AbortSignal;
  /** What has been noticed in this visit to the step. */
  remark = '';
  /** Whether the step's demonstration fails with the visitor's values from earlier steps. */
  needsOtherValues = false;
  readonly #context: Context;
  readonly #options: TourOptions;
  readonly #closer: AbortController;
  #judge: Judge;
  #isMet = false;
  #isLeading = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(context: Context, options: TourOptions) {
    const { engine, session, notices } = (this.#context = context);
    const { memory, stepId } = (this.#options = options);
    this.#closer = childController(context.signal);
    this.signal = this.#closer.signal;
    let progress = new Progress(engine);
    try {
      progress = new Progress(engine, memory.progress);
    } catch {
      notices.show({
        kind: 'warning',
        text: t('The saved place in the tour was damaged, so its values are the suggested ones.'),
      });
    }
    this.progress = progress;
    this.#judge = new Judge(engine, progress.lesson.goal);
    session.listen(this.#hear, this.signal);
    this.signal.addEventListener('abort', () => clearTimeout(this.#timer));
    const { steps } = progress;
    const named = steps.find(({ id }) => id === stepId.toLowerCase());
    if (stepId && !named)
      notices.fail(
        t('The tour has no step “{step}”. Its steps are {steps}.', {
          step: stepId.slice(0, 40),
          steps: steps.map(({ id }) => id).join(', '),
        }),
      );
    this.go(named ?? progress.step);
  }

  get isBefore(): boolean {
    return this.progress.isBefore(this.#context.session.config);
  }

  get isStruggling(): boolean {
    return this.#context.session.run.world.state.deaths >= manyFalls;
  }

  /** A step opens on its fault, unless it has been done already. */
  go(step: TourStep): void {
    const { progress } = this;
    progress.step = step;
    this.#begin(
      progress.done.has(step.id) || step.races || step.lessons.length > 1 ? progress.after() : progress.before,
    );
  }

  /** For the browser's Back and Forward. With no step, it leaves. */
  follow(stepId: string | undefined): void {
    const step = this.progress.steps.find(({ id }) => id === stepId);
    if (step) this.go(step);
    else this.leave();
  }

  /** To the next step, or with -1 the one before. */
  move(by: 1 | -1): void {
    const { steps } = this.progress;
    const step = steps[steps.indexOf(this.progress.step) + by] as TourStep | undefined;
    if (step) this.go(step);
  }

  choose(lesson: Lesson): void {
    this.progress.lesson = lesson;
    this.#begin(this.progress.after());
  }

  /** Play goes on, unless the try is over. */
  flip(toBefore: boolean): void {
    const { session } = this.#context;
    if (this.progress.step.races || toBefore === this.isBefore) return;
    const config = toBefore ? this.progress.before : this.progress.after();
    if (!this.progress.done.has(this.progress.step.id)) this.remark = '';
    if (this.#isMet || session.watching || session.run.world.state.finished) return this.#open(config);
    this.#dispatch({ type: 'set', config: { params: config.params, view: config.view } });
  }

  /** With the visitor's values if those will do, and else with the suggested ones, which it only borrows. */
  showMe(): void {
    const { engine } = this.#context;
    const { progress } = this;
    for (const values of ['own', 'suggested here', 'suggested'] as const) {
      const config = progress.after(values);
      const inputs = demonstrate(engine, config, progress.lesson);
      if (!inputs) continue;
      this.#open(progress.after());
      this.needsOtherValues = values === 'suggested';
      this.#dispatch({ type: 'watch', inputs, params: config.params, source: 'tour' });
      return this.#context.handBackKeys();
    }
  }

  useSuggested(): void {
    this.#forget(t('Back to the suggested values.'), () => this.#begin(this.progress.after()));
  }

  startAgain(): void {
    this.#forget(t('Started again.'), () => {
      this.progress.done.clear();
      this.progress.title = '';
      this.go(this.progress.steps[0]);
    });
  }

  /** Back to what was open before. With `keeps`, on from there to the tour's tuning, so that Undo still leads to it. */
  leave(keeps = false): void {
    const { session } = this.#context;
    const { own } = this.progress;
    this.#close();
    session.dispatch({ type: 'give-back' }, { origin: 'script' });
    if (keeps && this.#context.act({ type: 'open', config: own })) this.#options.library.adopt();
    if (keeps)
      this.#context.announce(t('This is your tuning, with every setting. The list at the top has more levels.'));
    else
      this.#context.notices.show({
        kind: 'done',
        text: t('Your place in the tour is kept. Start from leads back to it.'),
      });
    this.#context.focusStage();
  }

  /** Drops the visitor's values, does `then`, and offers to take both back. */
  #forget(text: string, then: () => void): void {
    const { engine, notices } = this.#context;
    const stored = this.progress.toString();
    const run = (): void => {
      this.progress = new Progress(engine, stored);
      this.#begin(this.progress.after());
    };
    this.progress.forgetValues();
    then();
    notices.show({ kind: 'done', text, action: { label: t('Undo'), run, applies: () => !this.signal.aborted } });
  }

  #close(): void {
    const context = this.#context;
    this.#closer.abort();
    this.#options.memory.leave(this.progress.toString());
    context.sheetOpen = false;
    context.setLooks({ labels: undefined });
    this.#options.onClose();
    context.session.dispatch({ type: 'playback', rejoins: true });
  }

  #dispatch(action: Action): void {
    this.#isLeading = true;
    try {
      this.#context.session.dispatch(action, { origin: 'script' });
    } finally {
      this.#isLeading = false;
    }
  }

  /** Undo never leads out of a step. */
  #open(config: Config): void {
    this.#dispatch({ type: 'borrow', config });
  }

  #begin(config: Config): void {
    const context = this.#context;
    [this.remark, this.needsOtherValues] = ['', false];
    for (const notice of context.notices.list) if (notice.kind === 'done') context.notices.dismiss(notice);
    context.sheetOpen = true;
    const { from, step } = this.progress;
    context.setLooks({ labels: from ? [t('You'), t('Your game')] : [t('Yours'), t('The first')] });
    this.#dispatch({ type: 'playback', rejoins: !!from && !step.races, speed: 1 });
    this.#open(config);
    this.#options.memory.enter(this.progress.step.id, this.progress.toString());
    context.focusStage();
  }

  readonly #hear: Listener = (event, cause) => {
    const { session, engine } = this.#context;
    const { progress } = this;
    if (event === 'cut' || (event === 'tick' && session.run.world.state.events & engine.events.respawned)) {
      this.#judge = new Judge(engine, progress.lesson.goal);
      this.#isMet = false;
      this.#context.update();
    }
    if (event === 'tick' && !session.watching) this.#watchTick();
    if (event === 'tick') return;
    clearTimeout(this.#timer);
    if (session.replayEnded) this.#timer = setTimeout(() => this.#open(session.config), lingerMs);
    if (event !== 'config' || this.#isLeading || !cause) return;
    // A link or a file has been opened, which is the visitor's own business.
    if (!session.state.aside) return this.#close();
    if (progress.step.races) progress.title = session.config.title;
    progress.note(session.config, !!cause.gesture && cause.gesture === cause.before.history.gesture?.name);
    this.#options.memory.save(progress.toString());
  };

  #watchTick(): void {
    const { session, engine } = this.#context;
    const { progress } = this;
    const { state } = session.run.world;
    const isMet = this.#judge.sees(state);
    if (this.#isMet || (!isMet && !(state.events & engine.events.finished))) return;
    this.#isMet = isMet;
    if (this.isBefore) {
      this.remark = t('That was the hard way. Now choose After.');
    } else if (isMet) {
      this.remark = this.#withMargin(said(progress.lesson.praise));
      progress.done.add(progress.step.id);
      this.#options.memory.save(progress.toString());
    } else if (!progress.done.has(progress.step.id)) {
      this.remark = said(progress.lesson.almost ?? '') || t('You found another way. Try it with the new move.');
    }
    this.#context.update();
  }

  /** Puts how the race ended first, in the step that has one. */
  #withMargin(praise: string): string {
    const { session, units } = this.#context;
    const ghost = session.ghost?.world.state;
    if (!ghost || !this.progress.step.races) return praise;
    return ghost.finished
      ? t('The ghost got there first. {praise}', { praise })
      : t('The ghost is {distance} behind. {praise}', {
          distance: figure(session.run.world.state.x - ghost.x, 'tiles', units),
          praise,
        });
  }
}
