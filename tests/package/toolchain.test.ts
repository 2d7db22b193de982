import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, relative } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { cached } from '../../native/toolchain/cache.ts';
import { anyCompilerGenerator, buildWasm } from '../../native/toolchain/cmake.ts';
import { compilerForTests, findCompiler } from '../../native/toolchain/compiler.ts';
import { findEmscripten } from '../../native/toolchain/emscripten.ts';
import { pip } from '../../native/toolchain/installers.ts';
import { findPython } from '../../native/toolchain/prerequisites.ts';
import { Missing, answers, locate, provide } from '../../native/toolchain/programs.ts';
import { findProgram, run } from '../../native/toolchain/shell.ts';
import { profileRoot } from '../support/browser.ts';
import { machine, pretendToBe } from './machine.ts';

const isWindows = process.platform === 'win32';
const fails = 'process.exit(1)';
const python = `console.log(JSON.stringify(require('node:path').join(process.env.PATH, 'python')))`;
const cmake = (otherwise = '') =>
  `if (args[0] === '--version') console.log('cmake version 3.25.1'); else { ${otherwise} }`;

/** Its git clones a stand-in for emsdk, which activates with these settings. */
function machineForEmsdk(programs = {}, config = '') {
  const git = `fs.cpSync(process.env.PATH + '/../origin', args.at(-1), { recursive: true })`;
  const own = machine({ git, python3: python, xz: '', ...programs });
  own.standIn('download/bin/clang', '');
  own.put('download/emscripten/emscripten-version.txt', '"4.0.9"');
  own.standIn(
    'origin/emsdk',
    `if (args[0] === process.env.SILENTLY_FAILS) process.exit(0);
    if (args[0] === 'install') fs.cpSync('../../download', 'upstream', { recursive: true });
    if (args[0] === 'activate') fs.writeFileSync('.emscripten', ${JSON.stringify(config)})`,
  );
  return { ...own, pinned: own.path('cache/emsdk-4.0.9/upstream/emscripten') };
}

describe('Emscripten', () => {
  test('with no conda, emsdk is cloned, installed and activated, once', () => {
    const { pinned, runsOf, path } = machineForEmsdk();
    for (let time = 0; time < 2; time++) expect(findEmscripten().home).toBe(pinned);
    expect(runsOf('git')).toEqual([
      [
        ...'clone --depth 1 --branch 4.0.9 https://github.com/emscripten-core/emsdk.git'.split(' '),
        path('cache/emsdk-4.0.9'),
      ],
    ]);
    expect(runsOf('emsdk')).toEqual([
      ['install', '4.0.9'],
      ['activate', '4.0.9'],
    ]);
    expect(findEmscripten().env.EMSDK_PYTHON).toBe(path('bin/python'));
  });

  test.each(['install', 'activate'])(
    'an emsdk that fails to %s and exits with 0, as on Windows, is run again',
    (step) => {
      const { pinned, runsOf } = machineForEmsdk();
      vi.stubEnv('SILENTLY_FAILS', step);
      expect(findEmscripten).toThrow(`emsdk did not ${step} the compiler`);
      vi.stubEnv('SILENTLY_FAILS', undefined);
      expect([findEmscripten().home, runsOf('git').length]).toEqual([pinned, 2]);
    },
  );

  test('the compiler runs on the Python that emsdk brings, where it brings one', () => {
    const { path } = machineForEmsdk({}, "PYTHON = emsdk_path + '/python/3.13.3_64bit/python.exe'\r\n");
    expect(findEmscripten().env.EMSDK_PYTHON).toBe(path('cache/emsdk-4.0.9/python/3.13.3_64bit/python.exe'));
  });

  test('a conda that fails gives way to emsdk, and is not tried again', () => {
    const { pinned, runsOf } = machineForEmsdk({ conda: fails });
    for (let time = 0; time < 2; time++) expect(findEmscripten().home).toBe(pinned);
    expect(runsOf('conda')).toHaveLength(process.platform === 'linux' ? 1 : 0);
  });

  test.each(['"4.0.9"', '4.0.9-git'])("the user's own is used when its version is %s", (version) => {
    const { put, path } = machine({ emcc: '' });
    put('bin/emscripten-version.txt', version);
    expect(findEmscripten().home).toBe(path('bin'));
  });

  test.each(['4.0.12', '4.0.90', '6.0.2'])('version %s is used only on request', (version) => {
    const { put, path, pinned, said } = machineForEmsdk({ emcc: '' });
    put('bin/emscripten-version.txt', `"${version}"`);
    expect(findEmscripten().home).toBe(pinned);
    expect(said()).toContain(`To use your ${version}, set COYOTE_ANY_EMSCRIPTEN=1`);
    vi.stubEnv('COYOTE_ANY_EMSCRIPTEN', '1');
    expect(findEmscripten().home).toBe(path('bin'));
  });

  test('version 3 is not used even then', () => {
    const { put, pinned } = machineForEmsdk({ emcc: '' });
    put('bin/emscripten-version.txt', '3.1.6');
    vi.stubEnv('COYOTE_ANY_EMSCRIPTEN', '1');
    expect(findEmscripten().home).toBe(pinned);
  });

  test('the pinned version in $EMSDK comes before another on the PATH', () => {
    const { put, path } = machine({ emcc: '' });
    put('bin/emscripten-version.txt', '6.0.2');
    put('sdk/upstream/emscripten/emscripten-version.txt', '"4.0.9"');
    vi.stubEnv('EMSDK', path('sdk'));
    expect(findEmscripten().home).toBe(path('sdk/upstream/emscripten'));
  });
});

describe('prerequisites', () => {
  test.each([
    ['CMake 3.21 or later', {}],
    ['CMake 3.21 or later', { cmake: "console.log('cmake version 3.16.3')" }],
    ['Ninja', { cmake: "console.log('cmake version 4.1.0')" }],
    ['git', { cmake: cmake(), ninja: '' }],
    ['Python 3.8 or later', { cmake: cmake(), ninja: '', git: '', python3: fails }],
  ])('a missing %s is named before anything is downloaded', (name, programs) => {
    const { runsOf } = machine(programs);
    expect(buildWasm).toThrow(`${name} is missing. Install it with: `);
    expect(runsOf('git')).toEqual([]);
  });

  test.each([
    ['linux', 'apt'],
    ['darwin', 'brew'],
    ['win32', 'winget'],
    ['freebsd', 'apt'],
  ] as const)('on %s the advice is %s', (platform, advice) => {
    pretendToBe(platform);
    const missing = new Missing({ name: 'Tool', advice: { linux: 'apt', darwin: 'brew', win32: 'winget' } });
    expect(missing.message).toBe(`Tool is missing. Install it with: ${advice}`);
  });

  test("the range of Node's versions is Vite's", () => {
    const rangeIn = (file) => JSON.parse(readFileSync(file, 'utf8')).engines.node;
    expect(rangeIn('package.json')).toBe(rangeIn('node_modules/vite/package.json'));
  });

  test.each([
    ['18.20.8', false],
    ['20.18.3', false],
    ['20.19.0', true],
    ['21.7.3', false],
    ['22.11.0', false],
    ['22.12.0', true],
    ['24.0.0', true],
  ])('Node %s is accepted: %s', (version, isAccepted) => {
    const { put, runsOf } = machine({ npm: '' });
    const pretend = put('version.cjs', `Object.defineProperty(process.versions, 'node', { value: '${version}' })`);
    const { status, stderr } = spawnSync(
      process.execPath,
      ['-r', pretend, 'native/toolchain/packages.mjs', '--prepare'],
      {
        env: { ...process.env, npm_command: 'pack' },
        encoding: 'utf8',
      },
    );
    expect([status, stderr, runsOf('npm')]).toEqual(
      isAccepted
        ? [0, '', [['run', '--silent', 'build']]]
        : [1, expect.stringContaining(`Node ${version} will not do`), []],
    );
  });

  test("a python3 that only advertises Microsoft's Store gives way to the py launcher", () => {
    const { path } = machine({ python3: "console.log('Python was not found'); process.exit(49)", py: python });
    expect(findPython()).toBe(path('bin/python'));
  });
});

describe('finding and running programs', () => {
  test('entries of the PATH that are missing, empty, files, loops or too long are passed over', () => {
    const { put, path } = machine({ tool: "console.log('found')" });
    symlinkSync(path('loop'), path('loop'), 'junction');
    put('decoy/tool/inside', '');
    const odd = [path('gone'), '', put('file', ''), path('loop'), path('x'.repeat(300)), path('decoy')];
    vi.stubEnv('PATH', [...odd, path('bin')].join(delimiter));
    expect([run(findProgram('tool'), [], { quiet: true }), findProgram('other')]).toEqual(['found\n', undefined]);
  });

  test('a program in a relative entry of the PATH runs from any folder', () => {
    const { path } = machine({ tool: "console.log('found')" });
    vi.stubEnv('PATH', relative('.', path('bin')));
    expect(run(findProgram('tool'), [], { cwd: path('scripts'), quiet: true })).toBe('found\n');
  });

  test('a script is run without its ending, and gets its arguments as they were', () => {
    const { path, runsOf } = machine({ tool: '' });
    const args = ['two words', 'a&b', '(c)', '$<1:d>', 'e=f,g'];
    run(path('bin/tool'), args);
    expect(runsOf('tool')).toEqual([args]);
  });

  const tool = { name: 'Tool', advice: { linux: 'patience' }, places: () => [undefined, 'stub', 'tool'] };

  test('a stub is not taken for the program', () => {
    machine({ stub: fails, tool: "console.log('Tool 1')" });
    expect(locate({ ...tool, works: answers(['--version'], /Tool/) })).toBe(findProgram('tool'));
  });

  test('an installer that fails gives way to the next, and none runs needlessly', () => {
    const { standIn, said } = machine();
    const broken = { install: () => void run('gone', []) };
    expect(() => provide({ ...tool, installers: [broken] })).toThrow('Tool is missing. Install it with: patience');
    expect(said()).toContain('could not install Tool');
    const spare = { install: vi.fn() };
    const path = provide({ ...tool, installers: [broken, { install: () => standIn('bin/tool', '') }, spare] });
    expect([path, spare.install.mock.calls]).toEqual([findProgram('tool'), []]);
  });

  test('a Python package goes into an environment in the cache, where it is found again', () => {
    const makesEnvironment = `if (args[1] === 'venv') fs.cpSync(process.env.PATH + '/../venv', args[2], { recursive: true }); else ${python}`;
    const { standIn, runsOf, path } = machine({ python: makesEnvironment });
    for (const program of ['python', 'tool']) standIn(`venv/${isWindows ? 'Scripts' : 'bin'}/${program}`, '');
    const program = { ...tool, installers: [pip('tools', '9', 'tool')] };
    expect(provide(program)).toContain(path('cache/pip-tools-9'));
    expect(runsOf('python').at(-1)).toEqual(['-m', 'pip', 'install', 'tools==9.*']);
    expect(locate(program)).toContain(path('cache/pip-tools-9'));
  });

  test('an interrupted install, with its lock left behind, starts afresh', () => {
    const { put, path } = machine();
    const leftover = put('cache/tool/half', '');
    put('cache/tool.lock', '999999999');
    cached('tool', 'installing a stand-in', () => put('cache/tool/whole', ''));
    expect([existsSync(leftover), existsSync(path('cache/tool/whole'))]).toEqual([false, true]);
  });

  test("a snap's Firefox gets a profile in the one folder that both it and the tests can see", () => {
    const { put, path } = machine();
    for (const variable of ['HOME', 'USERPROFILE']) vi.stubEnv(variable, path('home'));
    expect(profileRoot(put('ubuntu/firefox', '#!/bin/sh\nexec /snap/bin/firefox "$@"\n'))).toBe(
      path('home/snap/firefox/common'),
    );
    expect(profileRoot(put('debian/firefox', '#!/bin/sh\nexec firefox-esr "$@"\n'))).not.toContain('snap');
  });
});

describe("CMake's generator", () => {
  test.each([
    ['linux', ['make', 'ninja'], 'Ninja'],
    ['darwin', ['make'], 'Unix Makefiles'],
    ['win32', ['make', 'ninja'], 'Ninja'],
    ['win32', ['make', 'mingw32-make'], 'MinGW Makefiles'],
  ] as const)('on %s with %j, Emscripten gets %s', (platform, programs, generator) => {
    machine(Object.fromEntries(programs.map((program) => [program, ''])));
    pretendToBe(platform);
    expect(anyCompilerGenerator()).toEqual(['-G', generator]);
  });

  test('on Windows, native code gets Visual Studio, unless that fails or the user names a compiler', () => {
    const { standIn } = machine({ cmake: cmake(), ninja: '' });
    pretendToBe('win32');
    expect(findCompiler().settings).toEqual([]);
    vi.stubEnv('CXX', 'clang++');
    expect(findCompiler().settings).toEqual(['-G', 'Ninja']);
    vi.stubEnv('CXX', undefined);
    standIn('bin/cmake', cmake(`if (!args.includes('Ninja')) ${fails}`));
    expect(findCompiler().settings).toEqual(['-G', 'Ninja']);
    standIn('bin/cmake', cmake(fails));
    expect(findCompiler).toThrow(/A C\+\+20 compiler is missing.*Visual Studio/);
  });

  test('GoogleTest is fetched where it is not installed, and named where it cannot be', () => {
    const { standIn } = machine({ cmake: cmake(), ninja: '', git: fails });
    expect(compilerForTests).toThrow('GoogleTest is missing');
    standIn('bin/git', 'fs.mkdirSync(args.at(-1))');
    expect(compilerForTests().settings.at(-1)).toMatch(/^-DFETCHCONTENT_SOURCE_DIR_GOOGLETEST:PATH=[^\\]*googletest-1/);
  });
});
