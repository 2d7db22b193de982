// Animation in SMIL, which plays in an image with no script.
import type { Point } from '../engine/types.ts';
import { type Attributes, type Child, short, tag } from './markup.ts';
import { samplesPerSecond } from './subject.ts';

/** The last sample is held for this many more, before the loop begins again. */
const restSamples = 0.8 * samplesPerSecond;

/** Each method takes one value for each sample, and wraps its children in a group that plays them. */
export class Motion {
  readonly #still: number | undefined;

  /** With `still`, nothing is animated, and that sample is shown. */
  constructor(still?: number) {
    this.#still = still;
  }

  /** In a straight line from each place to the next. */
  moved(places: Point[], ...children: Child[]): Child {
    const values = places.map(({ x, y }) => `${short(x)} ${short(y)}`);
    const glide =
      this.#plays(values) &&
      tag('animateTransform', {
        attributeName: 'transform',
        type: 'translate',
        ...this.#timing(values.length),
        values: [...values, ...Array<string>(restSamples).fill(values[values.length - 1])].join(';'),
      });
    return tag('g', { transform: `translate(${this.#shown(values)})` }, glide, children);
  }

  /** Mirrored where x is below 0. */
  scaled(factors: Point[], ...children: Child[]): Child {
    const values = factors.map(({ x, y }) => `${short(x)} ${short(y)}`);
    return tag(
      'g',
      { transform: `scale(${this.#shown(values)})` },
      this.#steps('animateTransform', { attributeName: 'transform', type: 'scale' }, values),
      children,
    );
  }

  shownWhile(shown: boolean[], ...children: Child[]): Child {
    const values = shown.map((isShown) => String(Number(isShown)));
    if (!this.#plays(values)) return this.#shown(values) === '1' && children;
    return tag(
      'g',
      { opacity: this.#shown(values) },
      this.#steps('animate', { attributeName: 'opacity' }, values),
      children,
    );
  }

  #plays(values: string[]): boolean {
    return this.#still === undefined && values.some((value) => value !== values[0]);
  }

  #shown(values: string[]): string {
    return values[Math.min(this.#still ?? 0, values.length - 1)];
  }

  #timing(samples: number): Attributes {
    return { dur: `${((samples - 1 + restSamples) / samplesPerSecond).toFixed(3)}s`, repeatCount: 'indefinite' };
  }

  #steps(name: string, attributes: Attributes, values: string[]): Child {
    if (!this.#plays(values)) return false;
    const changes = values.flatMap((value, at) => (value === values[at - 1] ? [] : at));
    return tag(name, {
      ...attributes,
      ...this.#timing(values.length),
      calcMode: 'discrete',
      values: changes.map((at) => values[at]).join(';'),
      keyTimes: changes.map((at) => Number((at / (values.length - 1 + restSamples)).toFixed(5))).join(';'),
    });
  }
}
