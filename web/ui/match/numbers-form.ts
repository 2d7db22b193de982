import { html, nothing } from 'lit-html';
import { messageOf } from '../../engine/check.ts';
import { type Converted, type GameEngine, type Release, gameEngines, tuningFromNumbers } from '../../match/numbers.ts';
import { godotGravity, readScript } from '../../match/script.ts';
import { type Key, said, t } from '../../text/text.ts';
import { readTileSize, unitsNamed } from '../../wording/units.ts';
import { paragraph } from '../../wording/verdicts.ts';
import { button, select } from '../kit.ts';
import { type Form, type FormContext, type Matched, entry, errorLine, stemOf } from './form.ts';
import { jumpPreview } from './jump-preview.ts';
import {
  type NumberKey,
  type Typed,
  blank,
  keepNumbers,
  keptNumbers,
  numberIn,
  numberLabels,
  numbersOf,
  usualTile,
  withEngine,
  withPer,
} from './typed-numbers.ts';

const engineLabels: Record<GameEngine, Key> = {
  godot: 'Godot (CharacterBody2D)',
  'godot-gravity-first': 'Godot, with gravity after the jump',
  unity: 'Unity (Rigidbody2D)',
  phaser: 'Phaser (Arcade)',
  'moves-first': 'Other: moves, then gravity',
  'gravity-first': 'Other: gravity, then moves',
};
const perLabels: Record<Typed['per'], Key> = {
  seconds: 'Pixels a second',
  frames: 'Pixels a frame',
  units: 'Engine units',
};
const releaseLabels: Record<Release, Key> = {
  nothing: 'Does nothing',
  multiply: 'Multiplies the speed',
  cap: 'Caps the speed',
  gravity: 'Multiplies gravity',
};
/** Of a length, a speed and an acceleration. */
const unitLabels: Record<Typed['per'], [string, string, string]> = {
  seconds: ['px', 'px/s', 'px/s²'],
  frames: ['px', 'px/frame', 'px/frame²'],
  units: ['units', 'units/s', 'units/s²'],
};
const longestShown = 20_000;

function choice<Name extends string>(
  label: string,
  labels: Record<Name, Key>,
  chosen: Name,
  use: (name: Name) => void,
): unknown {
  const options = Object.entries<Key>(labels).map(([name, words]) => [name, t(words)] as const);
  return select(label, chosen, options, (name) => use(name as Name));
}

/** My numbers. The jump is shown as they are typed. */
export class NumbersForm implements Form {
  matched: Matched | undefined;
  readonly #context: FormContext;
  #typed = keptNumbers();
  #notes: Converted['notes'] = [];
  #error = '';
  /** The script that was given, what was taken from it, and what the form held until then. */
  #script: { text: string; name: string; remark: string; earlier: Typed } | undefined;

  constructor(context: FormContext) {
    this.#context = context;
    this.#convert();
  }

  /** The form is emptied, so that nothing in it seems to have come from the script. */
  take(text: string, name: string): void {
    const { engine = 'moves-first', ...found } = readScript(text);
    const given = Object.entries<number | undefined>(found).filter(([, value]) => value !== undefined);
    const remarks = [
      given.length > 0
        ? t("Filled in from the constants of Godot's template. Enter the rest from your script.")
        : t("Coyote does not guess what a script's numbers mean. Copy them into the form."),
      found.gravity
        ? t("Gravity is Godot's default, {gravity}. Change it if your project does.", { gravity: godotGravity })
        : '',
    ];
    this.#script = { text, name, remark: paragraph(remarks.filter(Boolean)), earlier: this.#typed };
    const numbers = Object.fromEntries(given.map(([key, value]) => [key, String(value)]));
    this.#set({ ...withEngine(blank, engine), numbers });
  }

  render(): unknown {
    const typed = this.#typed;
    const { engine, per, release } = typed;
    const [length, speed, change] = unitLabels[per].map(said);
    const isUnity = engine === 'unity';
    const releaseLabel = {
      nothing: undefined,
      multiply: 'Speed kept',
      cap: 'Speed left',
      gravity: 'Gravity factor',
    } as const;
    const { matched } = this;
    return html`${this.#scriptNote()}
      <div class="halves">
        <div class="entries">
          ${choice(t('Engine'), engineLabels, engine, (name) => this.#set(withEngine(typed, name)))}
          ${isUnity ? nothing : choice(t('Numbers in'), perLabels, per, (name) => this.#set(withPer(typed, name)))}
          ${this.#entry('speed', speed)} ${this.#entry('jumpSpeed', speed)}
          ${isUnity ? this.#entry('gravity', '× 9.81', undefined, 'Gravity scale') : this.#entry('gravity', change)}
          ${this.#entry('tileSize', length, String(usualTile(typed)))}
          ${this.#entry('acceleration', change, t('At once'))}
          ${this.#entry('braking', change, typed.numbers.acceleration?.trim() || t('At once'))}
          ${this.#entry('fastestFall', speed, t('No limit'))} ${this.#entry('fallingGravity', '×', '1')}
          ${choice(t('Letting go of jump'), releaseLabels, release, (name) => this.#set({ ...typed, release: name, numbers: { ...typed.numbers, releaseValue: '' } }))}
          ${release === 'nothing' ? nothing : this.#entry('releaseValue', release === 'cap' ? speed : '×', undefined, releaseLabel[release])}
          ${this.#entry('rate', said('Hz'), String(gameEngines[engine].rate))}
        </div>
        <div class="stack">
          ${errorLine(this.#error)}
          ${
            matched
              ? jumpPreview(
                  this.#context.app.engine,
                  matched.params,
                  unitsNamed(matched.units, matched.pixels ?? 1, matched.params.tickRate),
                )
              : this.#error
                ? nothing
                : html`<p class="prompt">
                    ${t("Enter a speed, a jump speed and gravity, or paste your player's script. Signs make no difference.")}
                  </p>`
          }
          ${this.#notes.map((note) => html`<p class="help">${said(note)}</p>`)}
          ${isUnity ? html`<p class="help">${t('For a jump by AddForce with an impulse, the jump speed is that force divided by the mass.')}</p>` : nothing}
          ${this.#script ? html`<textarea class="scrolls" readonly rows="9" aria-label=${t('Your script')} .value=${this.#script.text.slice(0, longestShown)}></textarea>` : nothing}
        </div>
      </div>`;
  }

  #scriptNote(): unknown {
    if (!this.#script) return nothing;
    const { remark, earlier } = this.#script;
    const putBack = (): void => {
      this.#script = undefined;
      this.#set(earlier);
    };
    const hadNumbers = Object.values(earlier.numbers).some(Boolean);
    return html`<div class="row remark">
      <p role="status">${remark}</p>
      ${hadNumbers ? button(t('Put my numbers back'), putBack, { icon: 'undo' }) : nothing}
    </div>`;
  }

  #entry(key: NumberKey, unit: string, placeholder?: string, label: Key = numberLabels[key]): unknown {
    const typed = this.#typed;
    const enter = (text: string): void => this.#set({ ...typed, numbers: { ...typed.numbers, [key]: text } });
    const isInvalid = Number.isNaN(numberIn(typed, key));
    return entry(t(label), typed.numbers[key] ?? '', enter, { unit, placeholder, isInvalid, isLive: true });
  }

  #set(typed: Typed): void {
    keepNumbers((this.#typed = typed));
    this.#convert();
    this.#context.redraw();
  }

  #convert(): void {
    const { per, engine } = this.#typed;
    [this.matched, this.#notes, this.#error] = [undefined, [], ''];
    try {
      const numbers = numbersOf(this.#typed);
      if (!numbers) return;
      const tileSize = readTileSize(String(numbers.tileSize));
      const { params, notes } = tuningFromNumbers(this.#context.app.engine, numbers);
      this.#notes = notes;
      this.matched = {
        params,
        title: stemOf(this.#script?.name ?? '') || t('My game'),
        units: ({ seconds: 'pixels-seconds', frames: 'pixels', units: 'tiles' } as const)[per],
        pixels: per === 'units' ? undefined : tileSize,
        unityUnits: engine === 'unity' ? tileSize : undefined,
      };
    } catch (error) {
      this.#error = said(messageOf(error));
    }
  }
}
