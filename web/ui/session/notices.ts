import { messageOf } from '../../engine/check.ts';

export interface Notice {
  kind: 'done' | 'warning' | 'error';
  text: string;
  /** Shown in a field, for copying by hand. */
  copyable?: string;
  action?: { label: string; run: () => void };
}

/** Messages for the person. One that says "done" goes by itself; the others stay until dismissed or replaced. */
export class Notices {
  list: Notice[] = [];
  readonly #onChange: (added?: Notice) => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onChange: (added?: Notice) => void) {
    this.#onChange = onChange;
  }

  show(notice: Notice): void {
    this.list = [...this.list.filter(({ kind, text }) => kind !== 'done' && text !== notice.text).slice(-2), notice];
    clearTimeout(this.#timer);
    this.#timer =
      notice.kind === 'done' ? setTimeout(() => this.dismiss(notice), 3000 + 40 * notice.text.length) : undefined;
    this.#onChange(notice);
  }

  fail(error: unknown): void {
    this.show({ kind: 'error', text: messageOf(error) });
  }

  /** Runs `work`, and shows why if it throws. Returns whether it did not. */
  attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.fail(error);
      return false;
    }
  }

  /** One notice, or all. */
  dismiss(notice?: Notice): void {
    if (!notice || notice.kind === 'done') clearTimeout(this.#timer);
    this.list = this.list.filter((other) => notice && other !== notice);
    this.#onChange();
  }
}
