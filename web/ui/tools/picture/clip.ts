import type { Config } from '../../../link/link.ts';
import { maxPictureSeconds } from '../../../picture/subject.ts';
import { type Recording, type Stretch, heldIn, ticksOf, timeOf, tuningsOf } from '../../../link/stretch.ts';
import type { UnitChoice } from '../../../wording/units.ts';
import type { Context } from '../../context.ts';
import { runLink } from '../../page/share.ts';

type Source = Pick<Context, 'session' | 'scale'>;

const usualSeconds = 5;
const leastSeconds = 0.2;
/** After a change of tuning, this much play is enough for a picture of its own. */
const enoughSeconds = 1;

/** All that a picture of the run is drawn from. It is made afresh from the session, so none of it can fall behind. */
export interface Clip extends Recording, UnitChoice {
  /** Of the whole recording. */
  seconds: number;
  stretch: Required<Stretch>;
  /** The tunings and names with which the stretch ends, in the present level. */
  held: Config;
  rejoins: boolean;
}

/** A replay that was sent is taken whole if it fits, and the person's own play by the last tuning that they moved with. */
function usualStretch(recording: Recording, isReplay: boolean): Required<Stretch> {
  const { inputs, changes } = recording.log;
  const lastInput = inputs.findLastIndex(Boolean);
  const next = changes.find(({ tick, push }) => tick > lastInput && !push);
  const to = timeOf(recording, next?.tick);
  const earlier = changes.filter(({ tick }) => tick <= lastInput);
  const edited = timeOf(recording, earlier.findLast(({ level, tiles }) => level ?? tiles)?.tick ?? 0);
  if (isReplay && to <= 3 * usualSeconds) return { from: edited, to };
  const retuned = timeOf(recording, earlier.findLast(({ params }) => params)?.tick ?? 0);
  return { from: Math.max(to - usualSeconds, edited, to - retuned >= enoughSeconds ? retuned : 0), to };
}

/** Undefined if nothing has been played. A `chosen` stretch lasts for as long as the recording reaches into it. */
export function clipOf({ session, scale }: Source, chosen?: Required<Stretch>): Clip | undefined {
  const recording = runLink({ session }, 0);
  if (!recording.log.inputs.some(Boolean)) return undefined;
  const seconds = timeOf(recording);
  const stretch =
    chosen && chosen.from < seconds
      ? { from: chosen.from, to: Math.min(chosen.to, seconds) }
      : usualStretch(recording, session.watching);
  const all = heldIn(session.engine, recording, ticksOf(recording, stretch)).map(({ held }) => held);
  const { tileSize, perSecond } = scale.sharedUnits(all.flatMap(tuningsOf));
  const held = { ...all[all.length - 1], level: session.config.level };
  return { ...recording, seconds, stretch, held, tileSize, perSecond, rejoins: session.state.rejoins };
}

/** The other end gives way, so that the stretch is never empty or too long. */
export function moved(stretch: Required<Stretch>, end: 'from' | 'to', time: number, total: number): Required<Stretch> {
  const least = Math.min(leastSeconds, total);
  if (end === 'from') {
    const from = Math.min(time, total - least);
    return { from, to: Math.min(Math.max(stretch.to, from + least), from + maxPictureSeconds) };
  }
  const to = Math.min(Math.max(time, least), total);
  return { from: Math.max(Math.min(stretch.from, to - least), to - maxPictureSeconds), to };
}
