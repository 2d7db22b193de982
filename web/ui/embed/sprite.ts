import { messageOf } from '../../engine/check.ts';
import type { Zone } from '../../engine/types.ts';
import { type Pose, poseNames } from '../../embedding/looks.ts';
import type { Context } from '../context.ts';
import type { Figure } from '../stage/stage.ts';
import type { Extra } from './extra.ts';
import styles from './sprite.css?inline';

/** What is drawn for a pose that the strip lacks. After the last of a chain comes the first frame. */
const standIns: Partial<Record<Pose, Pose>> = {
  fall: 'jump',
  wall: 'fall',
  climb: 'wall',
  ladder: 'climb',
  ledge: 'climb',
  glide: 'fall',
  pound: 'fall',
  swim: 'fall',
  dash: 'run',
  crouch: 'idle',
  jump: 'idle',
  run: 'idle',
};
/** The coyote too is taller than its box. */
const usualScale = 1.25;
const framesPerSecond = 8;

/** The pose of each frame. With none given, a row of squares is a strip, and any other image is one frame. */
function framesOf(
  { naturalWidth: width, naturalHeight: height }: HTMLImageElement,
  given: readonly Pose[],
): readonly Pose[] {
  if (width === 0 || height === 0) throw new Error('it has no size');
  if (given.length > 0 && width % given.length !== 0)
    throw new Error(`it is ${width} pixels wide, which does not divide into ${given.length} poses`);
  if (given.length > 0) return given;
  const squares = width % height === 0 ? width / height : 1;
  if (squares > poseNames.length) throw new Error(`it has ${squares} frames, so name each in the poses attribute`);
  return poseNames.slice(0, squares);
}

/** How far up from its feet a figure is in water, in tiles. */
function depthOf(zones: readonly Zone[], figure: Figure): number {
  const isAround = ({ kind, x, y, width }: Zone): boolean =>
    kind === 'water' && figure.x >= x && figure.x < x + width && y < figure.y + figure.height;
  return Math.max(0, ...zones.filter(isAround).map(({ y, height }) => y + height - figure.y));
}

/** The writer's own character. It is an image over the canvas, so it can come from any origin. */
export default class Sprite implements Extra {
  readonly styles: readonly string[] = [styles];
  readonly #context: Context;
  readonly #signal: AbortSignal;
  readonly #element = Object.assign(document.createElement('div'), { className: 'sprites' });
  #asked = '';
  #sheet: { image: HTMLImageElement; frames: readonly Pose[] } | undefined;
  #scale = usualScale;

  constructor(context: Context, signal: AbortSignal) {
    this.#context = context;
    this.#signal = signal;
    signal.addEventListener('abort', () => {
      if (context.signal.aborted) return;
      context.stage.hideActors(false);
      context.notices.settle('sprite file');
    });
  }

  update(): void {
    const { looks, root } = this.#context;
    this.#scale = Number(getComputedStyle(root.host).getPropertyValue('--coyote-sprite-scale')) || usualScale;
    const asked = `${looks.poses.join()} ${looks.sprite}`;
    if (asked !== this.#asked) void this.#load((this.#asked = asked), looks.sprite, looks.poses);
  }

  layer(): unknown {
    return this.#element;
  }

  frame(alpha: number): void {
    const { stage, session } = this.#context;
    for (const [index, holder] of [...this.#element.children].entries()) {
      const isGhost = index === 0;
      (holder as HTMLElement).hidden = isGhost && !session.ghost;
      this.#place(holder as HTMLElement, stage.figure(alpha, isGhost));
    }
  }

  async #load(asked: string, address: string, poses: readonly Pose[]): Promise<void> {
    const { stage, notices } = this.#context;
    const image = Object.assign(new Image(), { alt: '', src: address });
    const found = await image
      .decode()
      .then(
        () => ({ image, frames: framesOf(image, poses) }),
        () => Promise.reject(new Error('it is missing, or is no image')),
      )
      .catch(messageOf);
    if (asked !== this.#asked || this.#signal.aborted) return;
    const holder = (className: string): HTMLElement => {
      const element = Object.assign(document.createElement('div'), { className });
      element.append(image.cloneNode());
      return element;
    };
    // What was drawn before stays.
    if (typeof found === 'string')
      return notices.fail(`Could not use the sprite ${address.slice(0, 80)}: ${found}`, 'sprite file');
    this.#sheet = found;
    this.#element.replaceChildren(...['sprite ghost', 'sprite'].map(holder));
    stage.hideActors(true);
    notices.settle('sprite file');
  }

  /** Frames with the same pose take turns: by the stride where there are steps, and else by the clock. */
  #frameOf(frames: readonly Pose[], { pose: wanted, stride }: Figure): number {
    let pose: Pose | undefined = wanted;
    while (pose && !frames.includes(pose)) pose = standIns[pose];
    const turns = frames.flatMap((name, index) => (name === pose ? index : []));
    const { state, params } = this.#context.session.run.world;
    const isStepping = (pose === 'run' && wanted === 'run') || pose === 'climb' || pose === 'ladder';
    const count = isStepping ? Math.abs(stride) * 2 : (state.tick / params.tickRate) * framesPerSecond;
    return turns.at(Math.floor(count) % turns.length) ?? 0;
  }

  #place({ style, firstElementChild: image }: HTMLElement, figure: Figure): void {
    if (!this.#sheet || !(image instanceof HTMLElement)) return;
    const { stage, session } = this.#context;
    const { frames, image: sheet } = this.#sheet;
    const ratio = devicePixelRatio;
    const wanted = (figure.height * stage.camera.scale * this.#scale * ratio) / sheet.naturalHeight;
    // Pixel art is drawn at a whole number of device pixels to each of its own.
    const zoom = (wanted < 0.75 ? wanted : Math.round(wanted)) / ratio;
    const [width, height] = [(sheet.naturalWidth / frames.length) * zoom, sheet.naturalHeight * zoom];
    const feet = stage.toScreen(figure);
    const snapped = (pixels: number): number => Math.round(pixels * ratio) / ratio;
    // The squash only ever nears 1, and a scale that is nearly 1 would blur.
    const factor = (value: number): number => Math.round(value * 20) / 20;
    const tall = figure.tall * (frames.includes('crouch') ? 1 : figure.crouched);
    Object.assign(style, {
      width: `${width}px`,
      height: `${height}px`,
      translate: `${snapped(feet.x - width / 2)}px ${snapped(feet.y - height)}px`,
      scale: `${figure.facing * factor(figure.wide)} ${factor(tall)}`,
      imageRendering: wanted < 0.75 ? 'auto' : 'pixelated',
    });
    // The water is on the canvas below, so it is let through. Chrome 111 knows a mask only by its prefix.
    const depth = (depthOf(session.level.zones, figure) * stage.camera.scale) / tall;
    style.setProperty('-webkit-mask-image', depth > 0 ? `linear-gradient(to top, #000a ${depth}px, #000 0)` : null);
    Object.assign(image.style, {
      width: `${width * frames.length}px`,
      marginLeft: `${-width * this.#frameOf(frames, figure)}px`,
    });
  }
}
