// What comes, goes and moves in a level. It is drawn in pixels, with the level's origin at 0, 0.
import { thingAt, thingOfFoe } from '../engine/runs/things.ts';
import type { Foe, Point } from '../engine/types.ts';
import { outlines } from '../levels/outlines.ts';
import { tileKinds } from '../levels/tiles.ts';
import type { Area } from './framing.ts';
import type { Inks } from './inks.ts';
import { type Child, short, tag } from './markup.ts';
import type { Motion } from './motion.ts';
import type { Subject } from './subject.ts';
import { inkOf } from './terrain.ts';

/** Those that are not whole in every sample. The rest are part of the ground. */
export function changingThings({ things }: Subject): Set<number> {
  const found = new Set<number>();
  for (const { away } of things) for (const thing of away.keys()) found.add(thing);
  return found;
}

/** Around the origin. An enemy has a smooth top to land on, and a hazard has teeth all round. */
function drawFoe({ kind, size }: Foe, scale: number, inks: Inks): Child {
  const [x, y] = size.map((side) => (side * scale) / 2);
  const unit = Math.min(x, y, scale / 2);
  if (kind === 'enemy')
    return [
      tag('rect', { x: -x, y: -y, width: 2 * x, height: 2 * y, rx: 0.7 * unit, ...inks.of({ fill: 'danger' }) }),
      [-0.4, 0.4].map((side) => [
        tag('circle', { cx: side * unit, cy: 0.8 * unit - y, r: 0.28 * unit, fill: '#fff0db' }),
        tag('circle', { cx: side * unit, cy: 0.85 * unit - y, r: 0.13 * unit, fill: '#2b2030' }),
      ]),
    ];
  const tooth = 0.45 * unit;
  const side = (along: number, out: number): Point[] => {
    const steps = 2 * Math.min(Math.max(Math.round((along - tooth) / (0.6 * tooth)), 1), 200);
    return Array.from({ length: steps }, (_, at) => ({
      x: (along - tooth) * ((2 * at) / steps - 1),
      y: at % 2 ? -out : tooth - out,
    }));
  };
  const half = [...side(x, y), ...side(y, x).map((corner) => ({ x: -corner.y, y: corner.x }))];
  const corners = [1, -1].flatMap((turn) => half.flatMap((corner) => [turn * corner.x, turn * corner.y]));
  return [
    tag('path', { d: `M${corners.map(short).join(' ')}z`, ...inks.of({ fill: 'danger' }) }),
    tag('circle', { r: 0.22 * unit, ...inks.of({ fill: 'sky' }) }),
  ];
}

function comesInto({ left, right, bottom, top }: Area, { stops, size }: Foe): boolean {
  const overlaps = (axis: 0 | 1, low: number, high: number): boolean =>
    stops.some((stop) => stop[axis] < high) && stops.some((stop) => stop[axis] + size[axis] > low);
  return overlaps(0, left, right) && overlaps(1, bottom, top);
}

/** The tiles that change, and the enemies and hazards that come into `seen`. */
export function drawThings(subject: Subject, motion: Motion, scale: number, seen: Area, inks: Inks): Child {
  const { level, things } = subject;
  const whileIt = (thing: number, is: 'crumbling' | undefined, child: Child): Child =>
    motion.shownWhile(
      things.map(({ away }) => away.get(thing) === is),
      child,
    );
  const tiles = [...changingThings(subject)].map((thing) => {
    const [column, row] = [thing % thingAt(0, 1), Math.floor(thing / thingAt(0, 1))];
    const kind = tileKinds.find(({ symbol }) => symbol === level.rows.at(-1 - row)?.[column]);
    if (!kind) return false;
    const transform = `translate(${short(column * scale)} ${short((-row - 1) * scale)}) scale(${(scale / 16).toFixed(4)})`;
    const shape = (opacity?: number): Child =>
      tag('path', {
        'data-thing': kind.name,
        d: outlines[kind.name],
        transform,
        ...inks.of({ fill: inkOf(kind) }),
        opacity,
      });
    return [whileIt(thing, undefined, shape()), whileIt(thing, 'crumbling', shape(0.55))];
  });
  const foes = level.foes.map((foe, index) => {
    if (!comesInto(seen, foe)) return false;
    const places = things.map((sample) => ({
      x: sample.foes[2 * index] * scale,
      y: -sample.foes[2 * index + 1] * scale,
    }));
    const figure = tag('g', { 'data-thing': foe.kind }, drawFoe(foe, scale, inks));
    return whileIt(thingOfFoe(index), undefined, motion.moved(places, figure));
  });
  return [tiles, foes];
}
