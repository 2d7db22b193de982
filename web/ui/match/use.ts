// What can be done with a match.
import { maxTitleLength } from '../../link/link.ts';
import { t } from '../../text/text.ts';
import { unitsInWords } from '../../wording/units.ts';
import type { Context } from '../context.ts';
import { presetAlone } from '../library/document.ts';
import type { Library } from '../library/library.ts';
import { setTileLength } from '../page/export-choices.ts';
import type { TourDoor } from '../page/tour-door.ts';
import { beginningFrom } from '../tour/progress.ts';
import type { Matched } from './form.ts';

export interface Doors {
  library: Library;
  tour: TourDoor;
}

/** Any speed and jump can move here, which is true of no other level. */
const level = 'flat';

function open(context: Context, { library }: Doors, matched: Matched, isPinned: boolean): void {
  const { session, engine, scale } = context;
  const { params, units, pixels, unityUnits } = matched;
  const title = matched.title.slice(0, maxTitleLength).replace(/\p{Surrogate}/gu, '');
  const b = isPinned ? { preset: 'plain', params } : undefined;
  session.dispatch({ type: 'open', config: { ...presetAlone(engine, 'plain'), params, title, level, b } });
  library.adopt();
  if (pixels) setTileLength(context, 'px', pixels);
  if (unityUnits) setTileLength(context, 'units', unityUnits);
  scale.setUnits(session.config, units);
}

/** It is another document, and a step of undo. */
export function play(context: Context, doors: Doors, matched: Matched): void {
  open(context, doors, matched, false);
  const units = unitsInWords(context.scale.unitsOf(context.session.config));
  context.announce(t('The match is in your library. Its figures are in {units}.', { units }));
}

/** The match is opened first, so that leaving the tour comes back to it. */
export function mend(context: Context, doors: Doors, matched: Matched): Promise<void> {
  open(context, doors, matched, true);
  const { params, title } = context.session.config;
  return doors.tour.openOwn(beginningFrom(context.engine, params, title));
}
