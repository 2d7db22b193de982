// An embed's `src`, which gives what the page and the API make of the same files.
import { expect, test } from 'vitest';
import { withoutWebgl } from '../support/browser.ts';
import { coyote } from '../support/coyote.ts';
import { linkOf, noticesOf, stateOf, until, usePages } from '../support/pages.ts';

const { host, routes, site } = await usePages();
const hear = "window.errors = []; addEventListener('error', (event) => errors.push(event.message), true);";
const embed = (src: string, init = '') =>
  host(`<coyote-playground level="flat" src="${src}"></coyote-playground>`, { init: hear + withoutWebgl + init });
const serve = (files: Record<string, string>) =>
  Object.entries(files).forEach(([path, body]) => routes.set(encodeURI(path), { body }));
async function levelAt(src: string) {
  const page = await embed(src);
  await page.evaluate('game().ready');
  return { text: (await coyote.decodeLink(await linkOf(page))).level, errors: await page.evaluate('errors') };
}

const mapWith = (source: string) =>
  JSON.stringify({
    ...{ type: 'map', orientation: 'orthogonal', width: 5, height: 3, tilewidth: 16, tileheight: 16 },
    tilesets: [{ firstgid: 1, source }],
    layers: [
      {
        type: 'tilelayer',
        name: 'Collision',
        width: 5,
        height: 3,
        data: [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 1, 1, 1, 1],
      },
      { type: 'objectgroup', name: 'Things', objects: [{ id: 1, name: 'Player', x: 24, y: 24, point: true }] },
    ],
  });
const tileset = JSON.stringify({
  name: 'set',
  tilewidth: 16,
  tileheight: 16,
  tilecount: 2,
  tiles: [{ id: 1, type: 'spikes' }],
});
const floor = `[gd_scene format=3]
[sub_resource type="RectangleShape2D" id="box"]
size = Vector2(160, 16)
[node name="Floor" type="StaticBody2D"]
[node name="Shape" type="CollisionShape2D" parent="."]
shape = SubResource("box")`;
const scene = `[gd_scene format=3]
[ext_resource type="PackedScene" path="res://parts/floor.tscn" id="1"]
[node name="Level" type="Node2D"]
[node name="Floor" parent="." instance=ExtResource("1")]
position = Vector2(80, 56)
[node name="Player" type="CharacterBody2D" parent="."]
position = Vector2(24, 40)`;

test.each([
  [
    'a map and its tileset',
    { '/my game/maps/一.tmj': mapWith('../sets/a b.tsj'), '/my game/sets/a b.tsj': tileset },
    '^',
  ],
  ['a map with no extension', { '/maps/7': mapWith('set.tsj'), '/maps/set.tsj': tileset }, '^'],
  ['a Godot scene', { '/g/levels/one.tscn': scene, '/g/parts/floor.tscn': floor, '/g/project.godot': '' }, '########'],
  ['level text under a title line', { '/one.txt': 'My first hill\n.P.\n###' }, 'title: My first hill'],
])('%s is read as the API reads it', async (_, files, sign) => {
  serve(files);
  const [[path, content]] = Object.entries(files);
  const { text, warnings } = await coyote.importLevel(content, { path, neighbours: files });
  expect([text, warnings]).toEqual([expect.stringContaining(sign), []]);
  expect(await levelAt(path)).toEqual({ text, errors: [] });
});

test.each([
  ['/map.tmj', mapWith('set.tsj'), /"set.tsj" was not found/],
  ['/sealed.txt', '#####\n#P#G#\n#####', /sealed in/],
])('%s plays, and its warning is shown and sent', async (path, content, warning) => {
  serve({ [path]: content, '/set.tsj': '<!doctype html><title>Home</title>' });
  const { text, errors } = await levelAt(path);
  expect(coyote.readLevel(text)).toEqual(coyote.readLevel((await coyote.importLevel(content)).text));
  expect(errors).toEqual([expect.stringMatching(warning)]);
});

test("a map's files are asked for only from the map's own origin", async () => {
  const elsewhere = site.origin.replace('http://127.0.0.1', '//localhost');
  serve({ '/map.tmj': mapWith(`${elsewhere}/set.tsj`), '/set.tsj': tileset });
  expect((await levelAt('/map.tmj')).errors).toEqual([expect.stringMatching(/was not found/)]);
  expect(site.requests).not.toContain('/set.tsj');
});

test('level text does not download the importer', async () => {
  serve({ '/one.txt': '.P.\n###' });
  expect(await levelAt('/one.txt')).toEqual({ text: '.P.\n###', errors: [] });
  expect(site.requests.filter((path) => /\/import-/.test(path))).toEqual([]);
});

/** Timers of ten seconds wait for `loseTime()`. */
const heldTimers = `{
  const [set, clear, held] = [setTimeout, clearTimeout, new Map()];
  window.setTimeout = (run, ms) => { if (ms !== 10000) return set(run, ms); const id = set(() => {}); held.set(id, run); return id; };
  window.clearTimeout = (id) => (held.delete(id), clear(id));
  window.loseTime = () => held.forEach((run) => run());
}`;

test.each(['/map.tmj', '/set.tsj'])('%s hangs: it says that it waits, then gives up and plays', async (path) => {
  serve({ '/map.tmj': mapWith('set.tsj') });
  routes.set(path, { hangs: true });
  const page = await embed('/map.tmj', heldTimers);
  await page.getByText('Loading the level…').waitFor();
  await expect.poll(() => site.requests).toContain(path);
  await page.evaluate('loseTime(); game().ready');
  expect(await noticesOf(page)).toEqual([expect.stringMatching(`${path}.*sent nothing for 10 seconds`)]);
});

test('a later src takes over at once from one that hangs, even before ready', async () => {
  routes.set('/slow.txt', { hangs: true });
  serve({ '/one.txt': '...P\n####' });
  const page = await embed('/slow.txt', heldTimers);
  await page.getByText('Loading the level…').waitFor();
  await page.evaluate("game().src = '/one.txt'; game().ready");
  await until(page, 'game().state');
  expect([(await stateOf(page)).x, await noticesOf(page), await page.evaluate('errors')]).toEqual([3.5, [], []]);
});
