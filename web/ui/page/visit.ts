import type { Context } from '../context.ts';
import { LibraryDoor } from './library-door.ts';
import { Library } from '../library/library.ts';
import { followAddress } from './address.ts';
import { TourDoor } from './tour-door.ts';

/** The parts of the full page that decide what is open, and keep it past a reload. */
export interface Visit {
  readonly library: Library;
  readonly libraryDoor: LibraryDoor;
  readonly tour: TourDoor;
  /** Resolves once what the address asks for has been opened, or given up. */
  readonly opened: Promise<void>;
}

export function beginVisit(context: Context, onTour: () => void): Visit {
  // It listens first, so that the address knows whether an edit has been saved.
  const library = new Library(context);
  const libraryDoor = new LibraryDoor(context, library);
  const tour = new TourDoor(context, library, onTour);
  const isLent = (): boolean => tour.hasAddress;
  const opened = followAddress(context, { library, isLent, onBare: () => libraryDoor.resume() });
  return { library, libraryDoor, tour, opened: opened.then(() => tour.follow()) };
}
