import type { Engine } from '../engine/engine.ts';
import type { FullTuning } from '../link/link.ts';
import { type Units, usualPixels } from '../wording/units.ts';

/** What the person has chosen. */
export interface ScaleChoice {
  /** The last that was typed, or that came with a file. */
  tileSize?: number;
  /** The preset that was in use then. */
  preset?: string;
  /** For the presets that are of no game. */
  inPixels: boolean;
}

/** The one tile size, in pixels, and whether figures are shown in it. A game's preset brings its own, and opens in it. */
export class Scale {
  choice: ScaleChoice = { inPixels: false };
  /** Called when the person has made a choice. */
  onChoice: () => void;
  readonly #homes: Engine['presetHomes'];
  readonly #gamesInTiles = new Set<string>();

  constructor({ presetHomes }: Engine, onChoice = (): void => undefined) {
    this.#homes = presetHomes;
    this.onChoice = onChoice;
  }

  tileSizeOf({ preset }: FullTuning): number {
    const { tileSize = usualPixels, preset: chosenWith } = this.choice;
    return (preset !== chosenWith && this.#homes[preset]?.tileSize) || tileSize;
  }

  unitsOf(tuning: FullTuning): Units {
    const inPixels = this.#homes[tuning.preset] ? !this.#gamesInTiles.has(tuning.preset) : this.choice.inPixels;
    return { tileSize: inPixels ? this.tileSizeOf(tuning) : undefined, tickRate: tuning.params.tickRate };
  }

  /** For tunings that are shown together. Pixels and frames are for those whose tiles and ticks are all of one size. */
  sharedUnits(tunings: readonly FullTuning[]): Units {
    const [first, ...rest] = tunings.map((tuning) => this.unitsOf(tuning));
    const agree = rest.every(({ tileSize, tickRate }) => tileSize === first.tileSize && tickRate === first.tickRate);
    return agree ? first : { tickRate: first.tickRate };
  }

  setTileSize(tuning: FullTuning, tileSize: number): void {
    if (tileSize === this.tileSizeOf(tuning)) return;
    this.choice = { ...this.choice, tileSize, preset: tuning.preset };
    this.onChoice();
  }

  showPixels({ preset }: FullTuning, inPixels: boolean): void {
    if (!this.#homes[preset]) this.choice = { ...this.choice, inPixels };
    else if (inPixels) this.#gamesInTiles.delete(preset);
    else this.#gamesInTiles.add(preset);
    this.onChoice();
  }
}
