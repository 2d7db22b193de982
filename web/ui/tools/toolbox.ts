import { html, nothing, render, svg } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { type Key, said, t } from '../../text/text.ts';
import layerStyles from '../arcs/layer.css?inline';
import { keepingFocus } from '../keep-focus.ts';
import { type IconName, adoptStyles, button } from '../kit.ts';
import type { Tool, ToolContext } from './tool.ts';
import styles from './toolbox.css?inline';

type ToolModule = Promise<{ default: new (context: ToolContext) => Tool }>;

/** What people come to do. */
export type Purpose = 'Tune' | 'Level' | 'Share';

interface Entry {
  purpose: Purpose;
  icon: IconName;
  load: () => ToolModule;
}

const tools = {
  Measure: { purpose: 'Tune', icon: 'arc', load: () => import('./measure/measure.ts') },
  Timeline: { purpose: 'Tune', icon: 'timeline', load: () => import('./timeline/timeline.ts') },
  Compare: { purpose: 'Tune', icon: 'swap', load: () => import('./compare/compare.ts') },
  Edit: { purpose: 'Level', icon: 'pencil', load: () => import('./editor/editor.ts') },
  Reach: { purpose: 'Level', icon: 'flag', load: () => import('./reach/reach.ts') },
  Picture: { purpose: 'Share', icon: 'picture', load: () => import('./picture/picture.ts') },
  Export: { purpose: 'Share', icon: 'file', load: () => import('./files/files.ts') },
} as const satisfies Partial<Record<Key, Entry>>;
const catalogue: Record<string, Entry> = tools;

/** Loads tools on use. One has the dock at a time. */
export class Toolbox {
  readonly dock: HTMLElement = Object.assign(document.createElement('section'), {
    className: 'dock scrolls',
    hidden: true,
  });
  readonly layer: HTMLElement = Object.assign(document.createElement('div'), { className: 'layer' });
  readonly #shared: Omit<ToolContext, 'signal' | 'redraw'>;
  readonly #open = new Map<string, { tool: Tool; closer: AbortController }>();
  #shown = '';
  #scale = 0;
  #pending = false;

  constructor(shared: Omit<ToolContext, 'signal' | 'redraw'>) {
    this.#shared = shared;
    const { root, signal } = shared.app;
    for (const css of [layerStyles, styles]) adoptStyles(root, css);
    signal.addEventListener('abort', () => this.closeAll());
    // Were the dock to grow in the middle of a drag, the world would move under the pointer.
    const hold = (): string => (this.dock.style.height = `${this.dock.getBoundingClientRect().height}px`);
    const letGo = (): string => (this.dock.style.height = '');
    this.layer.addEventListener('pointerdown', hold, { capture: true, signal });
    for (const type of ['pointerup', 'pointercancel']) window.addEventListener(type, letGo, { signal });
  }

  buttons(purpose: Purpose): unknown {
    return Object.entries(catalogue)
      .filter(([, tool]) => tool.purpose === purpose)
      .map(([name, { icon }]) =>
        button(said(name), () => void this.show(name === this.#shown ? '' : name), {
          icon,
          look: 'quiet',
          pressed: name === this.#shown,
        }),
      );
  }

  /** With an empty name, closes the dock. */
  async show(name: string): Promise<void> {
    const { app } = this.#shared;
    const leaving = this.#open.get(this.#shown);
    if (leaving && name !== this.#shown && (!name || !leaving.tool.stays)) {
      leaving.closer.abort();
      this.#open.delete(this.#shown);
    }
    this.#shown = name;
    this.dock.scrollTop = 0;
    if (name) app.sheetOpen = false;
    try {
      if (name && !this.#open.has(name)) {
        const module = await catalogue[name].load();
        if (this.#shown !== name || this.#open.has(name)) return;
        const closer = new AbortController();
        const tool = new module.default({ ...this.#shared, signal: closer.signal, redraw: () => this.redraw() });
        adoptStyles(app.root, tool.styles);
        this.#open.set(name, { closer, tool });
      }
    } catch (error) {
      this.#shown = '';
      app.notices.fail(error);
    }
    app.update();
  }

  closeAll(): void {
    for (const { closer } of this.#open.values()) closer.abort();
    this.#open.clear();
    this.#shown = '';
  }

  redraw(): void {
    if (!this.#pending) queueMicrotask(() => this.#render());
    this.#pending = true;
  }

  /** Keeps the overlays on the world as the camera moves. */
  frame(alpha: number): void {
    if (this.#open.size === 0) return;
    for (const { tool } of this.#open.values()) tool.frame?.(this.layer, alpha);
    const { stage } = this.#shared.app;
    this.layer.querySelector('svg')?.setAttribute('viewBox', stage.viewBox);
    if (stage.camera.scale !== this.#scale) this.redraw();
  }

  #render(): void {
    const { app } = this.#shared;
    this.#pending = false;
    if (app.signal.aborted) return;
    const shown = this.#open.get(this.#shown)?.tool;
    this.#scale = app.stage.camera.scale;
    const scope = this.#shown.toLowerCase();
    const close = button(t('Close {tool}', { tool: said(this.#shown) }), () => void this.show(''), {
      icon: 'close',
      look: 'bare',
      word: t('Close'),
    });
    const overlays = Array.from(
      this.#open,
      ([name, { tool }]) => svg`<g class=${name.toLowerCase()}>${tool.overlay?.(1 / this.#scale)}</g>`,
    );
    keepingFocus(
      app.root,
      () => app.focusStage(),
      () => {
        render(
          shown
            ? keyed(
                shown,
                html`<div class="tool ${scope}">${shown.dock()}</div>
                  ${close}`,
              )
            : nothing,
          this.dock,
        );
        render(
          html`<div class=${scope}>${shown?.layer?.()}</div>
            <svg aria-hidden="true">${overlays}</svg>`,
          this.layer,
        );
        Object.assign(this.dock, { hidden: !shown, ariaLabel: said(this.#shown) });
      },
    );
  }
}
