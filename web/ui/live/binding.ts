// Makes a game's tuning file one of the session's documents. Only an edit of that document is written. A preset, a link,
// a swap or the tour opens another one, as it always does, and so leaves the file alone.
import { messageOf, succeeds } from '../../engine/check.ts';
import { defaultView } from '../../engine/tuning/view-settings.ts';
import type { Scale } from '../../link/tuning-file.ts';
import { t } from '../../text/text.ts';
import type { Context } from '../context.ts';
import { setTileLength } from '../page/export-choices.ts';
import type { Action } from '../session/actions.ts';
import { newId } from '../session/documents.ts';
import type { Listener } from '../session/session.ts';
import { type SessionState, ownConfig, sameConfig } from '../session/state.ts';
import { Line } from './line.ts';
import { Merge } from './merge.ts';
import {
  type Answer,
  type Question,
  type Reading,
  type Values,
  configWith,
  differing,
  picked,
  valuesOf,
} from './protocol.ts';
import { labelsOf } from './words.ts';

const editing: Action['type'][] = ['tune', 'adjust', 'design', 'view', 'set', 'undo', 'redo', 'abandon'];
/** A drag in another tab comes as many changes, and is one step of undo here too. */
const otherTab = { gesture: 'other-tab', endsAfterMs: 600 } as const;

export class Binding {
  readonly line: Line;
  /** There is none until the file has been read. */
  merge: Merge | undefined;
  path = '';
  /** Why the file cannot be read, or written, or played in the level that is open. */
  unreadable = '';
  unwritable = '';
  unplayable = '';
  readonly #context: Context;
  #id = '';
  /** The file's document as it was last on show. */
  #left: Values = {};
  #isLeading = false;
  /** What the bar was last drawn from. */
  #drawn = '';
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(context: Context, secret: string) {
    const { session, signal } = (this.#context = context);
    const question = (): Question => ({ revision: this.merge?.file.revision, changes: this.merge?.changes });
    this.line = new Line(secret, { question, hear: (asked, answer) => this.#hearLine(asked, answer) }, signal);
    session.listen(this.#hearSession, signal);
    window.addEventListener('beforeunload', (event) => this.merge?.unwritten.length && event.preventDefault(), {
      signal,
    });
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  get name(): string {
    return this.path.split(/[\\/]/).pop() ?? '';
  }

  /** Whether the tuning on show is the file's. */
  get isShown(): boolean {
    return this.#isFile(this.#context.session.state);
  }

  /** The keys of what has been changed here, and has no place in the file. */
  get onlyHere(): string[] {
    if (!this.merge) return [];
    const { values, holds } = this.merge.file;
    return differing(this.#shown(), values).filter((key) => key !== 'edits' && !holds.includes(key));
  }

  choose(side: 'mine' | 'theirs'): void {
    this.merge?.choose(side);
    this.#catchUp();
    this.line.hurry();
  }

  /** Opens the file's tuning again. Returns whether it could. */
  goBack(): boolean {
    const { engine } = this.#context;
    const isBack = this.#context.act({
      type: 'set',
      config: configWith(engine, this.#left),
      opens: true,
      id: this.#id,
    });
    this.#catchUp();
    return isBack;
  }

  /** Makes the tuning on show the file's, as one edit of it. A preset has no title or camera to give. */
  writeShown(): void {
    const context = this.#context;
    const { config } = context.session;
    const { title, preset, params, edits, view } = config;
    const hasView = !sameConfig(config, { ...config, view: defaultView });
    const given = { preset, params, edits, ...(title && { title }), ...(hasView && { view }) };
    if (this.goBack() && context.act({ type: 'set', config: given }))
      context.announce(t('This is now the tuning of {name}.', { name: this.name }));
  }

  #isFile({ documents, aside }: SessionState): boolean {
    return !aside && documents.tuning === this.#id;
  }

  /** A trial of the preset is no edit. */
  #shown(state = this.#context.session.state): Values {
    return valuesOf(this.#context.engine, ownConfig(state));
  }

  #lead(action: Action, gesture?: string): void {
    this.#isLeading = true;
    try {
      this.#context.session.dispatch(action, { origin: 'script', gesture });
    } finally {
      this.#isLeading = false;
    }
  }

  readonly #hearSession: Listener = (event, cause) => {
    const { state } = this.#context.session;
    if (!cause || event === 'cut' || !this.#isFile(state)) return;
    const { action, before } = cause;
    if (state.config === before.config && this.#isFile(before)) return;
    this.#left = this.#shown();
    if (this.#isLeading) return;
    const dropsOtherTab = action.type === 'abandon' && before.history.gesture?.name === otherTab.gesture;
    // Coming back to the file is no edit of it, whatever values that brings along. The file then has the last word.
    if (this.#isFile(before) && editing.includes(action.type) && !dropsOtherTab) {
      this.merge?.edit(picked(this.#left, differing(this.#left, this.#shown(before))));
      if (this.merge?.unwritten.length) this.line.hurry();
    }
    queueMicrotask(() => this.#follow());
  };

  #hearLine({ changes }: Question, answer?: Answer): void {
    if (this.#context.signal.aborted) return;
    if (answer) this.#take(answer, changes);
    const { merge, line, path, unreadable, unwritable } = this;
    const drawn = JSON.stringify([line.state, path, unreadable, unwritable, merge?.file.revision, merge?.unwritten]);
    if (drawn !== this.#drawn) this.#context.update();
    this.#drawn = drawn;
  }

  #take({ path, reading, trouble = '', isWritten }: Answer, changes?: Values): void {
    if (path !== this.path) [this.path, this.merge, this.#id] = [path, undefined, ''];
    this.unreadable = reading ? '' : trouble;
    this.unwritable = reading ? trouble : '';
    if (!reading) return;
    const earlier = this.merge?.file;
    if (this.merge) this.merge.receive(reading, isWritten ? changes : undefined);
    else if (!this.#context.session.state.aside) this.#open(reading);
    const { scale, revision } = reading;
    if (scale && revision !== earlier?.revision) this.#showIn(scale, !earlier);
    if (revision !== earlier?.revision) this.#follow();
    if (this.merge?.changes && !trouble) this.line.hurry();
  }

  /** Figures are then the game's own, also after a preset that has another tile size has been written. */
  #showIn({ unit, tileSize }: Scale, isFirst: boolean): void {
    const { scale, session } = this.#context;
    setTileLength(this.#context, unit, tileSize);
    if (isFirst && unit === 'px') scale.setUnits(session.config, 'pixels-seconds');
  }

  /** The level is the address's, if that has one and the character fits it. */
  #open(reading: Reading): void {
    const { engine, session } = this.#context;
    const { config, documents, history } = session.state;
    const tuning = configWith(engine, reading.values);
    const first = history.past.length === 0;
    const level = first && !location.hash ? engine.levelFor(tuning.preset) : config.level;
    const opens = (stage: object, id: string): boolean =>
      succeeds(() => {
        const whole = { ...config, ...tuning, label: undefined, ...stage };
        this.#lead({ type: 'open', config: whole, first, documents: { tuning: this.#id, level: id } });
      });
    this.#id = newId();
    this.#left = reading.values;
    this.merge = new Merge(reading);
    if (!opens({ level }, documents.level)) opens({ level: 'flat', start: undefined }, newId());
  }

  /** Shows what has changed in the file, and says so. */
  #follow(): void {
    const context = this.#context;
    if (context.signal.aborted) return;
    const isOurs = this.merge?.file.isOurs;
    const keys = this.#catchUp(isOurs ? otherTab.gesture : undefined);
    if (keys.length === 0) return;
    const words = { name: this.name, values: labelsOf(context, keys) };
    context.announce(t(isOurs ? 'Changed in another tab: {values}.' : 'Changed in {name}: {values}.', words));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (context.session.state.history.gesture?.name === otherTab.gesture) this.#lead({ type: 'release' });
    }, otherTab.endsAfterMs);
  }

  /** Brings the file's document up to date, as a step of undo, and returns the keys of what that changed. */
  #catchUp(gesture?: string): string[] {
    const { engine } = this.#context;
    if (!this.merge || !this.isShown) return [];
    const [wanted, shown] = [this.merge.values, this.#shown()];
    const keys = differing(wanted, shown).filter((key) => key !== 'edits');
    this.#context.update();
    try {
      if (keys.length > 0) this.#lead({ type: 'set', config: configWith(engine, { ...shown, ...wanted }) }, gesture);
      this.unplayable = '';
      return keys;
    } catch (error) {
      this.unplayable = messageOf(error);
      return [];
    }
  }
}
