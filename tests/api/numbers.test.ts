// Match's My numbers, against simulations of each engine's own loop, and what is taken from a script.
import { describe, expect, test } from 'vitest';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { type GameNumbers, tuningFromNumbers } from '../../web/match/numbers.ts';
import { isScript, readScript } from '../../web/match/script.ts';
import { cli, coyote, flat, scratch } from '../support/coyote.ts';

const engine = await loadHeadless();
const { write } = scratch();

/** Heights after each tick, in the game's own lengths. Jump is held for `held` ticks. */
function coyoteJump(numbers: GameNumbers, held = Infinity) {
  const world = coyote.createWorld({ params: tuningFromNumbers(engine, numbers).params, level: flat });
  world.run([{}, {}]);
  const [floor, heights] = [world.state.y, []];
  do {
    world.step({ jumpDown: heights.length === 0, jumpUp: heights.length === held });
    heights.push((world.state.y - floor) * numbers.tileSize);
  } while (heights.at(-1) > 1e-6);
  return heights.slice(0, -1);
}

/** `step` gives the upward move of each tick. */
function flight(step: (tick: number) => number) {
  const heights = [step(0)];
  while (heights.at(-1) > 1e-6) heights.push(heights.at(-1) + step(heights.length));
  return heights.slice(0, -1);
}

/** y is down. The script adds gravity off the floor, then jumps or lets go, and then moves. */
function godotJump({
  held = Infinity,
  release = (vy) => vy,
  scale = (() => 1) as (vy: number, tick: number) => number,
  limit = Infinity,
} = {}) {
  let vy = 0;
  return flight((tick) => {
    vy = tick === 0 ? -400 : Math.min(vy + (980 * scale(vy, tick)) / 60, limit);
    if (tick === held && vy < 0) vy = release(vy);
    return -vy / 60;
  });
}

/** y is up. The script sets the speed, and the physics step then adds gravity and moves. */
function bodyJump(speed, gravity, rate, held = Infinity, release = (vy) => vy) {
  let vy = speed;
  return flight((tick) => {
    if (tick === held && vy > 0) vy = release(vy);
    vy -= gravity / rate;
    return vy / rate;
  });
}

/** Not closer, since the core rounds each move to about a millionth of a tile. */
const closeTo = (heights) => heights.map((height) => expect.closeTo(height, 3));
const godot: GameNumbers = { engine: 'godot', tileSize: 16, speed: 300, jumpSpeed: -400, gravity: 980 };
const unity: GameNumbers = { engine: 'unity', tileSize: 0.5, speed: 7, jumpSpeed: 13, gravity: 3 };

describe('the jump is the same on every tick', () => {
  test("in Godot's template", () => expect(coyoteJump(godot)).toEqual(closeTo(godotJump())));

  test('on a Rigidbody2D, with a gravity scale', () =>
    expect(coyoteJump(unity)).toEqual(closeTo(bodyJump(13, 29.43, 50))));

  test('in Phaser, at another rate', () => {
    const numbers = { engine: 'phaser', tileSize: 32, rate: 120, speed: 160, jumpSpeed: -330, gravity: 300 } as const;
    expect(coyoteJump(numbers)).toEqual(closeTo(bodyJump(330, 300, 120)));
  });

  test('in pixels a frame', () => {
    const numbers = {
      engine: 'gravity-first',
      perFrame: true,
      tileSize: 8,
      rate: 30,
      speed: 2,
      jumpSpeed: 5,
      gravity: 0.35,
    } as const;
    expect(coyoteJump(numbers)).toEqual(closeTo(bodyJump(5, 0.35, 1)));
  });

  test('with a heavier fall and a limit to it', () => {
    const expected = godotJump({ scale: (vy) => (vy > 0 ? 1.7 : 1), limit: 250 });
    expect(coyoteJump({ ...godot, fallingGravity: 1.7, fastestFall: 250 })).toEqual(closeTo(expected));
  });

  test.each([1, 4, 12, 20])('let go after %i ticks', (held) => {
    const jump = (numbers, release, releaseValue) => coyoteJump({ ...numbers, release, releaseValue }, held);
    expect(jump(godot, 'multiply', 0.4)).toEqual(closeTo(godotJump({ held, release: (vy) => 0.4 * vy })));
    expect(jump(godot, 'cap', -120)).toEqual(closeTo(godotJump({ held, release: (vy) => Math.max(vy, -120) })));
    expect(jump(unity, 'cap', 4)).toEqual(closeTo(bodyJump(13, 29.43, 50, held, (vy) => Math.min(vy, 4))));
    // The heavier gravity begins on the tick after the release.
    const scale = (vy, tick) => (tick > held && vy < 0 ? 3 : 1);
    expect(jump(godot, 'gravity', 3)).toEqual(closeTo(godotJump({ scale })));

    const [got, wanted] = [jump(unity, 'multiply', 0.5), bodyJump(13, 29.43, 50, held, (vy) => vy / 2)];
    if (held === 1) expect(got).toEqual(closeTo(wanted));
    expect(Math.abs(Math.max(...got) / Math.max(...wanted) - 1)).toBeLessThan(0.02);
  });
});

test('an air jump that is turned on later is as fast as the first, and Godot gets the very numbers back', async () => {
  const { params } = tuningFromNumbers(engine, { ...godot, tileSize: 70, acceleration: 12000 });
  const tuning = await coyote.exportTuning('godot', { preset: 'plain', params, tileSize: 70 });
  for (const line of ['top_speed = 300', 'acceleration = 12000', 'jump_speed = 400', 'air_jump_speed = 400'])
    expect(tuning).toContain(`\n${line}.0\n`);
});

describe('a jump from a moving platform', () => {
  /** How far it has gone after ten ticks, beside a jump from the ground. */
  function gain(to: string, params) {
    const gone = (header: string) => {
      const level = `${header}\n${'.'.repeat(30).concat('\n').repeat(20)}${'#'.repeat(30)}`;
      const world = coyote.createWorld({ level, params, start: { x: 3, y: 4.5 } });
      world.run(Array(20).fill({}));
      const { x, y } = world.state;
      world.run([{ jumpDown: true }, ...Array(9).fill({})]);
      return [world.state.x - x, world.state.y - y];
    };
    const [moving, still] = [gone(`platform: 4x1 at 1,3 to ${to} speed 3`), gone('platform: 4x1 at 1,3')];
    return moving.map((way, axis) => way - still[axis]);
  }
  const [inGodot, inUnity] = [godot, unity].map((numbers) => tuningFromNumbers(engine, numbers).params);

  test.each([
    ['takes no sideways speed in Godot', '20,3', inGodot, [0, 0]],
    ['takes the upward speed in Godot', '1,15', inGodot, [0, 0.5]],
    ['takes no upward speed in Unity', '1,15', { ...inUnity, tickRate: 60 }, [0, 0]],
    ['takes the shares that it is given', '20,3', { ...inGodot, platformCarry: 0.5 }, [0.25, 0]],
  ])('%s', (_, to, params, expected) => expect(gain(to, params)).toEqual(closeTo(expected)));
});

test('a run starts and stops as move_toward does, or at once', () => {
  const speeds = (numbers) => {
    const world = coyote.createWorld({ params: tuningFromNumbers(engine, numbers).params, level: flat });
    return [1, 1, 1, 0, 0].map((x) => (world.step({ x }), Math.round(world.state.vx * 16)));
  };
  expect(speeds(godot)).toEqual([300, 300, 300, 0, 0]);
  expect(speeds({ ...godot, acceleration: 7200, braking: 3000 })).toEqual([120, 240, 300, 250, 200]);
});

test.each([
  [{ perFrame: true }, /Top speed comes to 1125 tiles\/s, and the limit is 200 tiles\/s. Check the units/],
  [{ gravity: 0 }, /Gravity must be above 0/],
  [{ rate: 20 }, /physics rate must be a whole number from 30/],
  [{ engine: 'unity' as const, gravity: 9800 }, /One tick of this gravity/],
  [{ release: 'multiply' as const, releaseValue: 2 }, /from 0 to 1, not 2/],
])('numbers that cannot be had are refused with their cause %#', (numbers, message) => {
  expect(() => tuningFromNumbers(engine, { ...godot, ...numbers })).toThrow(message);
});

describe('a script', () => {
  const constants = 'const SPEED = 130.0\r\nconst JUMP_VELOCITY: float = -300 # up\r\n';
  const filled = { engine: 'godot', speed: 130, jumpSpeed: -300, gravity: 980 };

  test.each([
    [constants, filled],
    [`extends CharacterBody2D\n# const SPEED = 1\n${constants}func f(d):\n\tvelocity += get_gravity() * d`, filled],
    [
      'using Godot;\nclass P {\n public const float Speed = 130.0f;\n public const float JumpVelocity = -300.0f;\n}',
      filled,
    ],
    [`${constants}const GRAVITY = 690`, { ...filled, gravity: undefined }],
    ['const SPEED = 8 * 16\nconst JUMP_VELOCITY = -300', { ...filled, speed: undefined }],
    [`extends CharacterBody3D\n${constants}`, { engine: 'godot' }],
    ['extends CharacterBody2D\nvar speed = 200\nvar jump_height = 64', { engine: 'godot' }],
    ['const SPEED = 160;\nclass Play extends Phaser.Scene {}', { engine: 'phaser' }],
    ['using UnityEngine;\nclass P { public float Speed = 5f; }', { engine: 'unity' }],
  ])("gives only the constants of Godot's template %#", (script, numbers) => {
    expect([isScript(script, ''), readScript(script)]).toEqual([true, numbers]);
  });

  test('is no level, and no scene with one inside', () => {
    const others = [...Object.values<string>(coyote.levels), '[gd_scene format=3]\nscript/source = "\nextends Node\n"'];
    expect(others.filter((text) => isScript(text, ''))).toEqual([]);
  });

  test.each([
    'public float jumpHeight = 3f;',
    'jumpHeight: 3',
    '[SerializeField] float _jumpHeight = 3f;\n[SerializeField] float _speed = 6f;',
    'class Player : MonoBehaviour { [SerializeField] float _jumpHeight = 3f; }',
    'class Player { public float jumpHeight = 3, acceleration = 40, deacceleration = 50; }',
    'class Player { public float maxSpeed = 8, acceleration = 40, coyoteTime = 0.1f, jumpHeight = 3; }',
    'class Player { public float maxSpeed = 8, acceleration = 40, jumpPower = 12, health = 3; }',
  ])('of another controller is sent to Match %#', async (script) => {
    await expect(coyote.importTuning(script)).rejects.toThrow(/Match/);
  });

  test("is refused by the command too, and the article's own line is read with a word of warning", async () => {
    const { status, stderr } = cli('solve', 'flat', '--config', write('Player.cs', 'public float jumpHeight = 3f;'));
    expect([status, stderr]).toEqual([2, expect.stringMatching(/jumpHeight may be a height.*Match/)]);
    expect((await coyote.importTuning('float _jumpHeight = 26f;')).notes.join()).toMatch(/read as a speed.*Match/);
  });
});

test('a picture can have its figures in pixels and seconds', async () => {
  const fields = { preset: 'plain', b: { preset: 'plain', params: { moveClamp: 5 } }, tileSize: 32 };
  expect(await coyote.picture({ ...fields, perSecond: true })).toMatch(/288 px\/s.*0\.3\d s/s);
  expect(await coyote.picture(fields)).toMatch(/4\.8 px\/frame/);
});
