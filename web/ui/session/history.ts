import type { Config } from '../../formats/link.ts';

const maxSteps = 300;
const maxLevelCharacters = 64_000_000;

export interface Step {
  config: Config;
  /** Whether the step to or from it edits the level under the character, and does not open another. */
  inPlace: boolean;
}

/** Undo and redo. The edits of one gesture, such as a drag, are one step. */
export class History {
  readonly past: Step[] = [];
  readonly future: Step[] = [];
  #gesture: unknown;

  /** `before` is what an edit replaces. */
  note(before: Step, gesture: unknown): void {
    if (gesture === undefined || gesture !== this.#gesture) this.past.push(before);
    this.#gesture = gesture;
    this.future.length = 0;
    const size = (): number =>
      [...new Set(this.past.map(({ config }) => config.level))].reduce((sum, level) => sum + level.length, 0);
    while (this.past.length > maxSteps || size() > maxLevelCharacters) this.past.shift();
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  /** Takes one step with `apply`. If that throws, the history stays as it was. */
  travel(direction: 'past' | 'future', present: Config, apply: (step: Step) => void): void {
    const step = this[direction].at(-1);
    if (!step) return;
    apply(step);
    this[direction].pop();
    this[direction === 'past' ? 'future' : 'past'].push({ config: present, inPlace: step.inPlace });
    this.endGesture();
  }
}
