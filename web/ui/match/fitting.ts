import { html, nothing } from 'lit-html';
import { said, t } from '../../text/text.ts';
import { button } from '../kit.ts';
import type { FitReply, FitRequest } from './fit-worker.ts';
import { type FormContext, type Matched, errorLine, progressBar } from './form.ts';
import { Result } from './result.ts';

type Stage =
  | { kind: 'idle' | 'asking' | 'cancelled' }
  | { kind: 'working'; worker: Worker; share: number }
  | { kind: 'failed'; error: string }
  | { kind: 'done'; result: Result };

/** One recording's fit, from its progress to its result. */
export class Fitting {
  readonly #context: FormContext;
  #stage: Stage = { kind: 'idle' };
  #asked: { request: FitRequest; title: string } | undefined;

  constructor(context: FormContext) {
    this.#context = context;
    context.app.signal.addEventListener('abort', () => this.clear());
  }

  get matched(): Matched | undefined {
    return this.#stage.kind === 'done' ? this.#stage.result.matched : undefined;
  }

  get isIdle(): boolean {
    return this.#stage.kind === 'idle';
  }

  /** The answer that was given for the last recording. */
  get yUp(): boolean | undefined {
    return this.#asked?.request.yUp;
  }

  start(request: FitRequest, title: string): void {
    const worker = new Worker(new URL('./fit-worker.ts', import.meta.url), { type: 'module' });
    const hear = (stage: Stage): void => {
      if (this.#stage.kind === 'working' && this.#stage.worker === worker) this.#enter(stage);
    };
    worker.addEventListener('error', () => hear({ kind: 'failed', error: t('The fit could not start its Worker') }));
    worker.addEventListener('message', ({ data }: MessageEvent<FitReply>) => {
      if ('progress' in data) hear({ kind: 'working', worker, share: data.progress });
      else if ('fit' in data) hear({ kind: 'done', result: new Result(this.#context, data.fit, title) });
      else hear(data.isUnsureAxis ? { kind: 'asking' } : { kind: 'failed', error: said(`${data.error}.`) });
    });
    worker.postMessage(request);
    this.#asked = { request, title };
    this.#enter({ kind: 'working', worker, share: 0 });
  }

  clear(): void {
    this.#asked = undefined;
    this.#enter({ kind: 'idle' });
  }

  render(): unknown {
    const stage = this.#stage;
    const again = (more: Partial<FitRequest> = {}): void =>
      this.#asked && this.start({ ...this.#asked.request, ...more }, this.#asked.title);
    switch (stage.kind) {
      case 'idle':
        return nothing;
      case 'working':
        return progressBar(t('Fitting…'), stage.share, () => this.#enter({ kind: 'cancelled' }));
      case 'cancelled':
        return html`<div class="row">
          <p role="status">${t('The fit was cancelled.')}</p>
          ${button(t('Fit it'), () => again())}
        </div>`;
      case 'asking':
        return html`<div class="row remark">
          <p role="alert">${t('The jumps go toward larger y. Which way does y point in this game?')}</p>
          ${button(t('y points up'), () => again({ yUp: true }), { look: 'primary' })}
          ${button(t('y points down'), () => again({ yUp: false }))}
        </div>`;
      case 'failed':
        return errorLine(stage.error);
      case 'done':
        return stage.result.render();
    }
  }

  #enter(stage: Stage): void {
    const before = this.#stage;
    if (before.kind === 'working' && (stage.kind !== 'working' || stage.worker !== before.worker))
      before.worker.terminate();
    this.#stage = stage;
    this.#context.redraw();
  }
}
