import { list, record, text as checkText } from '../../engine/check.ts';
import { overlayNames } from '../../engine/tuning/view-settings.ts';
import { type Action, type Bindings, type Key, actionNames, defaultBindings } from '../../input/bindings.ts';
import type { Context } from '../context.ts';
import { keepScale, keptScale } from './export-choices.ts';
import { Shelf } from '../library/shelf.ts';

/** Undefined unless the text is a whole set of bindings. */
function readBindings(text: string | undefined): Bindings | undefined {
  try {
    const stored = record('The keys', JSON.parse(text ?? ''));
    const keysOf = (action: Action): Key[] =>
      list('Its keys', stored[action] ?? defaultBindings[action]).map((key) => {
        const { code, label } = record('A key', key);
        return { code: checkText('Its code', code), label: checkText('Its label', label) };
      });
    return Object.fromEntries(actionNames.map((action) => [action, keysOf(action)])) as Record<Action, Key[]>;
  } catch {
    return undefined;
  }
}

/** The theme, overlays, units and keys, which are the person's own and so stay out of links. */
export class Preferences {
  readonly #shelf = new Shelf('setting');
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
    const theme = this.#shelf.get('theme');
    if (theme === 'light' || theme === 'dark') context.root.host.setAttribute('theme', theme);
    const overlays = this.#shelf.get('overlays')?.split(' ') ?? [];
    context.setLooks({ overlays: new Set(overlayNames.filter((name) => overlays.includes(name))) });
    const { scale } = context;
    scale.choice = keptScale();
    scale.onChoice = (): void => {
      keepScale(scale.choice);
      context.update();
    };
    context.bindings = readBindings(this.#shelf.get('keys')) ?? defaultBindings;
  }

  /** It throws if the storage refuses. */
  saveKeys(bindings: Bindings): void {
    this.#shelf.set('keys', bindings === defaultBindings ? undefined : JSON.stringify(bindings));
  }

  toggleTheme(): void {
    const theme = this.#context.looks.dark ? 'light' : 'dark';
    this.#context.root.host.setAttribute('theme', theme);
    this.#store('theme', theme);
  }

  remember(): void {
    this.#store('overlays', [...this.#context.looks.overlays].join(' ') || undefined);
  }

  #store(name: string, value: string | undefined): void {
    try {
      this.#shelf.set(name, value);
    } catch {
      // A preference that lasts only as long as the tab is not worth a message.
    }
  }
}
