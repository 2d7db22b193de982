import type { Engine } from '../engine/engine.ts';
import type { FullTuning } from '../link/link.ts';
import { type UnitName, type Units, unitsNamed, usualPixels } from '../wording/units.ts';

/** What the person has chosen. */
export interface ScaleChoice {
  /** The last that was typed, or that came with a file. */
  tileSize?: number;
  /** The preset that was in use then. */
  preset?: string;
  /** For the presets that are of no game. */
  units: UnitName;
}

/** The one tile size, in pixels, and whether figures are shown in it. A game's preset brings its own, and opens in it. */
export class Scale {
  choice: ScaleChoice = { units: 'tiles' };
  /** An embed's writer's choice, which holds for every preset. */
  fixed: { units: UnitName; tileSize?: number } | undefined;
  /** Called when the person has made a choice. */
  onChoice: () => void;
  readonly #homes: Engine['presetHomes'];
  readonly #unitsOfGames = new Map<string, UnitName>();

  constructor({ presetHomes }: Engine, onChoice = (): void => undefined) {
    this.#homes = presetHomes;
    this.onChoice = onChoice;
  }

  tileSizeOf({ preset }: FullTuning): number {
    const { tileSize = usualPixels, preset: chosenWith } = this.choice;
    return this.fixed?.tileSize ?? ((preset !== chosenWith && this.#homes[preset]?.tileSize) || tileSize);
  }

  unitsOf(tuning: FullTuning): Units {
    const name = this.#homes[tuning.preset] ? (this.#unitsOfGames.get(tuning.preset) ?? 'pixels') : this.choice.units;
    return unitsNamed(this.fixed?.units ?? name, this.tileSizeOf(tuning), tuning.params.tickRate);
  }

  /** For tunings that are shown together. Pixels are for those whose tiles are of one size, and frames for those whose ticks are. */
  sharedUnits(tunings: readonly FullTuning[]): Units {
    const [first, ...rest] = tunings.map((tuning) => this.unitsOf(tuning));
    const agree = rest.every(
      ({ tileSize, tickRate }) =>
        tileSize === first.tileSize && (first.perSecond === true || tickRate === first.tickRate),
    );
    return agree ? first : { tickRate: first.tickRate };
  }

  setTileSize(tuning: FullTuning, tileSize: number): void {
    if (tileSize === this.tileSizeOf(tuning)) return;
    this.choice = { ...this.choice, tileSize, preset: tuning.preset };
    this.onChoice();
  }

  setUnits({ preset }: FullTuning, units: UnitName): void {
    if (this.#homes[preset]) this.#unitsOfGames.set(preset, units);
    else this.choice = { ...this.choice, units };
    this.onChoice();
  }
}
