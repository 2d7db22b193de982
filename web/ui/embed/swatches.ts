import { type SwatchName, swatchNames } from '../../embedding/swatches.ts';

export interface Swatch {
  name: SwatchName;
  /** As the page wrote it. */
  written: string;
  /** As the browser worked it out. Transparent if it is no colour. */
  computed: string;
}

/** The world's colours that the host page has set. Each colours an empty element, whose transition tells of a change. */
export class Swatches {
  readonly element: HTMLElement = Object.assign(document.createElement('div'), { className: 'swatches' });

  constructor(onChange: () => void, signal: AbortSignal) {
    for (const name of swatchNames)
      this.element.appendChild(document.createElement('i')).style.color = `var(--coyote-${name})`;
    this.element.addEventListener('transitionend', onChange, { signal });
  }

  read(): Swatch[] {
    const style = getComputedStyle(this.element);
    return swatchNames.flatMap((name, index) => {
      const written = style.getPropertyValue(`--coyote-${name}`).trim();
      return written ? { name, written, computed: getComputedStyle(this.element.children[index]).color } : [];
    });
  }
}
