import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { coyote } from '../../support/coyote.ts';
import type { Handling } from './compile.ts';
import { drive, files, folder } from './stage.ts';

const text = (path: string) => String(files[path]);
const guidIn = (path: string) => /^guid: ([0-9a-f]{32})$/m.exec(text(`${path}.meta`))?.[1] ?? '';
const named = Object.keys(files).filter((path) => !path.endsWith('.meta'));
const folders = new Set(named.flatMap((path) => Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index))));
const assets = [...named, ...folders].sort();

describe('the files', () => {
  test('each have a .meta, as does each folder, and no .meta is spare', () => {
    const metas = Object.keys(files).filter((path) => path.endsWith('.meta'));
    expect(metas.sort()).toEqual(assets.map((path) => `${path}.meta`).sort());
    for (const path of assets) expect(text(`${path}.meta`).includes('folderAsset: yes'), path).toBe(folders.has(path));
  });

  test('have GUIDs that are unique, and that never change, since scenes hold them', async () => {
    expect(new Set(assets.map(guidIn).filter(Boolean)).size).toBe(assets.length);
    await expect(assets.map((path) => `${guidIn(path)} ${path}\n`).join('')).toMatchFileSnapshot('guids.txt');
  });

  test('refer to each other rightly', () => {
    expect(text('Tuning.asset')).toContain(`guid: ${guidIn('Runtime/CoyoteTuning.cs')},`);
    const [motor, runtime] = ['Motor/Coyote.Motor', 'Runtime/Coyote'].map((path) => JSON.parse(text(`${path}.asmdef`)));
    expect(motor.noEngineReferences).toBe(true);
    expect(runtime.references).toEqual([motor.name, 'Unity.InputSystem']);
    expect(runtime.versionDefines).toMatchObject([{ name: 'com.unity.inputsystem', define: 'COYOTE_INPUT_SYSTEM' }]);
  });

  test('are named for the scripts in them, as Unity needs', () => {
    const scripts = named.flatMap((path) =>
      Array.from(text(path).matchAll(/class (\w+) : (MonoBehaviour|ScriptableObject|CoyoteThing)/g), ([, name]) => [
        path,
        name,
      ]),
    );
    expect(scripts).toHaveLength(12);
    for (const [path, name] of scripts) expect(path).toBe(`Runtime/${name}.cs`);
  });
});

const seen: Partial<Record<Handling, Promise<string>>> = {};

async function sceneIn(handling: Handling, name: string) {
  seen[handling] ??= drive(handling, 'scenes', join(folder, 'package/Tuning.asset'), guidIn('Tuning.asset'));
  return new RegExp(`^${name}: (.*)$`, 'm').exec(await seen[handling])?.[1];
}

function jumpHeightOf(preset: string): string {
  const world = coyote.createWorld({ level: 'flat', preset, params: { mover: 'swept' } });
  const floor = world.state.y;
  const heights = Array.from({ length: 60 }, (_, tick) => {
    world.step({ jumpDown: tick === 1 });
    return world.state.y - floor;
  });
  world.dispose();
  return Math.max(...heights).toFixed(2);
}

describe('in a game, the component', () => {
  const width = (2 * coyote.presets.tight.extentsX).toFixed(2);
  const events = 'landed jumped landedHard dropped landedHard dashed checkpointReached finished sprung died respawned';

  // prettier-ignore
  test.each([
    ['takes the exported tuning when it is added, and jumps as high', 'FirstJump', `Kinematic ${width} ${jumpHeightOf('tight')}`],
    ['has the default preset with no tuning', 'NoTuning', jumpHeightOf('default')],
    ['lets go when it stops reading the controls', 'Cutscene', '0 Idle'],
    ['is knocked back, though it runs on', 'KnockedBack', '-6'],
    ['lies still while it is dead', 'Corpse', '0 Dead'],
    ['can be read before it wakes', 'BeforeAwake', '0 Idle'],
    ['fires every event, and respawns at its checkpoint', 'EveryEvent', `${events} at 8.5`],
    ['waits for Respawn if told to, and keeps no press', 'WaitingDead', 'True 0 landed died respawned landed'],
    ['keeps no press from a pause', 'Paused', 'landed'],
    ['loses no tap that is shorter than a frame', 'ShortTap', 'landed jumped'],
    ['sets the timestep once, and then leaves it to the game', 'Timestep', '60 100 1'],
    ['goes where a script puts its transform', 'Teleport', '20 0.00 -1'],
    ['is drawn on its lift in every frame', 'DrawnOnLift', 'True 0.000 0.000'],
    ['falls when its ground is destroyed', 'GroundDestroyed', '3.00 0.00'],
    ['is crushed with no warning', 'Crushed', 'landed died 0'],
    ['names a collider that it is shut in, once', 'ShutIn', expect.stringMatching(/^Hero died deep inside barrier\. [^|]*$/)],
    ['passes other layers and a disabled trigger', 'PassedThrough', '6.00 landed'],
    ['cannot walk up a steep slope, and slips down it', 'SteepSlope', '0.0 0.0'],
    ['keeps to the ground over a crest', 'Crest', '0'],
    ['is changed by zones in their order, alone, and only while they last', 'ZoneForOne', '4 1 1 1'],
    ['keeps coins through a death, and puts them back at a restart', 'Coins', '2 False 0 True landed collected collected died respawned landed respawned'],
    ['leaves no block broken when it is destroyed', 'BlockOfAnother', 'cracked landed went crumbled landedHard cameBack False'],
    ["can be respawned by a thing's listener", 'RespawnedByAThing', 'True 0 0.00 landed respawned stomped landed'],
    ['hangs from a solid, and not from a barrier', 'NoLedgeOnABarrier', 'False True Ledge'],
    ['has no warning to give', 'Warnings', ''],
  ])('%s', async (_, name, expected) => {
    expect(await sceneIn('both', name)).toEqual(expected);
  });

  test('says so when it has no input system', async () => {
    expect(await sceneIn('none', 'Warnings')).toMatch(/^Coyote has no keys to read/);
  });
});
