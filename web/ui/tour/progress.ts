import { list, record, text } from '../../engine/check.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Params } from '../../engine/types.ts';
import { defaultView, viewTable } from '../../engine/tuning/view-settings.ts';
import { type Config, defaultConfig } from '../../link/link.ts';
import { ownSteps } from './own-steps.ts';
import { type Lesson, type Mend, type TourStep, first, levelOf, steps } from './steps.ts';

/** Whose values to take: the visitor's, the suggested ones for this step alone, or those for every step. */
export type Values = 'own' | 'suggested here' | 'suggested';

/** What is stored of a tour that starts from a person's own tuning, before its first step. */
export function beginningFrom(engine: Engine, params: Params, title: string): string {
  const from = engine.table.difference(params, engine.preset('plain'));
  return JSON.stringify({ step: steps[0].id, done: [], title, choices: {}, mends: {}, from });
}

/** How far a visitor has got, and what they have chosen. It knows nothing of the page. */
export class Progress {
  /** The person's own tuning, if the tour starts from that and not from the one that feels bad. */
  readonly from: Params | undefined;
  readonly steps: readonly TourStep[] = steps;
  step: TourStep = steps[0];
  /** By step. */
  readonly done = new Set<string>();
  title = '';
  readonly #engine: Engine;
  /** The name of the lesson, by step, where it has several. */
  readonly #choices = new Map<string, string>();
  /** The visitor's After, by lesson, where it is not the suggested one. */
  readonly #mends = new Map<string, Mend>();
  /** The After from before the latest drag, and from before the notches by key or gamepad that led up to it. */
  #drag: { key: string; from: Mend; notchesFrom: Mend } | undefined;

  /** `stored` is what `toString` gave. It throws if that is damaged. */
  constructor(engine: Engine, stored?: string) {
    this.#engine = engine;
    if (!stored) return;
    const { step, done, title, choices, mends, from } = record('The progress', JSON.parse(stored));
    if (from !== undefined) {
      this.from = { ...engine.preset('plain'), ...engine.table.check(from) };
      this.steps = ownSteps(engine, this.from);
    }
    this.step = this.steps.find(({ id }) => id === step) ?? this.steps[0];
    this.title = text('Its title', title);
    for (const id of list('Its steps', done)) this.done.add(text('A step', id));
    for (const [id, name] of Object.entries(record('Its choices', choices)))
      this.#choices.set(id, text('A choice', name));
    for (const [key, mend] of Object.entries(record('Its values', mends))) {
      const { params, view } = record('The values of a step', mend);
      this.#mends.set(key, { params: engine.table.check(params), view: viewTable.check(view) });
    }
  }

  get lesson(): Lesson {
    return this.#lessonOf(this.step);
  }

  set lesson({ name = '' }: Lesson) {
    this.#choices.set(this.step.id, name);
  }

  /** The step's level, with the earlier steps mended. */
  get before(): Config {
    return this.#config([this.#first, ...this.#earlier('own')]);
  }

  after(values: Values = 'own'): Config {
    return this.#config([this.#first, ...this.#earlier(values), this.#mendOf(this.step, values === 'own')]);
  }

  /** At the last step: the visitor's tuning, in the level of the race. Only their own game stays as its ghost. */
  get own(): Config {
    const level = this.#levelOf({ ...this.step, title: 'A short course' }, { ...this.lesson, task: 'Reach the star.' });
    const after = this.after();
    return { ...after, level, b: this.from && after.b };
  }

  /** Whether After is the same as Before, as it is where the person's game has the thing already. */
  get isMendedAlready(): boolean {
    return !!this.from && !this.step.races && !this.#mendTo(this.after());
  }

  get #first(): Mend {
    return { params: this.from ?? first.params, view: first.view };
  }

  /**
   * Takes what is on show as this step's After. If it is the Before, After goes back to what it was when the drag began,
   * since the values on the way were never chosen. `isMidDrag` is true for each value of a drag but its first.
   */
  note(shown: Config, isMidDrag = false): void {
    const { step } = this;
    if (step.races) return;
    const [key, present] = [this.#keyOf(step), this.#mendOf(step, true)];
    let drag = this.#drag?.key === key ? this.#drag : undefined;
    if (!drag || !isMidDrag)
      drag = {
        key,
        from: present,
        notchesFrom: drag && this.#isNotch(drag.from, present) ? drag.notchesFrom : present,
      };
    this.#drag = drag;
    this.#mends.set(key, this.#mendTo(shown) ?? (this.#isNotch(drag.from, {}) ? drag.notchesFrom : drag.from));
  }

  isBefore(shown: Config): boolean {
    return !this.step.races && !this.#mendTo(shown) && !this.isMendedAlready;
  }

  /** Goes back to the suggested values, for this step and those before it. */
  forgetValues(): void {
    for (const step of this.steps.slice(0, this.steps.indexOf(this.step) + 1)) this.#mends.delete(this.#keyOf(step));
    this.#drag = undefined;
  }

  toString(): string {
    const { step, done, title } = this;
    const [choices, mends] = [Object.fromEntries(this.#choices), Object.fromEntries(this.#mends)];
    const from = this.from && this.#engine.table.difference(this.from, this.#engine.preset('plain'));
    return JSON.stringify({ step: step.id, done: [...done], title, choices, mends, from });
  }

  /** What `shown` changes of the Before, or undefined if that is nothing. */
  #mendTo(shown: Config): Mend | undefined {
    const { before } = this;
    const params = this.#engine.table.difference(shown.params, before.params);
    const view = viewTable.difference(shown.view, before.view);
    return Object.keys({ ...params, ...view }).length > 0 ? { params, view } : undefined;
  }

  /** Whether no value differs by more than a tenth of the way from Before to the suggested After. */
  #isNotch(from: Mend, to: Mend): boolean {
    const { params, view } = this.before;
    const [a, b, before, suggested] = [from, to, {}, this.lesson.mend].map((mend: Mend): Record<string, unknown> => ({
      ...params,
      ...view,
      ...mend.params,
      ...mend.view,
    }));
    const distance = (one: unknown, other: unknown): number => Math.abs(Number(one) - Number(other));
    return Object.keys(a).every(
      (key) => a[key] === b[key] || distance(a[key], b[key]) <= distance(before[key], suggested[key]) / 10,
    );
  }

  #lessonOf({ id, lessons }: TourStep): Lesson {
    return lessons.find(({ name }) => name === this.#choices.get(id)) ?? lessons[0];
  }

  #levelOf(step: TourStep, lesson: Lesson): string {
    return levelOf(step, lesson, (key) => !!this.#engine.table.find(key));
  }

  #keyOf(step: TourStep): string {
    return `${step.id} ${this.#lessonOf(step).name ?? ''}`.trim();
  }

  #mendOf(step: TourStep, isOwn: boolean): Mend {
    return (isOwn && this.#mends.get(this.#keyOf(step))) || this.#lessonOf(step).mend;
  }

  #earlier(values: Values): Mend[] {
    return this.steps.slice(0, this.steps.indexOf(this.step)).map((step) => this.#mendOf(step, values !== 'suggested'));
  }

  #config(mends: Mend[]): Config {
    const { step, lesson } = this;
    const plain = defaultConfig(this.#engine);
    const preset = this.from ? 'plain' : plain.preset;
    return {
      ...plain,
      preset,
      title: step.races ? this.title : '',
      level: this.#levelOf(step, lesson),
      start: lesson.start,
      params: mends.reduce((params, mend) => ({ ...params, ...mend.params }), plain.params),
      view: mends.reduce((view, mend) => ({ ...view, ...mend.view }), defaultView),
      b: step.races || this.from ? { preset, params: { ...plain.params, ...this.#first.params } } : undefined,
    };
  }
}
