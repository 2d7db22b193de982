// The line to the command. One question is out at a time, so an answer is never older than the one before it.
import type { Answer, Question } from './protocol.ts';

/** `refused`: it is another run of the command, which has another secret. */
export type LineState = 'calling' | 'open' | 'lost' | 'refused';

export interface Caller {
  question(): Question;
  /** There is no answer unless the line is open. */
  hear(question: Question, answer?: Answer): void;
}

/** In milliseconds. The least keeps a drag to 40 writes a second. */
const pauses = { least: 25, usual: 200, lost: 1000 } as const;
const patienceMs = 5000;

export class Line {
  state: LineState = 'calling';
  /** Resolves after the first answer, or the lack of one. */
  readonly tried: Promise<void>;
  readonly #caller: Caller;
  readonly #signal: AbortSignal;
  #secret: string;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isAsking = false;
  #isWanted = false;
  #askedAt = 0;

  constructor(secret: string, caller: Caller, signal: AbortSignal) {
    [this.#secret, this.#caller, this.#signal] = [secret, caller, signal];
    // A tab that is out of sight has its timers slowed down.
    document.addEventListener('visibilitychange', () => this.hurry(), { signal });
    this.tried = this.#ask();
  }

  /** Asks as soon as it can. */
  hurry(): void {
    if (this.state !== 'open') return;
    this.#isWanted = true;
    if (!this.#isAsking) this.#askAfter(pauses.least);
  }

  useSecret(secret: string): void {
    this.#secret = secret;
    this.state = 'calling';
    this.#askAfter(0);
  }

  /** The pause counts from the last question. */
  #askAfter(pause: number): void {
    clearTimeout(this.#timer);
    const left = this.#askedAt + pause - performance.now();
    if (left > 0) this.#timer = setTimeout(() => void this.#ask(), left);
    else void this.#ask();
  }

  async #ask(): Promise<void> {
    if (this.#signal.aborted) return;
    [this.#isAsking, this.#isWanted, this.#askedAt] = [true, false, performance.now()];
    // After a break, it first finds out which file is there, and what has become of it.
    const question = this.state === 'open' ? this.#caller.question() : {};
    const answer = await this.#send(question);
    this.state = typeof answer === 'string' ? answer : 'open';
    try {
      this.#caller.hear(question, typeof answer === 'string' ? undefined : answer);
    } finally {
      this.#isAsking = false;
      if (this.state === 'lost') this.#askAfter(pauses.lost);
      else if (this.state === 'open') this.#askAfter(this.#pause());
    }
  }

  #pause(): number {
    return this.#isWanted ? pauses.least : pauses.usual;
  }

  async #send(question: Question): Promise<Answer | 'lost' | 'refused'> {
    try {
      const response = await fetch('live', {
        method: 'POST',
        headers: { authorization: `Bearer ${encodeURIComponent(this.#secret)}` },
        body: JSON.stringify(question),
        signal: AbortSignal.timeout(patienceMs),
      });
      if (response.ok) return JSON.parse(await response.text()) as Answer;
      return response.status === 403 ? 'refused' : 'lost';
    } catch {
      return 'lost';
    }
  }
}
