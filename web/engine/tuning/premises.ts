// What the hints of the built-in levels take for granted. It is not in their text, so that it also holds for the copies
// in old links and in the editor. tests/api/hints.test.ts plays each claim.
import { abilitiesOn } from './abilities.ts';
import type { LevelParts, Params } from '../types.ts';

/** Words of a hint, whether they are true, and the hint to give if not. Without one, their sentence is left out. */
type Premise = [words: string, holds: boolean, instead?: string];

const lacks = (what: string): string => `This lesson asks for ${what}, and this tuning has none.`;

/** Whether a run, and not a walk, gives the running jump, and that has more to gain from its speed than gravity takes. */
function runningJumpIsLarger(params: Params): boolean {
  const { runningJumpFrom: from, runningJumpSpeed: speed, runningJumpGravity, walkingJumpGravity } = params;
  const needsRun = from > params.moveClamp + params.jumpBoost + params.speedStep / 2 && from <= params.runSpeed;
  const comesDown = params.walkingJumpFall > 0 && params.airTopSpeed > 0;
  return needsRun && comesDown && speed ** 2 * walkingJumpGravity > runningJumpGravity;
}

/** By the title of the level. */
function premisesOf(level: LevelParts, params: Params): Premise[] {
  const has = abilitiesOn(level, params);
  const above0 = (...keys: (keyof Params)[]): boolean => keys.every((key) => Number(params[key]) > 0);
  const isSwept = params.mover === 'swept';
  const airJump = has.airJumps && above0('airJumpSpeed');
  const dash = has.dashes && above0('dashSpeed', 'dashTime');
  const run = has.runButton && params.runSpeed > params.moveClamp && above0('runAcceleration');
  const climb = has.wallClimb && above0('climbUpSpeed', 'stamina');
  const ladder = has.ladders && above0('ladderUpSpeed');
  const kick = has.wallJump && above0('wallJumpSpeedX');

  switch (level.title) {
    case 'Playground':
      return [['or at a wall', airJump && has.wallJump, 'Reach the star. Press {dash} to dash.']];
    case 'Coyote time':
      return [
        [
          'still works',
          above0('coyoteTimeThreshold'),
          'With no coyote time, a press of {jump} after the edge is lost.',
        ],
      ];
    case 'Jump buffer':
      // A press always counts on its own tick, so a buffer of one tick is none.
      return [
        [
          'just before you land',
          params.jumpBuffer * params.tickRate > 1.000001,
          'With no jump buffer, a press of {jump} before you land is lost.',
        ],
      ];
    case 'Ledge nudge':
      return [
        [
          'are lifted',
          isSwept && above0('ledgeNudge'),
          'With no ledge nudge, a jump that is just short of a step falls back.',
        ],
      ];
    case 'Corner nudge':
      return [
        [
          'slips past',
          isSwept && above0('cornerNudge'),
          'Jump up through each gap. With no corner nudge, aim for its middle.',
        ],
      ];
    case 'Multi-jump':
      return [['again in the air', airJump, lacks('an air jump')]];
    case 'Wall jump':
      return [
        ['kick off', has.wallJump, lacks('a wall jump')],
        ['slide down', kick && above0('wallSlideSpeed'), 'Press {jump} again at a wall.'],
      ];
    case 'Dash':
      return [
        ['eight directions', dash, lacks('a dash')],
        ['eight directions', !params.levelDash],
      ];
    case 'Slopes':
      return [['never leave', isSwept]];
    case 'Moving platforms':
      return [['takes their speed', above0('platformCarry')]];
    case 'Springs':
      return [
        ['a spring', above0('springSpeed'), lacks('a bounce')],
        [
          'steer in the air',
          above0('airAcceleration', 'airTopSpeed'),
          'Run onto a spring. This tuning cannot steer in the air.',
        ],
      ];
    case 'Running':
      return [['go faster', run, lacks('a run that beats a walk')]];
    case 'Climbing':
      return [['to climb', climb, lacks('climbing')]];
    case 'Crouching':
      return [
        [
          'crawl under',
          has.crouch && above0('crawlSpeed') && params.extentsY * params.crouchHeight <= 0.25,
          lacks('a crawl under half a tile high'),
        ],
      ];
    case 'Ladders':
      return [
        ['to climb it', ladder, lacks('a climb up ladders')],
        ['to go down', above0('ladderDownSpeed'), lacks('a climb down ladders')],
      ];
    case 'Ledge grab':
      return [
        ['hang from it', has.ledgeGrab, lacks('a ledge grab')],
        ['hang from it', above0('ledgeReach'), 'With no reach, the hands can slip past a ledge.'],
      ];
    case 'Glide':
      return [['lifts you', params.windStrength * 8 > (params.moveClamp * params.airTopSpeed) / params.glideRatio]];
    case 'Swimming':
      return [
        ['to dive', params.freeSwimming && above0('swimSpeed')],
        ['to swim up', above0('strokeSpeed')],
        ['leaps out', above0('strokeSpeed', 'waterJump')],
      ];
    case 'Things':
      return [
        ['to bounce', above0('stompBounce')],
        ['air jump back', airJump],
      ];
    case 'Summit':
      return [['to climb', climb]];
    case 'Meadow':
      return [
        ['for speed', run],
        ['higher and further', run && has.jumpBySpeed && runningJumpIsLarger(params)],
      ];
    case 'Caverns':
      return [['again in the air', airJump]];
    case 'Factory':
      return [['climb a ladder', ladder, '']];
    case 'Hills':
      return [['Build speed', has.slopePhysics && above0('slopeGravity'), 'Press {jump} to clear the spikes.']];
    case 'Shafts':
      return [
        ['for speed', run],
        ['wall to wall', kick],
      ];
    default:
      return [];
  }
}

/** The sentences of a level's hint, less those of a built-in one that this tuning makes false. */
export function trueSentences(level: LevelParts, params: Params): string[] {
  const broken = premisesOf(level, params).filter(([words, holds]) => !holds && level.hint.includes(words));
  const hint = broken.find(([, , instead]) => instead !== undefined)?.[2];
  const sentences = (hint ?? level.hint).split(/(?<=[.!?] )/);
  return hint ? sentences : sentences.filter((sentence) => broken.every(([words]) => !sentence.includes(words)));
}
