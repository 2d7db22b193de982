import { poses } from '../../../build/wasm/tables.ts';
import type { MainModule } from '../../../build/wasm/playground.js';
import type { Ghost } from '../../engine/runs/ghost.ts';
import type { Rival } from '../../engine/runs/rival.ts';
import type { PlaygroundEngine } from '../../engine/modules/playground.ts';
import type { Point } from '../../engine/types.ts';
import { type Overlay, overlayNames } from '../../engine/tuning/view-settings.ts';
import type { Labels, Look, Pose } from '../../embedding/looks.ts';
import type { Session } from '../session/session.ts';

/** The centre of the view in tiles, and CSS pixels to a tile. */
export interface Camera extends Point {
  scale: number;
}

/** The place is that of the feet. `wide`, `tall` and `crouched` are factors, and `stride` counts steps. */
export interface Figure extends Point {
  height: number;
  wide: number;
  tall: number;
  crouched: number;
  facing: number;
  stride: number;
  pose: Pose;
}

/** A number for each side of a rectangle. */
export interface Sides {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** Colours in the place of the desert's, by their names in native/render/palette.def, as 0xRRGGBBAA. */
export interface Paint {
  colours: Readonly<Record<string, number>>;
  /** Outlined shapes on a bare sky, in place of a landscape. */
  flat: boolean;
}
const desert: Paint = { colours: {}, flat: false };

export interface Looks {
  dark: boolean;
  reducedMotion: boolean;
  overlays: ReadonlySet<Overlay>;
  look: Look;
  /** The address of the writer's own character, or empty. */
  sprite: string;
  poses: readonly Pose[];
  labels: Labels | undefined;
  scrubber: boolean;
}

export const defaultLooks: Looks = {
  dark: false,
  reducedMotion: false,
  overlays: new Set(),
  look: 'desert',
  sprite: '',
  poses: [],
  labels: undefined,
  scrubber: false,
};

/** A browser allows 16 WebGL contexts, and the host page may want some. Beyond this many, stages draw in software. */
const maxContexts = 8;
const maxSide = 8192;
let contexts = 0;

/** The canvas that SDL draws on. It has one only while it is on screen. */
export class Stage {
  width = 0;
  height = 0;
  covered: Sides = { left: 0, right: 0, bottom: 0, top: 0 };
  readonly #session: Session;
  readonly #holder: HTMLElement;
  readonly #module: MainModule;
  /** Of the module's `View`, until that is destroyed. */
  #address: number | undefined;
  readonly #wake: () => void;
  #canvas: HTMLCanvasElement | undefined;
  #gl: WebGLRenderingContext | null = null;
  #canvasListeners = new AbortController();
  #webglFailed = false;
  #size = '';
  readonly #settings = new Map<string, number | boolean>();
  #ghost: Ghost | Rival | undefined;
  #paint: Paint = desert;
  /** What the view's colours were last made from. */
  #painted: { paint: Paint; dark: boolean } | undefined;
  #held: Camera | undefined;

  constructor(engine: PlaygroundEngine, session: Session, holder: HTMLElement, wake: () => void, signal: AbortSignal) {
    this.#session = session;
    this.#holder = holder;
    this.#wake = wake;
    this.#module = engine.module;
    this.#address = engine.module.createView();
    this.#module.cutTo(this.#view, session.run.world.handle);
    session.listen((event) => {
      const [{ run }, ghost] = [session, session.rival ?? session.ghost];
      if (event === 'tick') this.#module.observe(this.#view, run.world.handle);
      if (event === 'cut') this.#cut();
      if (!ghost) this.#module.hideGhost(this.#view);
      else if (event === 'tick' || event === 'cut' || ghost !== this.#ghost)
        this.#module.observeGhost(this.#view, ghost.world.handle, event === 'tick' && !ghost.hasRejoined);
      this.#ghost = ghost;
    }, signal);

    const observer = new ResizeObserver(([{ contentRect }]) => {
      ({ width: this.width, height: this.height } = contentRect);
      wake();
    });
    observer.observe(holder);
    const watchRatio = (): void => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, {
        once: true,
        signal,
      });
      wake();
    };
    watchRatio();
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.release();
      this.#module.destroyView(this.#view);
      this.#address = undefined;
    });
  }

  /** One that is held counts at once, though it has not been drawn yet. */
  get camera(): Camera {
    if (this.#held) return this.#held;
    return {
      x: this.#module.cameraX(this.#view),
      y: this.#module.cameraY(this.#view),
      scale: this.#module.cameraScale(this.#view),
    };
  }

  /** Whether ticks change the picture though the character stands still. */
  get isLively(): boolean {
    return this.#module.isLively(this.#view);
  }

  /** For an SVG over the canvas that draws in tiles, with y down. */
  get viewBox(): string {
    const { x, y, scale } = this.camera;
    const [width, height] = [this.width / scale, this.height / scale];
    return [x - width / 2, -y - height / 2, width, height].join(' ');
  }

  /** Holds the camera, or with no argument lets it follow again. */
  holdCamera(camera?: Camera): void {
    this.#held = camera;
    this.#module.holdCamera(this.#view, camera?.x ?? 0, camera?.y ?? 0, camera?.scale ?? 0);
    this.#wake();
  }

  toWorld({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.#holder.getBoundingClientRect();
    const { x, y, scale } = this.camera;
    return { x: x + (clientX - left - this.width / 2) / scale, y: y - (clientY - top - this.height / 2) / scale };
  }

  /** In CSS pixels from the top left of the canvas. */
  toScreen(place: Point): Point {
    const { x, y, scale } = this.camera;
    return { x: this.width / 2 + (place.x - x) * scale, y: this.height / 2 - (place.y - y) * scale };
  }

  /** The CSS pixels at each side that text and controls lie over. The camera keeps the character out from under them. */
  cover(sides: Sides): void {
    this.covered = sides;
    this.#module.coverEdges(this.#view, sides.left, sides.right, sides.bottom, sides.top);
  }

  /** Has the camera show this part of the world as well as the character, or with no argument stop doing so. */
  keepInView({ left, right, bottom, top }: Sides = { left: 0, right: 0, bottom: 0, top: 0 }): void {
    this.#module.keepInView(this.#view, left, right, bottom, top);
    this.#wake();
  }

  configure({ dark, reducedMotion, overlays }: Looks): void {
    const shown = Object.fromEntries(overlayNames.map((name) => [`show ${name}`, overlays.has(name)]));
    const paint = this.#paint;
    const settings = { ...this.#session.config.view, flat: paint.flat, reducedMotion, ...shown };
    for (const [name, value] of Object.entries(settings)) this.#set(name, value);
    if (this.#painted?.paint === paint && this.#painted.dark === dark) return;
    this.#painted = { paint, dark };
    this.#module.resetColours(this.#view, dark);
    for (const [name, colour] of Object.entries(paint.colours)) this.#module.setColour(this.#view, name, colour);
  }

  /** With no argument, goes back to the desert. */
  paint(paint: Paint = desert): void {
    this.#paint = paint;
    this.#wake();
  }

  /** For as long as something else draws the character and its ghost. */
  hideActors(hidden: boolean): void {
    this.#set('hideActors', hidden);
    this.#wake();
  }

  /** How the character, or its ghost, stands at `alpha` of the last tick. */
  figure(alpha: number, ofGhost: boolean): Figure {
    const figure = this.#module.figure(this.#view, alpha, ofGhost) as Omit<Figure, 'pose'> & { pose: number };
    return { ...figure, pose: poses[figure.pose] };
  }

  /** Returns whether the picture is still changing. */
  draw(alpha: number, seconds: number): boolean {
    const canvas = this.#fit();
    if (!canvas) return false;
    const busy = this.#module.draw(this.#view, this.#session.run.world.handle, alpha, seconds);
    if (!this.#gl) {
      const { buffer, byteOffset, length } = this.#module.pixels(this.#view) as Uint8Array<ArrayBuffer>;
      canvas
        .getContext('2d')
        ?.putImageData(new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), canvas.width), 0, 0);
    }
    return busy;
  }

  get #view(): number {
    if (this.#address === undefined) throw new Error('This stage has been closed');
    return this.#address;
  }

  /** Gives up the canvas and its context. The next `draw` makes new ones, as a canvas cannot change its kind. */
  release(): void {
    this.#canvasListeners.abort();
    this.#module.closeScreen(this.#view);
    if (this.#gl) contexts--;
    this.#gl?.getExtension('WEBGL_lose_context')?.loseContext();
    this.#canvas?.remove();
    this.#gl = null;
    this.#canvas = undefined;
    this.#size = '';
  }

  /** In a recording, the trails are those that playing up to here would have left. */
  #cut(): void {
    const { run, ghost, config, state } = this.#session;
    this.#module.cutTo(this.#view, run.world.handle);
    if (state.mode.kind === 'playing') return;
    const { tickRate } = run.world.params;
    const ticks = Math.min(Math.ceil(config.view.trail * tickRate), run.position);
    for (let back = ticks; back > 0; back--) {
      const tick = run.position - back;
      this.#module.extendTrail(
        this.#view,
        false,
        run.at(tick, 'x'),
        run.at(tick, 'y'),
        run.at(tick, 'events'),
        1 / tickRate,
      );
      const place = this.#session.rival ? undefined : ghost?.path.at(-back);
      if (place) this.#module.extendTrail(this.#view, true, place.x, place.y, place.events, 1 / tickRate);
    }
  }

  #set(name: string, value: number | boolean): void {
    // This runs on every press, and a call that passes text allocates in the module.
    if (this.#settings.get(name) !== value) this.#module.configureView(this.#view, name, Number(value));
    this.#settings.set(name, value);
  }

  #create(): HTMLCanvasElement {
    const canvas = document.createElement('canvas');
    this.#holder.append(canvas);
    // SDL gets this same context. Keeping its buffer lets an idle picture be printed and copied.
    const attributes: WebGLContextAttributes = {
      alpha: false,
      antialias: false,
      depth: false,
      preserveDrawingBuffer: true,
    };
    this.#gl = this.#webglFailed || contexts >= maxContexts ? null : canvas.getContext('webgl', attributes);
    if (this.#gl) contexts++;
    this.#canvasListeners = new AbortController();
    canvas.addEventListener(
      'webglcontextlost',
      () => {
        // A context that is lost at once would only be lost again.
        this.#webglFailed = performance.now() - createdAt < 5000;
        this.release();
        this.#wake();
      },
      { signal: this.#canvasListeners.signal },
    );
    const createdAt = performance.now();
    const module = this.#module;
    (module.specialHTMLTargets as Record<string, HTMLCanvasElement>)['#canvas'] = canvas;
    return canvas;
  }

  /** The canvas, at the holder's size in device pixels. */
  #fit(): HTMLCanvasElement | undefined {
    const ratio = Math.min(devicePixelRatio, maxSide / Math.max(this.width, this.height));
    const [width, height] = [Math.round(this.width * ratio), Math.round(this.height * ratio)];
    if (!(width > 0 && height > 0)) return undefined;
    const size = [width, height, ratio].join();
    if (size === this.#size) return this.#canvas;
    this.#canvas ??= this.#create();
    Object.assign(this.#canvas, { width, height });
    if (this.#module.openScreen(this.#view, width, height, ratio, !!this.#gl)) {
      this.#size = size;
      return this.#canvas;
    }
    const retry = !!this.#gl;
    this.#webglFailed = true;
    this.release();
    return retry ? this.#fit() : undefined;
  }
}
