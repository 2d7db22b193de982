// A level and a play, as the lines that driver/Play.cs builds a scene from.
import { tileShapes, tiles } from '../../../build/wasm/lists.ts';
import type { FrameInput, LevelParts, State } from '../../../web/engine/types.ts';
import { fieldsOf, inEngine } from '../../../web/engines/fields.ts';
import { recorder } from '../traces.ts';

export interface Setting {
  /** A collider for each tile, or one for each kind as a tilemap has. A composite's solids are only their outline. */
  colliders: 'tiles' | 'tilemap' | 'composite';
  /** What Physics2D says that its contact offset is, and the skin that its queries really give each shape. */
  contactOffset: number;
  skin: number;
  input: 'keys' | 'script';
  /** Or else it stays at Unity's 50 Hz. */
  setsFixedTimestep: boolean;
  tileSize: number;
  /** Of the level's bottom left corner, each way. */
  origin: number;
}

/** Corners, anticlockwise. */
type Polygon = number[][];

const triggerKinds = {
  kills: 'Hazard',
  launches: 'Spring',
  saves: 'Checkpoint',
  finishes: 'Goal',
  collects: 'coin',
  refills: 'refill',
};
const plankThickness = 0.25;
const box = (left: number, bottom: number, right: number, top: number): Polygon =>
  [[left, bottom], [right, bottom], [right, top], [left, top]]; // prettier-ignore

function shapesOf({ rows }: LevelParts): [kind: string, polygon: Polygon][] {
  return rows.flatMap((row, line) =>
    [...row].flatMap((symbol, x): [string, Polygon][] => {
      const index = tiles.findIndex((tile) => tile.symbol === symbol);
      if (index <= 0) return [];
      const y = rows.length - 1 - line;
      const [{ name, shape, effect }, { heights, area }] = [tiles[index], tileShapes[index]];
      const plank: [string, Polygon] = ['plank', box(x, y + 1 - plankThickness, x + 1, y + 1)];
      if (shape === 'plank') return [plank];
      if (shape === 'ladder')
        return [['Ladder', box(x, y, x + 1, y + 1)], ...(rows[line - 1]?.[x] === symbol ? [] : [plank])];
      const [left, bottom, right, top] = area.map((sixteenths) => sixteenths / 16);
      if (shape === 'open') return [[triggerKinds[effect], box(x + left, y + bottom, x + right, y + top)]];
      const tops = [1, 0].filter((side) => heights[side] > 0).map((side) => [x + side, y + heights[side] / 2]);
      return [[name === 'crumbling' ? name : 'solid', [[x, y], [x + 1, y], ...tops]]]; // prettier-ignore
    }),
  );
}

/** The edges that no two polygons share. Upright ones are taken in halves of a tile, as a slope can cover one half. */
function outlineOf(polygons: Polygon[]): Polygon[] {
  const edges = new Map<string, Polygon>();
  for (const polygon of polygons) {
    for (const [index, from] of polygon.entries()) {
      const to = polygon[(index + 1) % polygon.length];
      const middle = [from[0], (from[1] + to[1]) / 2];
      const parts = from[0] === to[0] && Math.abs(from[1] - to[1]) === 1 ? [[from, middle], [middle, to]] : [[from, to]]; // prettier-ignore
      for (const [a, b] of parts) if (!edges.delete(String([b, a]))) edges.set(String([a, b]), [a, b]);
    }
  }
  return [...edges.values()];
}

/** A bit for each key. Dash is a tap. */
function keysOf(inputs: FrameInput[]): number[] {
  let isJumping = false;
  return inputs.map(({ x = 0, y = 0, jumpDown, jumpUp, dashDown, run, grab }) => {
    isJumping = (isJumping || !!jumpDown) && !jumpUp;
    const held = [x < 0, x > 0, y < 0, y > 0, isJumping, dashDown, run, grab];
    return held.reduce((bits: number, isHeld, bit) => bits | (Number(!!isHeld) << bit), 0);
  });
}

export function sceneOf(level: LevelParts, start: State, inputs: FrameInput[], setting: Setting): string {
  const { tileSize, origin } = setting;
  const scaled = (points: Polygon) => points.flat().map((length) => length * tileSize);
  const place = (point: readonly number[]) => point.map((length) => origin + length * tileSize);
  const lines: unknown[][] = [['physics', setting.contactOffset, setting.skin]];
  const collider = (kind: string, polygons: Polygon[], at: readonly number[] = [0, 0]) =>
    lines.push(['collider', kind, ...place(at)], ...polygons.map((polygon) => ['shape', ...scaled(polygon)]));

  const shapes = shapesOf(level);
  const joined = setting.colliders === 'tiles' ? [] : ['solid', 'plank', 'Hazard', 'Spring', 'Goal'];
  for (const [kind, polygon] of shapes) if (!joined.includes(kind)) collider(kind, [polygon]);
  for (const kind of joined) {
    const polygons = shapes.filter(([own]) => own === kind).map(([, polygon]) => polygon);
    const isHollow = setting.colliders === 'composite' && kind === 'solid';
    if (polygons.length > 0) collider(kind, isHollow ? outlineOf(polygons) : polygons);
  }
  const [width, height] = [level.rows[0].length, level.rows.length + 30];
  collider('barrier', [box(-1, -5, 0, height), box(width, -5, width + 1, height)]);
  const movers = level.platforms.map((platform) => ({ ...platform, kind: platform.oneWay ? 'plank' : 'solid' }));
  for (const { kind, size, stops, speed, pause, phase, loops } of [...movers, ...level.foes]) {
    const [[x, y], ...others] = stops;
    collider(kind, [box(0, kind === 'plank' ? size[1] - plankThickness : 0, ...size)], [x, y]);
    const offsets = scaled(others.map((stop) => [stop[0] - x, stop[1] - y]));
    lines.push(['platform', speed * tileSize, pause, phase, loops, ...offsets]);
  }
  for (const { kind, x, y, width, height, flow, adjustments } of level.zones) {
    collider('zone', [box(x, y, x + width, y + height)]);
    const changes = adjustments.map(({ key, scales, value }) => {
      const field = fieldsOf(recorder).find(({ row }) => row.key === key);
      return scales ? `${field.name}*${value}` : `${field.name}=${inEngine(field, value, tileSize)}`;
    });
    lines.push(['zone', kind, ...scaled([flow]), ...changes]);
  }

  const abilities = [level.with ?? [], level.without].map((keys) => keys.join() || 'none');
  lines.push([
    'character',
    ...abilities,
    start.facing,
    setting.setsFixedTimestep,
    origin,
    ...place([start.x, start.y]),
  ]);
  lines.push([setting.input, ...keysOf(inputs)]);
  return lines.map((words) => words.join(' ')).join('\n');
}
