import { type Attributes, type Child, tag } from './markup.ts';

export const themes = ['auto', 'light', 'dark'] as const;
export type Theme = (typeof themes)[number];

/** Light, then dark. */
const colours = {
  paper: ['#fffdfa', '#191a2b'],
  line: ['#ddd5cc', '#383a56'],
  text: ['#272338', '#eeecf7'],
  muted: ['#645e72', '#a9a7c2'],
  sky: ['#f7f0e6', '#22233d'],
  grid: ['#ebe1d3', '#2d2e4d'],
  rock: ['#585a7a', '#484d78'],
  grass: ['#5db592', '#479e85'],
  wood: ['#a8744c', '#c79a70'],
  metal: ['#4c7fa8', '#6da3cc'],
  ice: ['#9fdcf5', '#a8e0f7'],
  mud: ['#7a5230', '#8a6038'],
  danger: ['#d63a55', '#e84a66'],
  gold: ['#e8a30c', '#ffc94a'],
  flag: ['#22a899', '#3bd0be'],
  fur: ['#f2803a', '#f2803a'],
  ghost: ['#8e7cf0', '#a394ff'],
  grey: ['#8d86a8', '#8d86a8'],
  green: ['#1fb866', '#1fb866'],
  blue: ['#2f8cf0', '#4ea1f7'],
  pink: ['#e04fc4', '#e04fc4'],
  amber: ['#f0a202', '#f0a202'],
} as const;
export type Ink = keyof typeof colours;

/** Colours are plain attributes, which every program can read. With `auto`, a style sheet swaps them in the dark. */
export class Inks {
  readonly #theme: Theme;
  readonly #rules = new Set<string>();

  constructor(theme: Theme) {
    this.#theme = theme;
  }

  /** With no `fill`, a shape is not filled. */
  of(inks: { fill?: Ink; stroke?: Ink }): Attributes {
    const attributes: Attributes = { fill: 'none' };
    const classes: string[] = [];
    for (const [part, ink] of Object.entries(inks)) {
      const [light, dark] = colours[ink];
      attributes[part] = this.#theme === 'dark' ? dark : light;
      if (this.#theme !== 'auto' || light === dark) continue;
      classes.push(`coyote-${part}-${ink}`);
      this.#rules.add(`.coyote-${part}-${ink}{${part}:${dark}}`);
    }
    return { ...attributes, class: classes.join(' ') || undefined };
  }

  /** Call it once everything has been drawn. */
  sheet(): Child {
    return this.#rules.size > 0 && tag('style', {}, `@media (prefers-color-scheme:dark){${[...this.#rules].join('')}}`);
  }
}
