// A level's zones, things and rooms as nodes. Each has one of the addon's scripts, which gives it its shape and its look.
import { tileShapes, tiles, zones } from '../../../build/wasm/lists.ts';
import type { Area, Timetable, Zone } from '../../engine/types.ts';
import { fieldsOf, inEngine, snakeCase } from '../fields.ts';
import type { ProjectSource } from '../project.ts';
import { addon } from './places.ts';
import { type Properties, type ResourceFile, float, quoted, vector } from './text.ts';

/** The tiles that are nodes, as they have a state and signals of their own. */
export const tileNodes = [
  { tile: 'crumbling', name: 'Block', type: 'StaticBody2D', script: 'crumbling_block' },
  { tile: 'coin', name: 'Coin', type: 'Node2D', script: 'coin' },
  { tile: 'refill', name: 'Refill', type: 'Node2D', script: 'refill' },
] as const;

interface Thing {
  name: string;
  type?: string;
  script: string;
  properties: Properties;
}

/** Where a platform or a foe begins, and how it goes on. */
export function timetableOf(timetable: Timetable, { level, tileSize }: ProjectSource): Properties {
  const [[x, y], ...others] = timetable.stops;
  const offsets = others.flatMap((stop) => [(stop[0] - x) * tileSize, (y - stop[1]) * tileSize]);
  return {
    position: vector(x * tileSize, (level.rows.length - y) * tileSize - timetable.size[1] * tileSize),
    stops: `PackedVector2Array(${offsets.join(', ')})`,
    speed: float(timetable.speed * tileSize),
    pause: float(timetable.pause),
    phase: float(timetable.phase),
    loops: timetable.loops,
  };
}

function areaOf({ x, y, width, height }: Area, { level, tileSize }: ProjectSource): Properties {
  return {
    position: vector(x * tileSize, (level.rows.length - y - height) * tileSize),
    size: vector(width * tileSize, height * tileSize),
  };
}

function modifierOf(file: ResourceFile, zone: Zone, { engine, tileSize }: ProjectSource): string | undefined {
  const [x, y] = zone.flow;
  if (x === 0 && y === 0 && zone.adjustments.length === 0) return undefined;
  const fields = fieldsOf(engine);
  const changes = zone.adjustments.map(({ key, scales, value }) => {
    const field = fields.find(({ row }) => row.key === key);
    const number = field && !scales ? inEngine(field, value, tileSize) : value;
    return quoted(`${snakeCase(field?.name ?? key)}${scales ? '*' : '='}${number}`);
  });
  return file.embed('Resource', {
    script: file.use('Script', `${addon}/modifier.gd`),
    changes: changes.length > 0 ? `PackedStringArray(${changes.join(', ')})` : undefined,
    flow: vector(x * tileSize, -y * tileSize),
  });
}

function thingsOfTile({ tile, ...node }: (typeof tileNodes)[number], { level, tileSize }: ProjectSource): Thing[] {
  const index = tiles.findIndex(({ name }) => name === tile);
  const [left, bottom, right, top] = tileShapes[index].area.map((sixteenths) => (sixteenths / 16) * tileSize);
  const size = vector(right - left, top - bottom);
  return level.rows.flatMap((row, y) =>
    row.split('').flatMap((symbol, x) => {
      if (symbol !== tiles[index].symbol) return [];
      return { ...node, properties: { position: vector((x + 0.5) * tileSize, (y + 0.5) * tileSize), size } };
    }),
  );
}

export function addThings(file: ResourceFile, source: ProjectSource): void {
  const { level, tileSize } = source;
  const addGroup = (group: string, things: Thing[]): void => {
    if (things.length > 0) file.node(`./${group}`, 'Node2D');
    for (const [index, { name, type = 'Node2D', script, properties }] of things.entries()) {
      // A script's own properties must come after it.
      const { position, ...own } = properties;
      file.node(`./${group}/${name}${index + 1}`, type, {
        position,
        script: file.use('Script', `${addon}/${script}.gd`),
        ...own,
      });
    }
  };
  for (const node of tileNodes) addGroup(`${node.name}s`, thingsOfTile(node, source));
  addGroup(
    'Zones',
    level.zones.map((zone) => ({
      name: 'Zone',
      script: 'zone',
      properties: {
        ...areaOf(zone, source),
        kind: zones.findIndex(({ name }) => name === zone.kind),
        modifier: modifierOf(file, zone, source),
      },
    })),
  );
  addGroup(
    'Foes',
    level.foes.map((foe) => ({
      name: foe.kind === 'enemy' ? 'Enemy' : 'Hazard',
      script: foe.kind,
      properties: { size: vector(foe.size[0] * tileSize, foe.size[1] * tileSize), ...timetableOf(foe, source) },
    })),
  );
  addGroup(
    'Rooms',
    level.rooms.map((room) => ({ name: 'Room', script: 'room', properties: areaOf(room, source) })),
  );
}
