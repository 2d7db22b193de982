import type { SearchOptions } from '../../engine/search/search.ts';
import type { Jobs, Reply, Request } from './worker.ts';

/** The page's end of the search Worker. */
export class Solver {
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #lastId = 0;

  constructor(signal: AbortSignal) {
    this.#worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => this.#waiting.get(data.id)?.(data));
    this.#worker.addEventListener('error', () =>
      this.#waiting.forEach((answer, id) => answer({ id, error: 'The search could not start its Worker' })),
    );
    signal.addEventListener('abort', () => this.#worker.terminate());
  }

  /** A job that is cancelled never settles. */
  ask<Job extends keyof Jobs>(
    job: Job,
    options: SearchOptions,
    onUpdate: (reply: Reply) => void,
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    const id = ++this.#lastId;
    this.#worker.postMessage({ id, job, options } satisfies Request);
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, (reply) => {
        if (reply.progress ?? reply.ledges) return onUpdate(reply);
        this.#waiting.delete(id);
        if (reply.error === undefined) resolve(reply.result as Awaited<ReturnType<Jobs[Job]>>);
        else reject(new Error(reply.error));
      });
    });
  }

  cancelAll(): void {
    for (const id of this.#waiting.keys()) this.#worker.postMessage({ id, job: 'cancel' } satisfies Request);
    this.#waiting.clear();
  }
}
