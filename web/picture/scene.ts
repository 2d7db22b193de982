// The panel of a picture: the level, and what the actors do in it. It is drawn in pixels, with the level's origin at 0, 0.
import type { MoveName, Point } from '../engine/types.ts';
import { said } from '../text/text.ts';
import { assistLabels } from '../wording/assists.ts';
import type { Caption } from './captions.ts';
import { type Framing, around } from './framing.ts';
import type { Ink, Inks } from './inks.ts';
import { type Attributes, type Child, short, tag, widthOf } from './markup.ts';
import type { Motion } from './motion.ts';
import { type Actor, type Subject, samplesPerSecond } from './subject.ts';
import { drawTerrain } from './terrain.ts';
import { changingThings, drawThings } from './things.ts';

const moveInks: Record<MoveName, Ink> = {
  full: 'grey',
  tapped: 'green',
  running: 'fur',
  multi: 'blue',
  dash: 'pink',
  sprint: 'flag',
  glide: 'amber',
};
const assistInks = { coyoteJump: 'amber', buffered: 'blue', ledgeNudge: 'green', cornerNudge: 'pink' } as const;
export const actorInks = ['fur', 'ghost'] as const;
const labelSize = 13;
const assistSeconds = 1.5;
const trailSeconds = 2.5;

/** Of an arc, or with no `move` of a trail, and of its swatch in the legend. */
export function lineStyle(inks: Inks, move: MoveName | undefined, actor: number): Attributes {
  return {
    ...inks.of({ stroke: move && actor === 0 ? moveInks[move] : actorInks[actor] }),
    'stroke-width': move ? 2.5 : 2,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    'stroke-dasharray': move === 'multi' || move === 'dash' || move === 'glide' ? '1 6' : undefined,
    opacity: move ? undefined : 0.6,
  };
}

/** It faces right, in a box from -1 to 1 each way. */
export function drawCoyote(inks: Inks, ink: Ink): Child {
  const [cream, eye] = ['#fff0db', '#2b2030'];
  return [
    tag('path', {
      d: 'M-.8.6-1.4.55-1.85-.1-1.3-.15-.8.25zM-.85-.75-.6-1.72-.05-.75zM.2-.75.76-1.72 1-.6z',
      ...inks.of({ fill: ink }),
    }),
    tag('rect', { x: -1, y: -1, width: 2, height: 2, rx: 0.6, ...inks.of({ fill: ink }) }),
    tag('rect', { x: -0.14, y: -0.1, width: 1.12, height: 0.72, rx: 0.36, fill: cream }),
    tag('path', {
      d: 'M-.06-.48v.2m.72-.2v.2M.72.08h.08',
      stroke: eye,
      'stroke-width': 0.24,
      'stroke-linecap': 'round',
    }),
  ];
}

export class Scene {
  readonly #subject: Subject;
  readonly #framing: Framing;
  readonly #width: number;
  readonly #inks: Inks;
  /** Of the labels so far, so that the next can keep clear of them. */
  readonly #taken: (Point & { half: number })[] = [];

  constructor(subject: Subject, framing: Framing, width: number, inks: Inks) {
    this.#subject = subject;
    this.#framing = framing;
    this.#width = width;
    this.#inks = inks;
  }

  /** Of the panel, in tiles. */
  get #half(): Point {
    const { scale, height } = this.#framing;
    return { x: this.#width / scale / 2, y: height / scale / 2 };
  }

  /** What never moves. */
  ground(): Child {
    const { level, actors } = this.#subject;
    const { scale, centres } = this.#framing;
    const inks = this.#inks;
    const tracks = level.platforms.map(({ stops, size, loops }) => {
      const corners = stops.flatMap(([x, y]) => [x + size[0] / 2, y + size[1] - 0.15]);
      return tag('path', {
        d: this.#through(corners) + (loops ? 'z' : ''),
        ...inks.of({ stroke: 'metal' }),
        opacity: 0.4,
      });
    });
    const beats = level.foes
      .filter(({ stops }) => stops.length > 1)
      .map(({ stops, size, loops }) =>
        tag('path', {
          d: this.#through(stops.flatMap(([x, y]) => [x + size[0] / 2, y + size[1] / 2])) + (loops ? 'z' : ''),
          ...inks.of({ stroke: 'danger' }),
          'stroke-dasharray': '2 4',
          opacity: 0.5,
        }),
      );
    const terrain = drawTerrain(level, changingThings(this.#subject), centres, this.#half, inks, scale >= 10);
    const lines = this.#lines(false).map(({ path }) => path);
    return [
      tag('g', { transform: `scale(${scale.toFixed(4)})` }, terrain),
      tracks,
      beats,
      lines,
      actors.map((actor, index) => this.#measures(actor, index)),
    ];
  }

  /** Places `ground`, and what moves over it, in a panel whose top left is at 0, 0. */
  filmed(motion: Motion, ground: Child): Child {
    const { actors, level, platforms } = this.#subject;
    const { centres, height, scale } = this.#framing;
    const camera = centres
      .map((centre) => this.#at(centre))
      .map(({ x, y }) => ({ x: this.#width / 2 - x, y: height / 2 - y }));
    const movers = level.platforms.map(({ size, oneWay }, index) => {
      const [width, depth] = [size[0] * scale, size[1] * scale];
      return motion.moved(
        platforms.map((numbers) => this.#at({ x: numbers[2 * index], y: numbers[2 * index + 1] })),
        tag('rect', {
          x: -width / 2,
          y: -depth / 2,
          width,
          height: oneWay ? 0.3 * scale : depth,
          rx: 0.1 * scale,
          ...this.#inks.of({ fill: 'metal' }),
        }),
      );
    });
    const things = drawThings(this.#subject, motion, scale, around(centres, this.#half), this.#inks);
    const trails = this.#lines(true).map(({ path, sample }) => this.#fresh(motion, sample, trailSeconds, path));
    const figures = actors.map((actor, index) => this.#figure(motion, actor, index));
    // Every label goes under every figure.
    const names = actors.map((actor, index) => this.#name(motion, actor, index));
    return motion.moved(camera, ground, trails, movers, things, this.#assists(motion), names, figures.toReversed());
  }

  /** Those that fade, or those that stay. The ghost's go underneath, and so do the longer arcs. */
  #lines(fade: boolean): { path: Child; sample: number }[] {
    return this.#subject.actors
      .flatMap(({ lines }, index) =>
        lines
          .filter(({ points, sample }) => points.length > 2 && fade === (sample !== undefined))
          .map(({ move, points, sample = 0 }) => ({
            path: tag('path', { d: this.#through(points), ...lineStyle(this.#inks, move, index) }),
            sample,
          })),
      )
      .toReversed();
  }

  /** Shown for this long, from `sample` on. */
  #fresh(motion: Motion, sample: number, seconds: number, child: Child): Child {
    const isFresh = this.#subject.platforms.map((_, at) => at >= sample && at < sample + seconds * samplesPerSecond);
    return motion.shownWhile(isFresh, child);
  }

  #at({ x, y }: Point): Point {
    return { x: x * this.#framing.scale, y: -y * this.#framing.scale };
  }

  #through(points: number[]): string {
    const tenths = (value: number): number => Math.round(value * this.#framing.scale * 10) / 10;
    return `M${points.map((value, at) => tenths(at % 2 ? -value : value)).join(' ')}`;
  }

  /** Centred, with a halo so that it can be read over anything. */
  #label(text: string, { x, y }: Point): Child {
    const place = { x, y, 'font-size': labelSize, 'font-weight': 600, 'text-anchor': 'middle' };
    return tag(
      'text',
      {
        ...place,
        ...this.#inks.of({ fill: 'text', stroke: 'sky' }),
        'stroke-width': 4,
        'stroke-linejoin': 'round',
        'paint-order': 'stroke',
      },
      text,
    );
  }

  /** `place`, moved into the panel, and up until it is clear of earlier labels. */
  #clear(text: string, place: Point): Point {
    const half = widthOf(text, labelSize) / 2 + 4;
    const middle = this.#at(this.#framing.centres[0]).x;
    const found = {
      x: Math.min(Math.max(place.x, middle - this.#width / 2 + half), middle + this.#width / 2 - half),
      y: place.y,
      half,
    };
    const isHit = (other: typeof found): boolean =>
      Math.abs(other.x - found.x) < other.half + half && Math.abs(other.y - found.y) < labelSize + 2;
    while (this.#taken.some(isHit)) found.y -= 4;
    this.#taken.push(found);
    return found;
  }

  /** Of the running jump on flat ground: its arc, which shows where the level bends the real one, its height from the start to the apex, and its length. */
  #measures({ flat, landmarks, places: [start] }: Actor, index: number): Child {
    if (landmarks.length === 0) return false;
    const [from, apex, landing] = [start, ...landmarks].map((place) => this.#at(place));
    const ink = actorInks[index];
    const d = `M${short(from.x)} ${short(from.y)}H${short(landing.x)}M${short(apex.x)} ${short(from.y)}V${short(apex.y)}`;
    const beyond = start.facing * (widthOf(landmarks[1].text, labelSize) / 2 + 10);
    return [
      flat.length > 2 && tag('path', { d: this.#through(flat), ...this.#inks.of({ stroke: ink }), opacity: 0.55 }),
      tag('path', { d, ...this.#inks.of({ stroke: ink }), 'stroke-dasharray': '3 4', opacity: 0.8 }),
      [apex, landing].map(({ x, y }) =>
        tag('circle', { cx: x, cy: y, r: 4, ...this.#inks.of({ fill: 'paper', stroke: ink }), 'stroke-width': 2.5 }),
      ),
      this.#label(landmarks[0].text, this.#clear(landmarks[0].text, { x: apex.x, y: apex.y - 11 })),
      this.#label(landmarks[1].text, this.#clear(landmarks[1].text, { x: landing.x + beyond, y: landing.y + 2 })),
    ];
  }

  #assists(motion: Motion): Child {
    const { run, actors } = this.#subject;
    const fades = actors[0].lines[0]?.sample !== undefined;
    return run?.assists.map(({ event, sample, ...place }) => {
      const { x, y } = this.#at(place);
      const dot = tag('circle', {
        cx: x,
        cy: y,
        r: 5,
        ...this.#inks.of({ fill: assistInks[event], stroke: 'paper' }),
        'stroke-width': 2,
      });
      const label = this.#fresh(
        motion,
        sample,
        assistSeconds,
        this.#label(said(assistLabels[event]), { x, y: y - 12 }),
      );
      return [fades ? this.#fresh(motion, sample, trailSeconds, dot) : dot, label];
    });
  }

  /** One name goes above and one below. In a still the two stand on one spot, and the table names their colours. */
  #name(motion: Motion, { places }: Actor, index: number): Child {
    const { actors, captions, run } = this.#subject;
    if (!run || actors.length < 2) return false;
    const nameOf = ({ names, holds }: Caption): Child => {
      const y = places[holds.indexOf(true)].half.y * this.#framing.scale;
      return motion.shownWhile(
        holds,
        this.#label(names[index], { x: 0, y: index ? y + labelSize + 3 : -1.75 * y - 5 }),
      );
    };
    return motion.moved(
      places.map((place) => this.#at(place)),
      captions.map(nameOf),
    );
  }

  #figure(motion: Motion, { places }: Actor, index: number): Child {
    const sizes = places.map(({ half, facing }) => this.#at({ x: facing * half.x, y: -half.y }));
    return motion.moved(
      places.map((place) => this.#at(place)),
      motion.scaled(sizes, tag('g', { opacity: index ? 0.7 : undefined }, drawCoyote(this.#inks, actorInks[index]))),
    );
  }
}
