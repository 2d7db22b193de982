// Long work as a generator that yields after each small piece, so that one copy of it can run at once or in slices.

/** Work that holds anything frees it in a `finally`, which also runs when the work is given up. */
export type Steps<Result = void> = Generator<undefined, Result, undefined>;

/** The most ticks in one step. A tick among 256 platforms costs a thousand plain ones, and these must fit a slice. */
export const ticksPerStep = 32;

/** A slice ends with the step that passes this. The rest of 100 ms is for that step, and for slower machines. */
export const sliceMs = 20;

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Lets input, timers and drawing have the thread. A timer would do, but a hidden tab gets only one a second. */
export function yieldToEvents(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/**
 * The first slice runs within the call, so work that is short is done when it returns.
 * Once `signal` has aborted no more steps are taken, and the result is undefined.
 */
export function inSlices<Result>(steps: Steps<Result>): Promise<Result>;
export function inSlices<Result>(steps: Steps<Result>, signal: AbortSignal): Promise<Result | undefined>;
export async function inSlices<Result>(
  steps: Steps<Result | undefined>,
  signal?: AbortSignal,
): Promise<Result | undefined> {
  let began = performance.now();
  while (!signal?.aborted) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - began < sliceMs) continue;
    await yieldToEvents();
    began = performance.now();
  }
  steps.return(undefined);
  return undefined;
}
