import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { root } from '../../../native/toolchain/shell.ts';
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
    expect(JSON.parse(text('Editor/Coyote.Editor.asmdef'))).toMatchObject({
      references: [runtime.name, motor.name],
      includePlatforms: ['Editor'],
    });
    expect(runtime.versionDefines).toMatchObject([{ name: 'com.unity.inputsystem', define: 'COYOTE_INPUT_SYSTEM' }]);
  });

  test('are named for the scripts in them, as Unity needs', () => {
    const scripts = named.flatMap((path) =>
      Array.from(text(path).matchAll(/class (\w+) : (MonoBehaviour|ScriptableObject|CoyoteThing)/g), ([, name]) => [
        path,
        name,
      ]),
    );
    expect(scripts).toHaveLength(14);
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
    ['lets go when it stops reading the controls', 'ControlsOff', '0 Idle'],
    ['is knocked back, though it runs on', 'KnockedBack', '-6'],
    ['lies still while it is dead', 'Corpse', '0 Dead'],
    ['can be read before it wakes', 'BeforeAwake', '0 Idle'],
    ['fires every event, and respawns at its checkpoint', 'EveryEvent', `${events} at 8.5`],
    ['waits for Respawn if told to, and keeps no press', 'WaitingDead', 'True 0 landed died respawned landed'],
    ['keeps no press from a pause', 'Paused', 'landed'],
    ['loses no tap that is shorter than a frame', 'ShortTap', 'landed jumped'],
    ['sets the timestep only when asked, and then only once', 'Timestep', '50 60 100 1'],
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
    ['is drawn at a steady speed at another timestep', 'Steady', 'True'],
    ['keeps no press that a script makes in a pause, nor the one that ends it', 'PausedScript', 'landed'],
    ['respawns where it was put, but not over a pit, and not once Home is set', 'PutElsewhere', '10 30 30 40 -5'],
    ['forgets the checkpoint of a level that it has finished', 'NextLevel', '30'],
    ['keeps the offset of its collider, and says what it changed', 'Offset', expect.stringMatching(/^0.00 0.00 0.25 0.00 .*was 0.5 by 1.5, .*Half Height to 0.75\.$/)],
    ['keeps the feet of the collider that it is added to', 'AddedToAPlayer', expect.stringMatching(/^1.00 .*kinematic.* was 1 by 2, /)],
    ['has one size under a scaled parent', 'ScaledParent', `${width} 0.00 True`],
    ['takes abilities that are changed in play', 'AbilitiesInPlay', '0 1'],
    ['uses the bindings that the inspector has saved', 'Rebound', 'landed | landed jumped'],
    ['runs at full speed on a diagonal of the D-pad', 'Diagonal', 'True'],
    ['is met by a static and a kinematic collider', 'Collided', '1 1'],
    ["passes a camera's bounds, a pick-up, and what the matrix keeps from it", 'Unchosen', expect.stringMatching(/^0.00 True landed Hero is passing through camera\. /)],
    ['is still moved out of a floor that it is put in', 'Buried', '0.00 0'],
    ['has no warning to give', 'Warnings', ''],
  ])('%s', async (_, name, expected) => {
    expect(await sceneIn('both', name)).toEqual(expected);
  });

  // prettier-ignore
  test.each([
    ['starts moves in order, and takes them back with their speed', 'MovesInOrder', 'Probe 0 | 1 1 0 Fall True | True'],
    ['ends a move once, however and from wherever', 'MovesEnd', ''],
    ['ends a move at a spring, an enemy and spikes, and keeps the bounce', 'MovesMeetTheLevel', '1 True 1 True 1 False'],
    ['ends a move at a push from outside it only', 'MovesPushed', 'True False'],
    ['lets moves hand over to each other without hanging', 'MovesHandOver', '1 True True'],
    ['lets a move set its position', 'MovesPlace', '9 0'],
    ['meets nothing while suspended, and resumes at rest', 'Suspended', 'Pipe 0 True 0 | 20.00 0.00 True landed landedHard | False'],
    ['lays modifiers in order, under zones, on one character, and leaves no trace', 'Modifiers', '4 1 2 2 5 1 False'],
    ['refuses a wrong modifier, and stays as it was', 'WrongModifiers', expect.stringMatching(/^In the modifier a, None is not a parameter.*AirJumps must be a whole number from 0 to \d+, not 1.5.*TopSpeed must be from.*factor of Gravity.*flow must be.* 3$/)],
    ['is pulled by the grapple recipe', 'GrappleRecipe', 'Grapple True True'],
    ['goes under a low roof by the roll recipe', 'RollRecipe', 'Roll True Crouch False landed'],
    ['goes through a wall and spikes by the cutscene recipe', 'CutsceneRecipe', 'Crouch 10.0 0.00 False landed landedHard'],
    ['is faster for a time by the power-up recipe', 'PowerUpRecipe', '1.5 2 False'],
    ['stomps and is killed by the stomp recipe', 'StompRecipe', 'True True died'],
    ["plays an Animator's states, and borrows near ones", 'LookOfAnimator', 'idle Walk Jump Walk idle Walk idle | True'],
    ['shows sprites in turn', 'LookOfSprites', 'a b a | Run'],
    ['is squashed about its feet, and left as it was', 'LookSquashed', 'True True 0.000 -2 2 0.5'],
    ['keeps the feel at a tile size from the inspector, and at no other', 'Rescaled', 'True 1 | True | True 1'],
    ['takes up a changed file where it is, and saves an edit, while live', 'Live', '0 | 3 True | 4 | 5 1'],
    ['follows a tuning that an import replaces', 'Replaced', '3 3 5'],
  ])('%s', async (_, name, expected) => {
    expect(await sceneIn('both', name)).toEqual(expected);
  });

  test('has recipes of under 30 lines', () => {
    const recipes = join(root, 'native/ports/recipes');
    const all = ['cpp', 'unity'].flatMap((own) =>
      readdirSync(join(recipes, own)).map((name) => join(recipes, own, name)),
    );
    expect(all).toHaveLength(10);
    expect(all.filter((path) => readFileSync(path, 'utf8').trimEnd().split('\n').length >= 30)).toEqual([]);
  });

  test('says so when it has no input system', async () => {
    expect(await sceneIn('none', 'Warnings')).toMatch(/^Coyote has no keys to read/);
  });
});
