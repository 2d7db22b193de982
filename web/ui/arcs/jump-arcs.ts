import { svg } from 'lit-html';
import type { JumpMeasures, MoveName, Params } from '../../engine/types.ts';
import type { World } from '../../engine/world.ts';
import {
  type Footing,
  type Landmark,
  flatArc,
  landmarksOf,
  pathThrough,
  placeOf,
  traceArc,
} from '../../engine/runs/arcs.ts';
import { thingsIn } from '../../engine/runs/things.ts';
import { measuresOf } from '../../wording/measures.ts';
import { type Units, figure } from '../../wording/units.ts';
import type { Context } from '../context.ts';
import { lastFooting } from './footing.ts';

/** The tuning's jumps, drawn from where the character last stood. The camera keeps them in view until `signal` aborts. */
export class JumpArcs {
  footing: Footing;
  /** While set, the arcs start where they did, though a re-run may move the character. */
  isPinned = false;
  readonly #context: Context;
  readonly #world: () => World;
  #flat: { params: Params; path: string } | undefined;
  /** The path of each arc, as it was last drawn. */
  #drawn = new Map<MoveName, string>();
  /** Where the level's things were at the last look. */
  #things = '';

  /** `world` gives the one whose jumps these are. */
  constructor(
    context: Context,
    redraw: () => void,
    signal: AbortSignal,
    world = (): World => context.session.tunedWorld,
  ) {
    const { session } = (this.#context = context);
    this.#world = world;
    this.footing = lastFooting(session) ?? session.run.world.state;
    session.listen((event) => {
      if (this.#findFooting(event === 'tick' ? 0 : Infinity) || this.#haveThingsBentThem()) redraw();
    }, signal);
    signal.addEventListener('abort', () => context.signal.aborted || context.stage.keepInView());
  }

  /** On flat ground. */
  get measures(): JumpMeasures {
    return measuresOf(this.#context.engine, this.#world().params);
  }

  /** Whether the character has this move where it stands. */
  has(move: MoveName): boolean {
    return this.#pathOf(move) !== '';
  }

  /** SVG in tiles, with y down. `pixel` is the size of one, and `mark` draws a landmark around its origin, in pixels. */
  draw(
    moves: readonly MoveName[],
    pixel: number,
    units: Units,
    mark: (landmark: Landmark, index: number) => unknown,
  ): unknown {
    const { engine, stage } = this.#context;
    const { footing } = this;
    const { x, y, facing } = footing;
    // The longer arcs go underneath the running one, whose first half they share.
    this.#drawn = new Map(moves.toReversed().map((move) => [move, this.#pathOf(move)]));
    const arcs = [...this.#drawn].map(([move, path]) => svg`<path class="arc ${move}" d=${path} />`);
    const landmarks = landmarksOf(this.measures);
    if (landmarks.length === 0) {
      stage.keepInView();
      return arcs;
    }
    const places = landmarks.map((landmark) => placeOf(footing, landmark));
    const [apex, landing] = places;
    stage.keepInView({ left: Math.min(x, landing.x), right: Math.max(x, landing.x), bottom: y, top: apex.y });
    const { params } = this.#world();
    if (this.#flat?.params !== params) this.#flat = { params, path: flatArc(engine, params) };
    // The landmarks are those of a running jump on flat ground, whose arc shows where the level bends the real one.
    const flat = svg`<path class="arc flat" d=${this.#flat.path} transform="translate(${x} ${-y}) scale(${facing} 1)" />`;
    const marks = landmarks.map(
      (landmark, index) =>
        svg`<g transform="translate(${places[index].x} ${-places[index].y}) scale(${pixel})"><text x=${index * -16 * facing} y="-12">${figure(landmark.length, 'tiles', units)}</text>${mark(landmark, index)}</g>`,
    );
    return [flat, arcs, marks];
  }

  #pathOf(move: MoveName): string {
    return pathThrough(traceArc(this.#context.engine, this.#world(), move, this.footing));
  }

  /** An enemy that walks under a jump, or a block that gives way, changes an arc while the character stands still. */
  #haveThingsBentThem(): boolean {
    const { foes, away } = thingsIn(this.#context.engine, this.#world());
    const before = this.#things;
    this.#things = [foes, ...away].join();
    return this.#things !== before && [...this.#drawn].some(([move, path]) => path !== this.#pathOf(move));
  }

  /** Returns whether it has moved. */
  #findFooting(ticks: number): boolean {
    const { session } = this.#context;
    const found = lastFooting(session, ticks) ?? (ticks > 0 ? session.run.world.state : undefined);
    const { x, y, facing } = this.footing;
    if (this.isPinned || !found || (found.x === x && found.y === y && found.facing === facing)) return false;
    this.footing = found;
    return true;
  }
}
