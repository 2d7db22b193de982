// The controls of settings and results, and what moving one does.
import { type TemplateResult, html } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { messageOf } from '../../engine/check.ts';
import { learnHelp } from '../../engine/help.ts';
import { tunable } from '../../engine/tuning/edition.ts';
import { editTable, gaveWay, stateOfEdit } from '../../engine/tuning/edits.ts';
import { isResult, resultRows } from '../../engine/tuning/results.ts';
import type { FullTuning, SettingInfo, Value } from '../../engine/types.ts';
import { type ViewSettings, viewTable } from '../../engine/tuning/view-settings.ts';
import type { World } from '../../engine/world.ts';
import type { Config } from '../../link/link.ts';
import { said, t } from '../../text/text.ts';
import { figure, unitsInWords, withLabels } from '../../wording/units.ts';
import { joined } from '../../wording/words.ts';
import type { Context } from '../context.ts';
import { baseOf, ownConfig } from '../session/state.ts';
import { type ControlModel, control } from './control.ts';

type Base = FullTuning & { view: ViewSettings };

export interface SettingsHooks {
  /** What a control is reset to, in place of the preset. */
  base?: () => Base;
  beforeSet?: () => void;
}

export class Settings {
  /** Whether the times of running are on show, so that moving the top speed must hold them. */
  holdsTimes = false;
  readonly #context: Context;
  readonly #hooks: SettingsHooks;
  /** It is shown until anything is changed, and worded as it is shown. */
  #message: { key: string; error: string; note?: () => string; config: Config; units: string } | undefined;
  /** The tuning from before the present drag, so that a note tells of the whole of it. */
  #dragFrom: Config | undefined;

  constructor(context: Context, hooks: SettingsHooks = {}) {
    this.#context = context;
    this.#hooks = hooks;
  }

  get #base(): Base {
    return this.#hooks.base?.() ?? baseOf(this.#context.engine, this.#context.session.state);
  }

  /** The results, then the parameters, then the camera and feedback. */
  get rows(): SettingInfo[] {
    const { engine, config } = this.#context.session;
    const inTicks = (row: SettingInfo): SettingInfo => {
      const step = 1 / config.params.tickRate;
      return row.unit === 's' ? { ...row, step, sliderMin: step } : row;
    };
    return [...resultRows.map(inTicks), ...tunable(engine).rows, ...viewTable.rows];
  }

  rowsOf(keys: readonly string[]): SettingInfo[] {
    const { rows } = this;
    return keys.flatMap((key) => rows.filter((row) => row.key === key));
  }

  controls(rows: SettingInfo[]): TemplateResult {
    const world = this.#context.session.tunedWorld;
    return html`<div class="controls">
      ${repeat(
        rows,
        ({ key }) => key,
        (row) => control(this.model(row, world)),
      )}
    </div>`;
  }

  model(row: SettingInfo, world: World = this.#context.session.tunedWorld): ControlModel {
    const context = this.#context;
    const { engine, session, units } = context;
    const { config } = session;
    const { key } = row;
    // If that fails, the control works without its help.
    if (!row.help)
      learnHelp().then(
        () => context.update(),
        () => undefined,
      );
    const told = this.#message;
    const message =
      told?.key === key && told.config === config && told.units === unitsInWords(units) ? told : undefined;
    return {
      row,
      units,
      ...this.#values(row),
      idle: engine.module.idleReason(world.handle, key),
      error: message ? withLabels(engine, message.error) : '',
      note: message?.note?.() ?? '',
      set: (read, final) => this.#set(key, read, final),
      abandon: () => {
        this.#dragFrom = undefined;
        context.act({ type: 'abandon' });
      },
    };
  }

  #values({ key, max }: SettingInfo): Pick<ControlModel, 'value' | 'base' | 'digits' | 'reset' | 'follows'> {
    const { engine, config } = this.#context.session;
    const resetTo = (value?: Value) => (): void => this.#set(key, () => value, true);
    if (key in config.view) {
      const [value, base] = [config, this.#base].map(({ view }) => view[key as keyof ViewSettings]);
      return { value, base, reset: value === base ? undefined : resetTo(base), follows: '' };
    }
    const { value, base, canReset, follows } = stateOfEdit(engine, config, key, this.#base);
    return {
      ...(isResult(key)
        ? { value: Math.min(Number(value), max), base: Math.min(Number(base), max), digits: 3 }
        : { value, base }),
      reset: canReset ? resetTo() : undefined,
      follows: joined(follows.map((result) => said(editTable(engine).row(result).label))),
    };
  }

  /** No value is a reset. */
  #set(key: string, read: () => Value | undefined, final: boolean): void {
    const { session, units } = this.#context;
    let error = '';
    let note: (() => string) | undefined;
    try {
      const value = read();
      this.#hooks.beforeSet?.();
      if (key in session.config.view) session.dispatch({ type: 'view', view: { [key]: value } }, { gesture: key });
      else note = this.#edit(key, value);
    } catch (fault) {
      error = messageOf(fault);
    }
    this.#message = { key, error, note, config: session.config, units: unitsInWords(units) };
    if (final) {
      this.#dragFrom = undefined;
      session.dispatch({ type: 'release' });
    }
    this.#context.update();
  }

  /** What it returns gives a sentence for each result that gave way. */
  #edit(control: string, value: Value | undefined): (() => string) | undefined {
    const { engine, session, units } = this.#context;
    const base = this.#base;
    const holds = control === 'moveClamp' && value !== undefined && (this.holdsTimes || !!base.edits?.topSpeed);
    const key = holds ? 'topSpeed' : control;
    if (!this.#dragFrom || session.state.history.gesture?.name !== control) this.#dragFrom = ownConfig(session.state);
    session.dispatch({ type: 'adjust', edits: { [key]: value }, base }, { gesture: control });
    if (value === undefined) return undefined;
    const results = gaveWay(engine, this.#dragFrom, session.config, key, value);
    const sentence = ([result, got]: (typeof results)[number]): string => {
      const { label, unit } = editTable(engine).row(result);
      const now = figure(got, unit, units);
      return result === key
        ? t('The nearest that can be had is {now}.', { now })
        : t('{label} gave way, and is now {now}.', { label: said(label), now });
    };
    return () => results.map(sentence).join(' ');
  }
}
