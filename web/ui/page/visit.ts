import type { Context } from '../context.ts';
import type { LiveBar } from '../live/bar.ts';
import { secretIn } from '../live/address.ts';
import { LibraryDoor } from './library-door.ts';
import { Library } from '../library/library.ts';
import { followAddress } from './address.ts';
import { TourDoor } from './tour-door.ts';

/** The parts of the full page that decide what is open, and keep it past a reload. */
export interface Visit {
  readonly library: Library;
  readonly libraryDoor: LibraryDoor;
  readonly tour: TourDoor;
  /** Under the command `live`, once it has loaded. */
  readonly live: () => LiveBar | undefined;
  /** Resolves once what the address asks for has been opened, or given up. */
  readonly opened: Promise<void>;
}

export function beginVisit(context: Context, onTour: () => void): Visit {
  // It listens first, so that the address knows whether an edit has been saved.
  const library = new Library(context);
  const libraryDoor = new LibraryDoor(context, library);
  const tour = new TourDoor(context, library, onTour);
  const isLent = (): boolean => tour.hasAddress;
  const secret = secretIn(location);
  const onBare = (): void => (secret === undefined ? libraryDoor.resume() : undefined);
  let bar: LiveBar | undefined;
  const bind = async (): Promise<void> => {
    if (secret === undefined) return;
    const module = await import('../live/bar.ts');
    await (bar = new module.LiveBar(context, secret)).opened;
  };
  const opened = followAddress(context, { library, isLent, onBare })
    .then(() => bind().catch((error: unknown) => context.notices.fail(error)))
    .then(() => tour.follow());
  return { library, libraryDoor, tour, live: () => bar, opened };
}
