import { overlayNames } from '../../engine/view-settings.ts';
import type { Context } from '../context.ts';
import { Shelf } from './storage.ts';

/** The theme and overlays, which are the person's own and so stay out of links. */
export class Preferences {
  readonly #shelf = new Shelf('setting');
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
    const theme = this.#shelf.get('theme');
    if (theme === 'light' || theme === 'dark') context.root.host.setAttribute('theme', theme);
    const overlays = this.#shelf.get('overlays')?.split(' ') ?? [];
    context.setLooks({ overlays: new Set(overlayNames.filter((name) => overlays.includes(name))) });
  }

  toggleTheme(): void {
    const theme = this.#context.looks.dark ? 'light' : 'dark';
    this.#context.root.host.setAttribute('theme', theme);
    this.#remember('theme', theme);
  }

  rememberOverlays(): void {
    this.#remember('overlays', [...this.#context.looks.overlays].join(' '));
  }

  #remember(name: string, value: string): void {
    try {
      if ((this.#shelf.get(name) ?? '') !== value) this.#shelf.set(name, value);
    } catch {
      // A preference that lasts only as long as the tab is not worth a message.
    }
  }
}
