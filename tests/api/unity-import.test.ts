import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isTuning } from '../../web/tuning-files/read.ts';
import { cli, coyote, flat, scratch } from '../support/coyote.ts';
import { component, junk, tuningStarts, withJunk } from '../support/junk.ts';

const { folder, write } = scratch();
const { article } = coyote.presets;
const paramsOf = async (file) => (await coyote.importTuning(file)).params;
const notesOf = async (file) => (await coyote.importTuning(file)).notes.join(' ');

const header = '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n';
const behaviour = (id: number, name: string, fields: string) => `--- !u!1 &${id + 1}
GameObject:
  m_Name: ${name}
--- !u!114 &${id}
MonoBehaviour:
  m_GameObject: {fileID: ${id + 1}}
  m_Enabled: 1
  m_Script: {fileID: 11500000, guid: ${id}abc, type: 3}
  m_Name: 
${fields.replace(/^/gm, '  ')}
`;
const instance = (id: number, ...overrides: [target: number, path: string, value: unknown][]) => `--- !u!1001 &${id}
PrefabInstance:
  m_Modification:
    m_Modifications:
${overrides
  .map(
    ([target, path, value]) => `    - target: {fileID: ${target}, guid: 77aa,
        type: 3}
      propertyPath: ${path}
      value: ${value}
      objectReference: {fileID: 0}
`,
  )
  .join('')}`;
const hero = behaviour(
  10,
  'Hero',
  `_characterBounds:
  m_Center: {x: 0, y: 0, z: 0}
  m_Extent: {x: 0.4, y: 0.6, z: 0}
_groundLayer:
  m_Bits: 64
_acceleration: 70
_moveClamp: 12
_jumpHeight: 25`,
);
const heroParams = { ...article, extentsX: 0.4, extentsY: 0.6, acceleration: 70, moveClamp: 12, jumpHeight: 25 };
const frog = behaviour(20, 'Frog', '_acceleration: 3\n_jumpHeight: 4\n_health: 2');
const cart = behaviour(30, 'Cart', '_acceleration: 3');

describe('C#', () => {
  test.each([
    'float _moveClamp = 12.5f;\nfloat _jumpHeight = 22f',
    'float _moveClamp = 12.5f\n[SerializeField] float _jumpHeight = 22f // high\n',
    'float _moveClamp ＝ １２．５f；\r\nfloat\u3000_jumpHeight = 22f；',
    '\uFEFFfloat moveClamp = 12.5F, m_JumpHeight =\r  2_2; // mine\r',
    '_moveClamp = 12.5\n_jumpHeight = 22',
    '[field: SerializeField] public float MoveClamp { get; private set; } = 12.5f;\nconst int JumpHeight = 22;',
    `namespace Game { class Frog { float _acceleration = 3; }
      #region Hero's
      class Hero : MonoBehaviour {
        [Tooltip("} float _apexBonus = 1;", order = 1)] float _moveClamp = 12.5f;
        char brace = '}';
        void Jump(float jumpBuffer = 1) { float acceleration = 5; if (true) { _jumpHeight = 3; } }
        void Weaken() => _jumpHeight = 1;
        float _jumpHeight = 22;
      } }`,
  ])('is read however it is typed %#', async (file) => {
    expect(await paramsOf(file)).toEqual({ ...article, moveClamp: 12.5, jumpHeight: 22 });
    expect(isTuning(file, '')).toBe(true);
  });

  test.each([
    ['float _moveClamp = 12,5f;', /_moveClamp is set to "12,5f".*with a point/],
    ['float _moveClamp = 12，5f；', /_moveClamp is set to "12,5f"/],
    ['float _moveClamp = 12, 5f, _jumpHeight = 3;', /_moveClamp is set to "12, 5f"/],
    ['float _moveClamp = 1 2;', /_moveClamp is set to "1 2"/],
    ['float _moveClamp = 2\n  * speed;', /_moveClamp is set to/],
    [`float _moveClamp = ${'1 + '.repeat(100)}1;`, /_moveClamp is set to/],
    ['float _moveClamp = 12; float moveClamp = 13;', /more than one value/],
    ['int _airJumps = 1.5f;', /_airJumps must be a whole number/],
    ['Bounds _characterBounds = new Bounds(Vector3.zero, size);', /_characterBounds/],
    ['Bounds _characterBounds = new Bounds(Vector3.zero, new Vector3(1,2f, 1,4f, 0));', /_characterBounds/],
    ['class Cart { float _acceleration = 3; }', /_acceleration in class Cart/],
    ['class Player { [SerializeField] ScriptableStats _stats; }', /stats asset/],
    ['const ACCELERATION = 1600.0\nvar jumpHeight = 400', /none of the article's fields/],
  ])('is refused by name %#', async (file, message) => {
    await expect(coyote.importTuning(file)).rejects.toThrow(message);
  });

  test("any parameter beside the article's is read, and the rest are listed", async () => {
    const file = `float _jumpHeight = 22; int _airJumps = 2; bool wallJump = true; Mover _mover = Mover.Swept;
      [SerializeField] float _apexBonus; float _maxSpeed = 3; float _jumpHieght = 9; private float _timer;
      float _fallClamp => -9; public float JumpHeight => _jumpHeight;`;
    expect(await paramsOf(file)).toEqual({ ...article, jumpHeight: 22, airJumps: 2, wallJump: true, mover: 'swept' });
    expect((await coyote.importTuning(file)).notes).toEqual([
      "Read as the article's controller: _jumpHeight, _airJumps, wallJump, _mover.",
      'Not read: _maxSpeed, _apexBonus, _jumpHieght, _fallClamp.',
      "The rest are the Article preset's.",
    ]);
  });
});

describe('YAML', () => {
  test("only the controller's document is read", async () => {
    const sign = behaviour(40, 'Sign', "m_text: 'Try\n  _moveClamp: 1\n  _fallClamp: -1'");
    const scene = header + frog + hero + sign + instance(50, [99, '_acceleration', 1]);
    for (const file of [scene, Buffer.from(`\uFEFF${scene.replaceAll('\n', '\r\n')}`)])
      expect(await paramsOf(file)).toEqual(heroParams);
    expect(await notesOf(scene)).toMatch(/"Hero".*Not read: _groundLayer\..*_acceleration, _jumpHeight in .*"Frog"/);
  });

  test.each([cart, frog])("an override is read, and no stranger's field %#", async (stranger) => {
    const scene = header + stranger + instance(50, [7, 'm_LocalPosition.x', 4], [10, '_jumpHeight', 22]);
    expect(await paramsOf(scene)).toEqual({ ...article, jumpHeight: 22 });
    expect(await notesOf(scene)).toMatch(/another component's: _acceleration.*prefab's own values/);
  });

  test('overrides go on top of the component that they name', async () => {
    const variant = instance(
      50,
      [10, '_jumpHeight', 22],
      [10, '_characterBounds.m_Extent.y', 0.9],
      [20, '_acceleration', 1],
    );
    for (const file of [header + hero + frog + header + variant, variant + frog + hero])
      expect(await paramsOf(file)).toEqual({ ...heroParams, jumpHeight: 22, extentsY: 0.9 });
  });

  test.each([
    '_moveClamp: 12.5 # fast\n  _airJumps: 2\n  _wallJump: 1',
    '_groundLayer:\n    m_Bits: 1\n  _MOVECLAMP： 12,5\n  airJumps: "2"\n  <WallJump>k__BackingField: 1',
    'propertyPath: _moveClamp\nvalue: 12.5\npropertyPath: _airJumps\nvalue: 2\npropertyPath: _wallJump\nvalue: 1',
  ])('a few pasted lines are read %#', async (file) => {
    expect(await paramsOf(file)).toEqual({ ...article, moveClamp: 12.5, airJumps: 2, wallJump: true });
    expect(isTuning(file, '')).toBe(true);
  });

  test('an override that nothing reads is listed', async () => {
    expect(await notesOf(hero + instance(50, [10, '_jumpHieght', 22]))).toMatch(/Not read: _groundLayer, _jumpHieght/);
  });

  test('two controllers that agree are one', async () => {
    expect(await paramsOf(hero + hero.replaceAll('&1', '&6'))).toEqual(heroParams);
  });

  test.each([
    [
      hero +
        hero
          .replaceAll(/(&|: )1(?=[01]\b)/g, '$16')
          .replace('Hero', 'Twin')
          .replace(': 25', ': 9'),
      /"Hero".*"Twin".*differ in _jumpHeight/,
    ],
    [instance(50, [10, '_jumpHeight', 22]) + instance(51, [10, '_jumpHeight', 9]), /line 7 and .*line 16/],
    [header + frog, /_acceleration, _jumpHeight in .*"Frog".*paste their lines alone/],
    [instance(50, [10, '_acceleration', 1]), /_acceleration in the overrides at line 7/],
    [`${hero}float _moveClamp = 3;`, /Line 18 is C#/],
    ['propertyPath: _jumpHeight', /_jumpHeight is set to ""/],
    ['_acceleration: 1,200', /_acceleration is set to "1,200"/],
  ])('what is in doubt is refused with its cause %#', async (file, message) => {
    await expect(coyote.importTuning(file)).rejects.toThrow(message);
  });
});

describe('the later Tarodev controller', () => {
  const stats = {
    MaxSpeed: 12,
    Acceleration: 100,
    GroundDeceleration: 50,
    AirDeceleration: 20,
    GroundingForce: -1,
    JumpPower: 30,
    MaxFallSpeed: 22,
    FallAcceleration: 90,
    JumpEndEarlyGravityModifier: 4,
  };
  const lines = (values, line) => Object.entries(values).map(line).join('\n');
  const script = `class Stats : ScriptableObject {
    ${lines({ ...stats, CoyoteTime: 0.12, JumpBuffer: 0.16 }, ([name, value]) => `public float ${name} = ${value}f;`)} }`;
  const asset = behaviour(
    10,
    'Stats',
    lines({ ...stats, CoyoteFrames: 6, JumpBufferFrames: 8 }, ([name, value]) => `${name}: ${value}`),
  );

  test('its script and its asset give one tuning, in seconds or in frames', async () => {
    expect(await paramsOf(asset)).toEqual(await paramsOf(script));
    expect(await paramsOf(asset)).toMatchObject({ coyoteTimeThreshold: 0.12, jumpBuffer: 0.16, fallClamp: -22 });
    expect(await notesOf(asset)).toMatch(/later Tarodev.*CoyoteFrames.*Not read: GroundingForce\..*50 Hz/);
    expect([isTuning(script, ''), isTuning(asset, ''), isTuning('', 'Stats.ASSET')]).toEqual([true, true, true]);
  });

  test('it measures as its rules say', async () => {
    const measures = coyote.measureJump(await coyote.importTuning(script));
    // 16 ticks of rise, at 30 - 1.8, 30 - 3.6 and so on. Speed is gained 2 a tick, and lost 1 a tick.
    expect(measures.height).toBeCloseTo((16 * 30 - (1.8 * 16 * 17) / 2) / 50, 6);
    expect(measures.timeToTopSpeed).toBeCloseTo(6 / 50, 6);
    expect(measures.timeToStop).toBeCloseTo(12 / 50, 6);
  });

  test('it runs, jumps, turns, drifts and falls at the same speeds on every tick', async () => {
    const world = coyote.createWorld({ ...(await coyote.importTuning(script)), level: flat });
    const toward = (from, to, rate) => from + Math.max(-rate / 50, Math.min(rate / 50, to - from));
    for (let tick = 0; tick < 10; tick++) world.step({ x: 1 });
    let [vx, vy] = [12, 30];
    for (let tick = 0; tick < 32; tick++) {
      const x = tick < 14 ? -1 : 0;
      world.step({ x, jumpDown: tick === 0 });
      vx = toward(vx, 12 * x, x === 0 ? 20 : 100);
      vy = toward(vy, -22, 90);
      expect([world.state.vx, world.state.vy]).toEqual([expect.closeTo(vx, 6), expect.closeTo(vy, 6)]);
    }
    expect(vy).toBe(-22);
  });

  test('a stat that is left out has its published value, and is named', async () => {
    expect(await paramsOf('public float MaxFallSpeed = 30;')).toMatchObject({ fallClamp: -30, minFallSpeed: 110 });
    expect(await notesOf('public float MaxFallSpeed = 30;')).toMatch(/Not given.*MaxSpeed 14/);
  });

  test.each([
    ['MaxSpeed: 9\nMaxFallSpeed: -40', /MaxFallSpeed must be a number from 0 to 200/],
    ['CoyoteFrames: 60', /CoyoteFrames must be a number from 0 to 50/],
    ['CoyoteFrames: 6\nCoyoteTime: 0.2', /CoyoteTime is "0.2", and CoyoteFrames is "6"/],
    ['GroundDeceleration: 0', /AirDeceleration \(30\) must be at most 10 times GroundDeceleration/],
  ])('a stat that cannot be used is refused by name %#', async (file, message) => {
    await expect(coyote.importTuning(file)).rejects.toThrow(message);
  });
});

test('the notes stay out of copies and comparisons', async () => {
  const imported = await coyote.importTuning(hero);
  expect(imported).toEqual({ title: '', preset: 'article', params: heroParams, view: expect.any(Object) });
  expect(await coyote.decodeLink(await coyote.encodeLink({ ...imported }))).toMatchObject({ params: heroParams });
  expect((await coyote.importTuning('{}')).notes).toEqual([]);
});

test('the command says what was read, on standard error', () => {
  const config = write('Hero.prefab', hero);
  for (const args of [
    ['solve', write('walk.txt', 'P..G\n####\n')],
    ['picture', join(folder, 'jump.svg')],
  ]) {
    const { status, stdout, stderr } = cli(...args, '--config', config);
    expect([status, stdout.includes('Read as')]).toEqual([0, false]);
    expect(stderr).toMatch(/_jumpHeight.*\nNot read: _groundLayer/);
  }
});

test('no built-in level is taken for a tuning', () => {
  expect(Object.values<string>(coyote.levels).filter((level) => isTuning(level, ''))).toEqual([]);
});

// A reader that went back over the text from each place in it would take half a million million steps.
test.each(junk.filter((unit) => unit !== component))(
  'a megabyte of %j reads as a kilobyte of it does',
  async (unit) => {
    const outcomeOf = async (file: string) => [
      isTuning(file, ''),
      await coyote.importTuning(file).then(
        ({ params }) => params,
        (error) => (expect(error.constructor).toBe(Error), 'refused'),
      ),
    ];
    for (const start of tuningStarts)
      expect(await outcomeOf(withJunk(start, unit, 2 ** 20))).toEqual(await outcomeOf(withJunk(start, unit, 2 ** 10)));
  },
);

test.each(tuningStarts)('a megabyte of components after %j is refused', async (start) => {
  const file = withJunk(start, component, 2 ** 20);
  expect(isTuning(file, '')).toBe(true);
  await expect(coyote.importTuning(file)).rejects.toThrow(/^Over 50000 components|not a plain number$/);
});
