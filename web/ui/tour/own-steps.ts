// The tour from a person's own tuning. Its mends keep their top speed and their jump's height, and leave what is good already.
import { succeeds } from '../../engine/check.ts';
import type { Engine } from '../../engine/engine.ts';
import type { ParamKey, Params } from '../../engine/types.ts';
import { rounded } from '../../wording/units.ts';
import { type Course, Courses } from './courses.ts';
import { type Lesson, type TourStep, steps } from './steps.ts';

interface OwnLesson {
  /** Undefined for one that changes no parameter. */
  mend?: (params: Params, engine: Engine) => Partial<Params>;
  course: (courses: Courses) => Course;
  words?: Partial<Pick<Lesson, 'task' | 'praise'>>;
}

function running({ moveClamp, airAcceleration }: Params): Partial<Params> {
  return {
    acceleration: moveClamp / 0.11,
    deAcceleration: moveClamp / 0.12,
    turnFactor: 1.6,
    airAcceleration: Math.min(Math.max(airAcceleration, 0.6), 1),
    slowStartTime: 0,
  };
}

/** The same height, with a hang at the top and a quicker fall. A slow rise is quickened too. */
function arc(params: Params, engine: Engine): Partial<Params> {
  const { height, timeToApex } = engine.measureJump({ params });
  const hangs = params.jumpApexThreshold > 0;
  const shape = {
    fallGravity: Math.max(params.fallGravity, 1.25),
    ...(!hangs && {
      jumpApexThreshold: params.jumpHeight / 4,
      maxFallSpeed: params.minFallSpeed,
      apexHangGravity: 0.75,
    }),
  };
  const target = { height, timeToApex: Math.min(timeToApex, 0.2 * Math.sqrt(height)) };
  let mend: Partial<Params> = { fallGravity: shape.fallGravity };
  succeeds(() => {
    const designed = { ...params, ...engine.designJump(target, { params: { ...params, ...shape } }) };
    mend = engine.table.difference(designed, params);
  });
  return mend;
}

function variableJump(params: Params, engine: Engine): Partial<Params> {
  const { height, minHeight } = engine.measureJump({ params });
  if (minHeight < 0.5 * height) return {};
  const minJumpTime = Math.min(params.minJumpTime, 0.03);
  return {
    jumpEndEarlyGravityModifier: Math.min(5 * Math.max(params.jumpEndEarlyGravityModifier, 1), 20),
    minJumpTime,
  };
}

const atLeast =
  (least: number, ...keys: ParamKey[]) =>
  (params: Params): Partial<Params> =>
    Object.fromEntries(keys.map((key) => [key, Math.max(Number(params[key]), least)]));

/** By step, in the order of its lessons. */
const ownLessons: Record<string, OwnLesson[]> = {
  running: [{ mend: running, course: (courses) => courses.flag() }],
  arc: [{ mend: arc, course: (courses) => courses.steps(0.7, 0.7) }],
  'variable-jump': [
    {
      mend: variableJump,
      course: (courses) => courses.hopAndLeap(),
      words: { task: 'Tap {jump} for a hop, then hold it for a leap.' },
    },
  ],
  'coyote-time': [{ mend: atLeast(0.15, 'coyoteTimeThreshold'), course: (courses) => courses.edge() }],
  'jump-buffer': [{ mend: atLeast(0.15, 'jumpBuffer'), course: (courses) => courses.landing() }],
  nudges: [{ mend: atLeast(0.3, 'cornerNudge', 'ledgeNudge'), course: (courses) => courses.corner() }],
  camera: [{ course: (courses) => courses.steps(0.7, -0.7, 0.7) }],
  ability: [
    {
      mend: ({ airJumps, jumpHeight }) => (airJumps > 0 ? {} : { airJumps: 1, airJumpSpeed: 0.9 * jumpHeight }),
      course: (courses) => courses.highLedge(),
    },
    {
      mend: ({ jumpHeight, moveClamp }) => ({
        wallJump: true,
        wallCoyoteTime: 0.1,
        wallJumpSpeedY: 0.9 * jumpHeight,
        wallJumpSpeedX: moveClamp,
      }),
      course: (courses) => courses.walls(),
    },
    {
      mend: ({ moveClamp }) => ({
        dashes: 1,
        dashTime: 0.2,
        dashSpeed: Math.max(2.4 * moveClamp, 15),
        dashExitSpeed: moveClamp,
      }),
      course: (courses) => courses.gap(),
    },
  ],
  race: [{ course: (courses) => courses.steps(0.5, -0.5, 0.7, -0.7) }],
};

/** The usual texts of these steps tell of faults that the person's game may not have. */
const ownTexts: Partial<Record<string, string>> = {
  running:
    'Before is your game, and so is the ghost. After has the same top speed, and takes about a tenth of a second to reach it and to stop. No wait at all feels stiff, and a long one like ice.',
  arc: 'After jumps just as high as your game. It hangs for a moment at the top, which gives time to aim, and falls faster than it rises, which makes a landing feel solid. A slow rise is quickened too.',
  'variable-jump':
    'Most games end the rise early once the button is let go, so a tap hops and a hold soars. One button becomes a whole range of jumps.',
  race: 'The ghost is your game as it came, and it gets every press that you make. All that differs is the numbers that you chose. Race it, then copy your link, or keep tuning and export it to your engine.',
};

function withinRanges({ table }: Engine, mend: Partial<Params>): Partial<Params> {
  const values = Object.entries(mend).map(([key, value]) => {
    const { min, max } = table.row(key);
    return [key, typeof value === 'number' ? Math.min(Math.max(rounded(value, 6), min), max) : value];
  });
  return Object.fromEntries(values) as Partial<Params>;
}

/** The usual steps, with the same IDs and controls. Each lesson is made for what the first lessons before it suggest. */
export function ownSteps(engine: Engine, own: Params): TourStep[] {
  let before = own;
  return steps.map((step) => {
    const lessons = step.lessons.map((lesson, at): Lesson => {
      const { mend, course, words } = ownLessons[step.id][at];
      const params = withinRanges(engine, mend?.(before, engine) ?? {});
      const after = { ...before, ...params };
      const drawn = course(new Courses(after, engine.measureJump({ params: after })));
      return { ...lesson, ...words, start: undefined, ...drawn, mend: { params, view: lesson.mend.view } };
    });
    if (lessons.length === 1) before = { ...before, ...lessons[0].mend.params };
    return { ...step, text: ownTexts[step.id] ?? step.text, lessons };
  });
}
