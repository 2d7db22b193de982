// The character's scene, and the game's. The level's top left corner is the origin.
import { usesButton } from '../../engine/tuning/abilities.ts';
import { usableHint, withButtons } from '../../engine/tuning/hints.ts';
import { type KeyAction, defaultKeys } from '../../engine/keys.ts';
import type { Platform } from '../../engine/types.ts';
import { abilityKeys } from '../../engine/tuning/abilities.ts';
import { rounded } from '../../wording/units.ts';
import type { ProjectSource } from '../project.ts';
import { addon, characterPath, tuningPath } from './places.ts';
import { type Properties, ResourceFile, float, quoted, vector } from './text.ts';
import { addThings, timetableOf } from './things.ts';
import { cellsOf, plank, rectangle, tileSetPath } from './tiles.ts';

/** In pixels, of which a tile takes 32 when the zoom is 1. */
export const viewport = { width: 960, height: 544 } as const;
/** Of look.svg, whose ears take the top fifth. */
const picture = { width: 128, height: 160 };
const ink = 'Color(0.153, 0.137, 0.22, 1)';

export function characterScene({ config: { params }, tileSize }: ProjectSource): string {
  const file = new ResourceFile();
  const [width, height] = [2 * params.extentsX * tileSize, 2 * params.extentsY * tileSize];
  file.node('Character', 'CharacterBody2D', {
    script: file.use('Script', `${addon}/character.gd`),
    sized_by_tuning: true,
  });
  file.node('./CollisionShape2D', 'CollisionShape2D', rectangle(file, width, height));
  file.node('./Look', 'Sprite2D', {
    texture_filter: 2,
    position: vector(0, -height / 8),
    scale: vector(width / picture.width, (1.25 * height) / picture.height),
    texture: file.use('Texture2D', `${addon}/look.svg`),
    script: file.use('Script', `${addon}/look.gd`),
  });
  file.node('./TuningFinder', 'Node', { script: file.use('Script', `${addon}/tuning_finder.gd`) });
  return file.asScene();
}

function addPlatform(file: ResourceFile, path: string, platform: Platform, source: ProjectSource): void {
  const { tileSize } = source;
  const [width, height] = platform.size.map((tiles) => tiles * tileSize);
  const { position, ...timetable } = timetableOf(platform, source);
  file.node(path, 'AnimatableBody2D', { position, script: file.use('Script', `${addon}/platform.gd`), ...timetable });
  const shape = platform.oneWay
    ? plank(file, width, width / 2, 0, tileSize)
    : rectangle(file, width, height, width / 2, height / 2);
  const depth = platform.oneWay ? tileSize / 4 : height;
  file.node(`${path}/Shape`, 'CollisionShape2D', shape);
  file.node(`${path}/Look`, 'Polygon2D', {
    color: 'Color(0.298, 0.498, 0.659, 1)',
    polygon: `PackedVector2Array(0, 0, ${width}, 0, ${width}, ${depth}, 0, ${depth})`,
  });
}

/** As in the playground, the character cannot leave by a side, at any height, nor jump off one. */
function addSides(file: ResourceFile, width: number): void {
  file.node('./Sides', 'StaticBody2D', {}, 'coyote_barriers');
  for (const [name, x, normal] of [['Left', 0, 1] as const, ['Right', width, -1] as const]) {
    const shape = file.embed('WorldBoundaryShape2D', { normal: vector(normal, 0) });
    file.node(`./Sides/${name}`, 'CollisionShape2D', { position: vector(x, 0), shape });
  }
}

function camera(file: ResourceFile, { config: { view }, level: { rows }, tileSize }: ProjectSource): Properties {
  const pixels = (tiles: number): number => rounded(tiles * tileSize, 12);
  const zoom = (32 / tileSize) * view.zoom;
  const width = rows[0].length * tileSize;
  // A level that is narrower than the view is in its middle.
  const spare = Math.ceil(Math.max(viewport.width / zoom - width, 0) / 2);
  return {
    zoom: vector(zoom, zoom),
    limit_left: -spare,
    limit_top: Math.min(Math.floor(rows.length * tileSize - viewport.height / zoom), -8 * tileSize),
    limit_right: width + spare,
    limit_bottom: rows.length * tileSize,
    script: file.use('Script', `${addon}/camera.gd`),
    damping: float(view.damping),
    look_ahead: float(view.lookAhead),
    facing_offset: float(pixels(view.facingOffset)),
    aim_offset: vector(pixels(view.offsetX), pixels(-view.offsetY)),
    dead_zone: vector(pixels(view.deadZoneWidth), pixels(view.deadZoneHeight)),
    platform_snap: view.platformSnap,
    shake: float(view.shake),
    room_time: float(view.roomTime),
    fits_rooms: true,
    room_zoom: float(view.zoom),
  };
}

/** The level's title and hint, and a line of the keys. */
function about({ level, config }: ProjectSource): string {
  const uses = (button: string): boolean => usesButton(level, [config.params], button);
  const keyOf = (button: string): string =>
    button === 'move' ? 'the arrows' : defaultKeys[button as KeyAction].split(' ')[0].replace(/^(Key|Arrow)/, '');
  const hint = withButtons(usableHint(level, config.params, uses), keyOf).join('');
  const verbs = { jump: 'jumps', dash: 'dashes', run: 'runs', grab: 'grabs a wall', respawn: 'respawns' };
  const keys = Object.entries(verbs).flatMap(([button, verb]) => (uses(button) ? `${keyOf(button)} ${verb}` : []));
  return `${[level.title, hint].filter(Boolean).join(': ')}\n${['Arrows move', ...keys].join('  ·  ')}`.trimStart();
}

function addHud(file: ResourceFile, source: ProjectSource): void {
  const style = (size: number): string =>
    file.embed('LabelSettings', {
      font_size: size,
      font_color: ink,
      outline_size: 6,
      outline_color: 'Color(0.969, 0.941, 0.902, 1)',
    });
  const [small, large] = [style(15), style(32)];
  const label = (name: string, text: string, [left, top, right]: number[], rest: Properties = {}): void =>
    file.node(`./Hud/${name}`, 'Label', {
      unique_name_in_owner: true,
      auto_translate_mode: 2,
      offset_left: float(left),
      offset_top: float(top),
      offset_right: float(right),
      text: quoted(text),
      label_settings: small,
      ...rest,
    });
  const { width, height } = viewport;
  file.node('./Hud', 'CanvasLayer');
  label('About', about(source), [14, 10, width - 200], { autowrap_mode: 3 });
  label('Status', '', [width - 190, 10, width - 14], { horizontal_alignment: 2 });
  label('Debug', 'F3 shows its jumps', [width - 190, height - 32, width - 14], { horizontal_alignment: 2 });
  label('Banner', 'Finished! Press R to go again.', [0, height / 4, width], {
    visible: false,
    label_settings: large,
    horizontal_alignment: 1,
  });
}

export function mainScene(source: ProjectSource): string {
  const { level, start, tileSize } = source;
  const file = new ResourceFile();
  const height = level.rows.length * tileSize;
  const abilityList = (keys: readonly string[] = []): string | undefined =>
    keys.length > 0
      ? `Array[int]([${keys.map((key) => abilityKeys.findIndex((each) => each === key)).join(', ')}])`
      : undefined;

  file.node('Main', 'Node2D', {
    script: file.use('Script', 'game/game.gd'),
    // For importing the level again.
    'metadata/coyote_title': level.title ? quoted(level.title) : undefined,
    'metadata/coyote_hint': level.hint ? quoted(level.hint) : undefined,
    'metadata/coyote_tune': level.tune.length > 0 ? quoted(level.tune.join(' ')) : undefined,
  });
  file.node('./Level', 'TileMapLayer', {
    texture_filter: 1,
    tile_map_data: cellsOf(level.rows),
    tile_set: file.use('TileSet', tileSetPath),
  });
  addSides(file, level.rows[0].length * tileSize);
  if (level.platforms.length > 0) file.node('./Platforms', 'Node2D');
  level.platforms.forEach((platform, index) => addPlatform(file, `./Platforms/Platform${index + 1}`, platform, source));
  addThings(file, source);
  file.node('./Player', file.use('PackedScene', characterPath), {
    position: vector(start.x * tileSize, height - start.y * tileSize),
    tuning: file.use('Resource', tuningPath),
    without_abilities: abilityList(level.without),
    with_abilities: abilityList(level.with),
    starts_facing_left: start.facing < 0 || undefined,
    sets_physics_rate: true,
    dies_of_falling: true,
    fall_limit: float(height),
  });
  file.node('./Player/Camera', 'Camera2D', camera(file, source));
  file.node('./Overlay', 'CanvasLayer', { visible: false, script: file.use('Script', `${addon}/overlay.gd`) });
  addHud(file, source);
  return file.asScene();
}
