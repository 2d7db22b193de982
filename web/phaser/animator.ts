// Plays a sprite's own animation for each pose.
import type Phaser from 'phaser';
import { record, show, text } from '../engine/check.ts';
import type { AnimateOptions } from './types.ts';

type Animated = Phaser.GameObjects.Sprite;

/** For each pose, the pose that it borrows from, and then other names that its animation may have. */
const poses: Partial<Record<string, [borrows: string, ...names: string[]]>> = {
  idle: ['', 'stand', 'standing', 'still', 'turn', 'default'],
  run: ['idle', 'running', 'walk', 'walking', 'move', 'moving'],
  jump: ['run', 'jumping', 'rise', 'air', 'fall', 'idle'],
  fall: ['jump', 'falling'],
  wallSlide: ['fall', 'wall', 'wallcling'],
  climb: ['wallSlide', 'climbing', 'wallclimb', 'ladder'],
  ladder: ['climb'],
  ledge: ['climb', 'hang', 'ledgegrab'],
  glide: ['fall', 'gliding', 'float'],
  pound: ['fall', 'groundpound'],
  swim: ['fall', 'swimming'],
  dash: ['run', 'dashing'],
  crouch: ['idle', 'crouching', 'duck'],
  dead: ['idle', 'death', 'die', 'dying', 'hurt', 'hit'],
};
const allNames = [...new Set(Object.entries(poses).flatMap(([pose, row = ['']]) => [pose, ...row.slice(1)]))];

/** `Hero_Run` and `hero-run` are one name. */
const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Phaser has no public list of a sprite's own animations, nor before 3.80 of the game's. */
function keysIn(holder: unknown): string[] {
  return (holder as { anims?: Phaser.Structs.Map<string, unknown> | null }).anims?.keys() ?? [];
}

export class Animator {
  readonly #sprite: Animated;
  readonly #given: Map<string, string>;
  readonly #prefixes: string[];
  /** The animations' keys by their plain names, less the prefix. */
  #keys = new Map<string, string>();
  #known = '';
  /** What was last asked of the sprite. */
  #playing: { key: string; isStill: boolean } | undefined;

  constructor(sprite: Animated, { animations = {}, prefix }: AnimateOptions) {
    this.#sprite = sprite;
    this.#given = new Map(Object.entries(record('The animations', animations) as Record<string, string>));
    const keys = this.#allKeys;
    for (const [pose, key] of this.#given) {
      if (!keys.includes(text(`The animation for ${pose}`, key)))
        throw new Error(`There is no animation ${show(key)} for ${pose}. Create it before calling animate()`);
    }
    const texture = sprite.texture.key;
    const usual = [texture, texture.split(/[^\p{L}\p{N}]|(?<=\p{Ll})(?=\p{Lu})/u)[0], 'player', 'hero', ''];
    this.#prefixes = (prefix === undefined ? usual : [text('The prefix', prefix)]).map(plain);
  }

  /** Whether the pose has an animation of its own. */
  has(pose: string): boolean {
    return this.#own(pose) !== undefined;
  }

  /** `under` is the core's pose, which stands in for an own move's. */
  play(pose: string, under: string): void {
    const { anims } = this.#sprite;
    this.#findKeys();
    const found = this.#find(pose in poses || this.has(pose) ? pose : under);
    // With only a walk, its first frame is the way to stand.
    const key = found ?? this.#own('run');
    if (key === undefined) return;
    const isStill = found === undefined;
    const current = anims.currentAnim?.key;
    // One that the game has started, such as an attack, plays to its end.
    if (anims.isPlaying && current !== this.#playing?.key && anims.repeat !== -1) return;
    if (key === current && key === this.#playing?.key && isStill === this.#playing.isStill) return;
    this.#playing = { key, isStill };
    anims.play(key);
    if (isStill) anims.stop();
  }

  get #allKeys(): string[] {
    const { anims } = this.#sprite;
    return [...keysIn(anims.animationManager), ...keysIn(anims)];
  }

  #own(pose: string): string | undefined {
    const names = [pose, ...(poses[pose]?.slice(1) ?? [])];
    return names.map((name) => this.#given.get(name) ?? this.#keys.get(plain(name))).find(Boolean);
  }

  #find(pose: string): string | undefined {
    const borrowed = poses[pose]?.[0];
    return this.#own(pose) ?? (borrowed ? this.#find(borrowed) : undefined);
  }

  /** It keeps to the prefix that names the most poses, so that an enemy's `walk` is not taken for the player's. */
  #findKeys(): void {
    const keys = this.#allKeys;
    if (keys.join() === this.#known) return;
    this.#known = keys.join();
    const sets = this.#prefixes.map(
      (prefix) =>
        new Map(
          keys.filter((key) => plain(key).startsWith(prefix)).map((key) => [plain(key).slice(prefix.length), key]),
        ),
    );
    const counts = sets.map((set) => allNames.filter((name) => set.has(plain(name))).length);
    this.#keys = sets[counts.indexOf(Math.max(...counts))];
  }
}
