// What a picture is of, worked out by the controller: a tuning's jumps, or a stretch of a run.
import { succeeds } from '../engine/check.ts';
import { withWorld } from '../engine/runs/replay.ts';
import type { LevelParts, MoveName, Params, Point } from '../engine/types.ts';
import type { World } from '../engine/world.ts';
import { type Footing, type PathEngine, flatPoints, landmarksOf, placeOf, traceArc } from '../engine/runs/arcs.ts';
import { type Things, thingsIn } from '../engine/runs/things.ts';
import { type Assist, assistsIn } from '../wording/assists.ts';
import type { Config, Link } from '../link/link.ts';
import { type Recording, type Stretch, heldIn, ticksOf } from '../link/stretch.ts';
import { writeLink } from '../link/writer.ts';
import { measuresOf } from '../wording/measures.ts';
import { withNames } from '../embedding/pair.ts';
import { said, t } from '../text/text.ts';
import { type ButtonName, pressedAt } from '../wording/pressed.ts';
import { type UnitChoice, figure } from '../wording/units.ts';
import { type Caption, captionsOf } from './captions.ts';
import { Take, type TakeOptions } from './take.ts';

export const samplesPerSecond = 30;
export const maxPictureSeconds = 60;

export interface SubjectOptions extends TakeOptions, UnitChoice {}

/** The character or its ghost. */
export interface Actor {
  /** One for a still, and one for each sample of a run. `half` is of its box. */
  places: (Footing & { half: Point })[];
  /** Each has x and y pairs. A run's trail has no `move`. If it fades, it is in pieces, each drawn from a `sample` on. */
  lines: { move?: MoveName; points: number[]; sample?: number }[];
  /** Its running jump on flat ground, and that jump's apex and landing. */
  flat: number[];
  landmarks: (Point & { text: string })[];
}

export interface Subject {
  /** What it opens as. A level that is too large for a link leaves it without one. */
  link?: string;
  title: string;
  /** More than one if the tuning changes in a run. */
  captions: Caption[];
  level: LevelParts;
  /** The character, then perhaps its ghost. */
  actors: Actor[];
  /** For each sample, x and y of the centre of each moving platform. */
  platforms: number[][];
  /** For each sample, as the character's run has them. A ghost's own are not shown. */
  things: Things[];
  run?: {
    buttons: [ButtonName, string][];
    pressed: Set<ButtonName>[];
    /** Where an assist helped, and the sample at which it did. */
    assists: (Point & { event: Assist; sample: number })[];
  };
}

/** The whole trail of a longer run would be a scribble, so it fades, in pieces of this many points. */
const wholeTrailSeconds = 10;
const pieceTicks = 10;
/** A character that starts in the air is given this long to land. */
const settleSeconds = 3;

function halfOf({ extentsX: x, extentsY: y }: Params): Point {
  return { x, y };
}

function settled(world: World): Footing {
  const start = world.save();
  for (let tick = 0; tick < settleSeconds * world.params.tickRate && world.state.deaths === 0; tick++) {
    world.step();
    if (world.state.grounded) return world.state;
  }
  world.restore(start);
  return world.state;
}

/** The table has the height of a standing jump. Where a running one has another, its mark says so. */
function flatJumpOf(
  engine: PathEngine,
  params: Params,
  footing: Footing,
  { tileSize }: SubjectOptions,
): Pick<Actor, 'flat' | 'landmarks'> {
  const landmarks = landmarksOf(measuresOf(engine, params));
  const points = flatPoints(engine, params);
  const top = points.reduce((best, value, at) => (at % 2 && value > points[best] ? at : best), 1);
  const differs = landmarks.length > 0 && Math.abs(points[top] / landmarks[0].up - 1) > 0.02;
  if (landmarks.length > 0 && points.length > 0)
    landmarks[0] = { ahead: points[top - 1], up: points[top], length: differs ? points[top] : landmarks[0].length };
  const marks = landmarks.map((landmark, index) => {
    const length = figure(landmark.length, 'tiles', { tileSize, tickRate: params.tickRate });
    return {
      ...placeOf(footing, landmark),
      text: differs && index === 0 ? t('{length}, running|jump', { length }) : length,
    };
  });
  return {
    flat: points.map((value, at) => (at % 2 ? footing.y + value : footing.x + footing.facing * value)),
    landmarks: marks,
  };
}

function stillOf(engine: PathEngine, config: Config, options: SubjectOptions, facing?: number): Subject {
  const { level, start, b } = config;
  const parts = engine.readLevel(level);
  const width = parts.rows[0].length;
  const platforms: number[][] = [];
  const things: Things[] = [];
  const tunings = [config.params, ...(b ? [b.params] : [])];
  const actors = tunings.map((params, index) => {
    const own = start && { x: start.x, y: start.y + params.extentsY - config.params.extentsY };
    return withWorld(engine, { level, params, start: own }, (world): Actor => {
      const stood = settled(world);
      const way = facing ?? stood.facing;
      // A jump into the side of the level would show nothing, so it goes the way that has more room.
      const [ahead, behind] = way > 0 ? [width - stood.x, stood.x] : [stood.x, width - stood.x];
      const isCramped = ahead < Math.min(measuresOf(engine, config.params).distance, behind);
      const footing = { x: stood.x, y: stood.y, facing: isCramped ? -way : way };
      if (index === 0) {
        platforms.push(Array.from(engine.module.platformCentres(world.handle, 1)));
        things.push(thingsIn(engine, world));
      }
      const moves: readonly MoveName[] = b ? ['running'] : engine.moves;
      return {
        places: [{ ...footing, half: halfOf(params) }],
        lines: moves
          .map((move) => ({ move, points: traceArc(engine, world, move, footing) }))
          .filter(({ points }) => points.length > 0),
        ...flatJumpOf(engine, params, footing, options),
      };
    });
  });
  const named = options.labels ? withNames(config, options.labels) : config;
  return { ...captionsOf(engine, [named], options), level: parts, actors, platforms, things };
}

function runOf(engine: PathEngine, take: Take, options: SubjectOptions): Subject {
  const { run, ghost } = take;
  const { level } = run.world;
  const tracks = take.worlds.map(() => ({ places: [] as Actor['places'], lines: [{ points: [] }] as Actor['lines'] }));
  const held: Config[] = [];
  const platforms: number[][] = [];
  const things: Things[] = [];
  const pressed: Set<ButtonName>[] = [];
  const assists: NonNullable<Subject['run']>['assists'] = [];
  const fades = take.seconds > wholeTrailSeconds;
  const extendTrails = (): void => {
    for (const [index, { lines }] of tracks.entries()) {
      const { x, y, events } = index && ghost ? ghost.place : run.world.state;
      if (events & engine.events.respawned) lines.push({ points: [] });
      const line = lines[lines.length - 1];
      const { points } = line;
      if (points.at(-2) !== x || points.at(-1) !== y) points.push(x, y);
      if (!fades) continue;
      line.sample = pressed.length;
      if (points.length >= 2 * pieceTicks) lines.push({ points: [x, y] });
    }
  };
  const noteAssists = (): void => {
    const { x, y, events } = run.world.state;
    for (const event of assistsIn(engine, events)) assists.push({ x, y, event, sample: pressed.length });
  };
  extendTrails();
  take.eachFrame(
    samplesPerSecond,
    () => {
      extendTrails();
      noteAssists();
    },
    (alpha) => {
      for (const [index, { places }] of tracks.entries())
        places.push({ ...take.placeAt(alpha, index === 1), half: halfOf(take.worlds[index].params) });
      held.push(take.held);
      platforms.push(Array.from(engine.module.platformCentres(run.world.handle, alpha)));
      things.push(thingsIn(engine, run.world, alpha));
      pressed.push(pressedAt(run, run.position));
    },
  );
  return {
    ...captionsOf(engine, held, options),
    level,
    actors: tracks.map((track) => ({ ...track, flat: [], landmarks: [] })),
    platforms,
    things,
    run: { buttons: take.buttons.map(([name, label]) => [name, said(label)]), pressed, assists },
  };
}

/** The recording as far as the end of the stretch, so that it opens with the tuning that the picture ends with. */
function upTo(engine: PathEngine, recording: Recording, stretch: Stretch = {}): Recording {
  const { config, log } = recording;
  const [first, last] = ticksOf(recording, stretch);
  const { held } = heldIn(engine, recording, [first, last]).at(-1) ?? { held: config };
  return {
    config: { ...held, params: config.params },
    log: { ...log, inputs: log.inputs.subarray(0, last), changes: log.changes.filter(({ tick }) => tick < last) },
  };
}

function linkOf(engine: PathEngine, link: Link): string | undefined {
  let fragment: string | undefined;
  succeeds(() => (fragment = writeLink(engine, link)));
  return fragment;
}

/** A still's jumps begin at `footing`, or else where the link starts. */
export function subjectOf(engine: PathEngine, link: Link, options: SubjectOptions & { footing?: Footing }): Subject {
  const { config, log } = link;
  if (!log)
    return {
      ...stillOf(engine, { ...config, start: options.footing ?? config.start }, options, options.footing?.facing),
      link: linkOf(engine, { config }),
    };
  return {
    ...recordingSubject(engine, { config, log }, options),
    link: linkOf(engine, upTo(engine, { config, log }, options.stretch)),
  };
}

/** It has no link. */
export function recordingSubject(engine: PathEngine, { config, log }: Recording, options: SubjectOptions): Subject {
  const take = new Take(engine, config, log, options, maxPictureSeconds);
  try {
    return runOf(engine, take, options);
  } finally {
    take.dispose();
  }
}
