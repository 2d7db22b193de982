import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locate } from '../../native/toolchain/programs.ts';
import { run } from '../../native/toolchain/shell.ts';
import { coyote, scratch } from '../support/coyote.ts';
import { programs } from '../support/install.ts';
import { needs } from '../support/skip.ts';

const { folder, write } = scratch();
const title = 'Ünï "q" */ \\\n#error injected\u2028#error too \\';
const tuning = {
  title,
  preset: 'floaty',
  params: { jumpHeight: 12.345, tickRate: 120, detectorCount: 5, extentsX: 0.3, jumpBuffer: 1e-7, mover: 'stepped' },
};
const params = { ...coyote.presets.floaty, ...tuning.params };

test('JSON round-trips, however it is saved', async () => {
  const json = await coyote.exportTuning('json', { ...tuning, view: { zoom: 2 } });
  for (const file of [json, `\uFEFF${json.replaceAll('\n', '\r\n')}`, Buffer.from(`\uFEFF${json}`)]) {
    expect(await coyote.importTuning(file)).toMatchObject({ title, preset: 'floaty', params, view: { zoom: 2 } });
  }
  expect((await coyote.importTuning('{"preset": " Default", "MoveClamp": 4}')).params).toEqual({
    ...coyote.presets.default,
    moveClamp: 4,
  });
});

test.each([
  ['', /empty/],
  ['{"params": {', /not valid JSON/],
  ['// Mine\n{"params": {}}', /not valid JSON/],
  ['[1]', /must be an object/],
  ['{"params": {"jumpHeight": "high"}}', /jumpHeight must be a number/],
  ['{"params": {}, "colour": 1}', /Unknown key "colour"/],
  ['{"coyote": 2}', /later Coyote/],
  ['{"a":'.repeat(1e5), /nested too deeply/],
  ['hello', /none of the article's fields/],
  ['float _jumpHeight = 2 * speed;', /_jumpHeight is set to "2 \* speed"/],
  ['_jumpHeight: 3\n_jumpHeight: 4', /more than one value/],
  ['_jumpHeight: 3000', /jumpHeight must be/],
])('a bad file is refused with its reason %#', async (file, message) => {
  await expect(coyote.importTuning(file)).rejects.toThrow(message);
});

test('the C++ header compiles against the core, to the same values', async () => {
  write('tuning.hpp', await coyote.exportTuning('cpp', tuning));
  const checks = Object.entries(params).map(
    ([key, value]) => `static_assert(tuning.${key} == ${key === 'mover' ? 'coyote::Mover::' : ''}${value});`,
  );
  expect(
    run(
      locate(programs.gcc) ?? needs(programs.clang),
      [
        '-std=c++20',
        '-Wall',
        '-Werror',
        '-fsyntax-only',
        '-Inative/core',
        write('main.cpp', `#include "tuning.hpp"\n${checks.join('\n')}`),
      ],
      { quiet: true },
    ),
  ).toBe('');
});

test('the C# fields compile, list what is missing, and import again', async () => {
  const fields = await coyote.exportTuning('csharp', tuning);
  const source = `class SerializeField : System.Attribute {}
    struct Vector3 { public float x; public static Vector3 zero; public Vector3(float x, float y, float z) { this.x = x; } }
    struct Bounds { public Vector3 size; public Bounds(Vector3 centre, Vector3 size) { this.size = size; } }
    class Player {\n${fields}
      static void Main() { var p = new Player(); System.Console.Write(p._jumpHeight == 12.345f && p._detectorCount == 5 && p._characterBounds.size.x == 0.6f); } }`;
  const mcs = needs(programs.mcs);
  run(mcs, [write('Player.cs', source)], { quiet: true });
  expect(run(join(mcs, '../mono'), [join(folder, 'Player.exe')], { quiet: true })).toBe('True');
  expect(fields).toMatch(/120 Hz[^]*airJumps = 2 \(differs/);
  expect((await coyote.importTuning(fields)).params).toMatchObject({
    jumpHeight: 12.345,
    extentsX: 0.3,
    jumpBuffer: 1e-7,
    fallClamp: -9,
  });
});

const csharp = `[Header("行走")] [SerializeField,
    Tooltip("加速度; float _acceleration = 1; // 不是")]
  private float _acceleration = 75.5f;
  // private float _moveClamp = 99f;
  [SerializeField] private LayerMask _groundLayer;
  [SerializeField, Range(0.1f, 0.3f)] private float _rayBuffer = .2F, _fallClamp = - 35;
  /* private float _jumpHeight = 1; */ private float _jumpHeight
      = 28;
  private int _detectorCount = 4;
  void Update() { _jumpHeight = 5; }`;
const prefab = `%YAML 1.1\r\nMonoBehaviour:\r\n  m_Name: \r\n  _characterBounds:\r\n    m_Center: {x: 0, y: 0.1, z: 0}\r\n    m_Extent: {x: 0.45, y: 0.7, z: 0}\r\n  _groundLayer:\r\n    m_Bits: 64\r\n  _deAcceleration: 55\r\n  _jumpBuffer: 0.15\r\n`;

test("the article's fields and a prefab import on top of the article preset", async () => {
  const { article } = coyote.presets;
  expect((await coyote.importTuning(csharp)).params).toEqual({
    ...article,
    acceleration: 75.5,
    rayBuffer: 0.2,
    fallClamp: -35,
    jumpHeight: 28,
    detectorCount: 4,
  });
  expect((await coyote.importTuning(prefab)).params).toEqual({
    ...article,
    extentsX: 0.45,
    extentsY: 0.7,
    deAcceleration: 55,
    jumpBuffer: 0.15,
  });
});

test('a mangled file gives a playable tuning or a plain error', async () => {
  const samples = fc.constantFrom(csharp, prefab, await coyote.exportTuning('json'));
  await fc.assert(
    fc.asyncProperty(samples, fc.nat(600), fc.nat(20), fc.string(), async (sample, at, cut, text) => {
      const result = await coyote
        .importTuning(sample.slice(0, at) + text + sample.slice(at + cut))
        .catch((error) => error);
      if (result instanceof Error) expect(result.constructor).toBe(Error);
      else expect(coyote.createWorld({ ...result, level: 'flat' }).params).toEqual(result.params);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
