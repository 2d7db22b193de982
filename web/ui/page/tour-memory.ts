import { Shelf } from '../library/shelf.ts';

const nameOf = (from: string): string => (from ? `tour-from-${from}` : 'tour');

/**
 * What the browser and the address keep of the tour. It is apart from the tour's code, which loads on use.
 * Each tour from a tuning of the person's own has an ID, and is kept apart from every other.
 */
export class TourMemory {
  readonly #shelf = new Shelf('setting');
  /** For where storage is blocked. */
  readonly #unstored = new Map<string, string>();
  /** The ID of the tour that is on. Empty for the usual one. */
  from = '';
  #hasEntered = false;

  /** The step that the address names. Empty if it only asks for the tour, and undefined if it does not. */
  get linkedStep(): string | undefined {
    return new URLSearchParams(location.search).get('tour')?.trim();
  }

  /** The ID in the address, if that is of a tour that this browser has. */
  get linkedFrom(): string {
    const from = new URLSearchParams(location.search).get('from') ?? '';
    return /^\w+$/.test(from) && this.progressOf(from) ? from : '';
  }

  /** The ID of the person's own tour that was last on, or else empty. */
  get latestFrom(): string {
    return this.#read('tour-latest') ?? '';
  }

  /** Empty if the tour has been declined, and undefined for a first visitor. */
  get progress(): string | undefined {
    return this.progressOf(this.from);
  }

  progressOf(from: string): string | undefined {
    return this.#read(nameOf(from));
  }

  save(progress: string): void {
    this.#write(nameOf(this.from), progress);
    if (this.from) this.#write('tour-latest', this.from);
  }

  /** Each step is an entry of the tab's history, so Back goes to the one before, and then to the visitor's own work. */
  enter(step: string, progress: string): void {
    this.save(progress);
    const isLinked = this.linkedStep !== undefined && !this.#hasEntered;
    this.#hasEntered = true;
    this.#show(step, '', isLinked ? 'replaceState' : 'pushState');
  }

  leave(progress?: string): void {
    if (progress !== undefined) this.save(progress);
    this.#show(undefined, location.hash, 'replaceState');
  }

  #read(name: string): string | undefined {
    return this.#unstored.get(name) ?? this.#shelf.get(name);
  }

  #write(name: string, value: string): void {
    this.#unstored.set(name, value);
    try {
      this.#shelf.set(name, value);
    } catch {
      // A reload then keeps the step, which is in the address, with the suggested values.
    }
  }

  #show(step: string | undefined, hash: string, how: 'pushState' | 'replaceState'): void {
    const address = Object.assign(new URL(location.href), { hash });
    if (step === undefined) address.searchParams.delete('tour');
    else address.searchParams.set('tour', step);
    if (step !== undefined && this.from) address.searchParams.set('from', this.from);
    else if (this.linkedFrom) address.searchParams.delete('from');
    if (address.href !== location.href) history[how](history.state, '', address);
  }
}
