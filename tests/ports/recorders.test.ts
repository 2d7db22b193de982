// Each recorder, on a player of its own engine, gives a recording whose fit is that player.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createRecorder } from '../../native/ports/recorders/coyote-recorder.js';
import { run } from '../../native/toolchain/shell.ts';
import { recorders } from '../../web/engines/recorders.ts';
import { coyote, flat, scratch } from '../support/coyote.ts';
import { programs } from '../support/install.ts';
import { needs } from '../support/skip.ts';
import { Project } from './godot/project.ts';
import { compileScript } from './unity/compile.ts';

const { folder, write } = scratch();
const [godot, unity] = recorders;

/** Stretches of ticks, with the direction and whether jump is held. */
const keys = [[20, 0, 0], [60, 0, 1], [20, 0, 0], [1, 0, 1], [60, 0, 0], [8, 0, 1], [60, 0, 0], [70, 1, 0], [60, 1, 1], [50, 0, 0], [70, -1, 0], [4, -1, 1], [70, 0, 0]].flatMap(([ticks, x, jump]) => Array.from({ length: ticks }, () => [x, jump])); // prettier-ignore

async function expectFit(recording: string, wanted: object) {
  const { params, error, inferredButtons } = await coyote.fit(recording);
  expect([error < 0.25, inferredButtons]).toEqual([true, false]);
  const got = { ...coyote.measureJump({ params }), ...params };
  const off = Object.entries(wanted).filter(([key, value]) => !(Math.abs(got[key] / value - 1) < 0.02));
  expect(off.map(([key, value]) => `${key} is ${got[key]}, not ${value}`)).toEqual([]);
}

const player = `extends CharacterBody2D

var keys: Array = ${JSON.stringify(keys)}

func _physics_process(delta):
	if keys.is_empty():
		get_tree().quit()
		return
	var now: Array = keys.pop_front()
	var jumps: bool = now[1] and not Input.is_action_pressed("ui_accept")
	var lets_go: bool = not now[1] and Input.is_action_pressed("ui_accept")
	for pair in [["ui_left", now[0] < 0], ["ui_right", now[0] > 0], ["ui_accept", now[1] > 0]]:
		if not pair[1]:
			Input.action_release(pair[0])
		elif not Input.is_action_pressed(pair[0]):
			Input.action_press(pair[0])
	if not is_on_floor():
		velocity += get_gravity() * delta
	elif jumps:
		velocity.y = -340
	if lets_go and velocity.y < 0:
		velocity.y *= 0.5
	velocity.x = move_toward(velocity.x, 150 * Input.get_axis("ui_left", "ui_right"), 600 * delta)
	move_and_slide()
`;
const scene = `[gd_scene format=3]
[ext_resource type="Script" path="res://player.gd" id="1"]
[ext_resource type="Script" path="res://${godot.file}" id="2"]
[sub_resource type="RectangleShape2D" id="box"]
[sub_resource type="WorldBoundaryShape2D" id="floor"]
[node name="Main" type="StaticBody2D"]
[node name="Floor" type="CollisionShape2D" parent="."]
shape = SubResource("floor")
[node name="Player" type="CharacterBody2D" parent="."]
position = Vector2(0, -10)
script = ExtResource("1")
[node name="Box" type="CollisionShape2D" parent="Player"]
shape = SubResource("box")
[node name="Recorder" type="Node" parent="Player"]
script = ExtResource("2")
`;

test('in Godot', async () => {
  const project = new Project(needs(programs.godot), join(folder, 'godot'));
  const settings = 'config_version=5\n[application]\nconfig/name="Recorded"\nrun/main_scene="res://main.tscn"\n';
  project.write({ 'project.godot': settings, 'main.tscn': scene, 'player.gd': player, [godot.file]: godot.text });
  const [, path] = /Recording to (.*)/.exec(await project.run('--fixed-fps', '60', '--quit-after', '2000'));
  const recording = readFileSync(path.trim(), 'utf8');
  expect(recording.split('\n').slice(20, 22)).toEqual([
    expect.stringMatching(/,-10\.\d+,0,0,0$/),
    expect.stringMatching(/,-15\.\d+,0,0,1$/),
  ]);
  const inTiles = { moveClamp: 150 / 16, acceleration: 600 / 16, jumpHeight: 340 / 16, minFallSpeed: 980 / 16 };
  await expectFit(recording, { ...inTiles, releaseFactor: 0.5, tickRate: 60 });
});

test('in JavaScript', async () => {
  const params = { tickRate: 50, moveClamp: 7, acceleration: 30, deAcceleration: 45, jumpHeight: 17, minFallSpeed: 44 };
  const [world, recorder] = [coyote.createWorld({ preset: 'plain', params, level: flat }), createRecorder(50)];
  for (const [tick, [x, jump]] of keys.entries()) {
    const change = jump - (keys[tick - 1]?.[1] ?? 0);
    world.step({ x, jumpDown: change > 0, jumpUp: change < 0 });
    recorder.add(16 * world.state.x, -16 * world.state.y, { left: x < 0, right: x > 0, jump });
  }
  await expectFit(recorder.text(), params);
});

// It rises by a unit in each step for which its Update has seen Space.
const unityProgram = `using UnityEngine;
class Riser : MonoBehaviour {
    bool rises;
    void Update() { rises = Devices.IsHeld("space"); }
    void FixedUpdate() { var body = GetComponent<Rigidbody2D>(); body.MovePosition(body.position + new Vector2(0, rises ? 1 : 0)); }
    static void Main(string[] folder) {
        System.IO.Directory.SetCurrentDirectory(folder[0]);
        System.Threading.Thread.CurrentThread.CurrentCulture = new System.Globalization.CultureInfo("de-DE");
        Player.NewScene();
        var hero = new GameObject("Hero", new Vector2(1.5f, 0));
        var recorder = hero.AddComponent<CoyoteRecorder>();
        hero.AddComponent<Riser>();
        recorder.unitsPerTile = 0.5f;
        for (int frame = 0; frame < 5; frame++) {
            Devices.Set("space", frame == 1);
            Devices.Set("d", frame == 1);
            Player.Frame(0.02);
        }
        Player.Send(recorder, "OnDisable");
    }
}`;

test.each(['old', 'new'] as const)("on Unity's stand-in, with the %s input", (handling) => {
  const mcs = needs(programs.mcs);
  const sources = [write(unity.file, unity.text), write('Riser.cs', unityProgram)];
  run(join(mcs, '../mono'), [compileScript(mcs, folder, sources, handling), folder], { quiet: true });
  expect(readFileSync(join(folder, 'recording.csv'), 'utf8').trim().split(/\r?\n/).slice(-3)).toEqual([
    '0.06000,48.000,0.000,0,0,0',
    '0.08000,48.000,-32.000,0,1,1',
    '0.10000,48.000,-32.000,0,0,0',
  ]);
});
