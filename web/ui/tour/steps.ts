// What a step of the tour is. steps.json has them all.
import type { EventName, Params, Point } from '../../engine/types.ts';
import type { Overlay, ViewSettings } from '../../engine/tuning/view-settings.ts';
import data from './steps.json';

/** Values to lay over a tuning. */
export interface Mend {
  params?: Partial<Params>;
  view?: Partial<ViewSettings>;
}

/** What is to be done. Every part that is given must hold. */
export interface Goal {
  /** One of these has happened. */
  events?: EventName[];
  finishes?: boolean;
  /** It stands still between these two values of x. */
  stopsIn?: [number, number];
  /** Of its jumps, one was much lower than another. */
  hopsAndLeaps?: boolean;
}

/** One move of a demonstration: what it waits for, in this order, and what it then does. */
export interface Cue {
  past?: number;
  when?: 'airborne' | 'grounded' | 'apex' | 'sliding';
  /** It would land within this many ticks. */
  landsIn?: number;
  /** In ticks. */
  wait?: number;
  /** The direction to hold from then on. */
  x?: number;
  /** The ticks for which to hold it. */
  jump?: number;
  dash?: boolean;
}

export interface Lesson {
  /** Where a step offers several. */
  name?: string;
  /** The level's hint. */
  task: string;
  praise: string;
  /** For reaching the star without the thing that is taught. */
  almost?: string;
  controls: string[];
  overlays?: Overlay[];
  /** What After is, until the visitor changes it. */
  mend: Mend;
  goal: Goal;
  start?: Point;
  rows: string[];
  cues: Cue[];
}

export interface TourStep {
  /** Links have it, so it never changes. */
  id: string;
  title: string;
  text: string;
  /** Whether the first tuning plays as a ghost. Such a step mends nothing. */
  races?: boolean;
  lessons: Lesson[];
}

/** The tuning that feels bad, on top of the default preset. */
export const first: Mend = data.first;
export const steps = data.steps as TourStep[];

export function levelOf(
  { title }: TourStep,
  { task, controls, rows }: Lesson,
  isParameter: (key: string) => boolean,
): string {
  const tune = controls.filter(isParameter).join(' ');
  return [`title: ${title}`, `hint: ${task}`, ...(tune ? [`tune: ${tune}`] : []), ...rows, ''].join('\n');
}
