import { Shelf } from '../library/shelf.ts';

/** What the browser and the address keep of the tour. It is apart from the tour's code, which loads on use. */
export class TourMemory {
  readonly #shelf = new Shelf('setting');
  /** For where storage is blocked. */
  #progress: string | undefined;
  #hasEntered = false;

  /** The step that the address names. Empty if it only asks for the tour, and undefined if it does not. */
  get linkedStep(): string | undefined {
    return new URLSearchParams(location.search).get('tour')?.trim();
  }

  /** Empty if the tour has been declined, and undefined for a first visitor. */
  get progress(): string | undefined {
    return this.#progress ?? this.#shelf.get('tour');
  }

  save(progress: string): void {
    this.#progress = progress;
    try {
      this.#shelf.set('tour', progress);
    } catch {
      // A reload then keeps the step, which is in the address, with the suggested values.
    }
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

  #show(step: string | undefined, hash: string, how: 'pushState' | 'replaceState'): void {
    const address = Object.assign(new URL(location.href), { hash });
    if (step === undefined) address.searchParams.delete('tour');
    else address.searchParams.set('tour', step);
    if (address.href !== location.href) history[how](history.state, '', address);
  }
}
