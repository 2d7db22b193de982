// What each value of a tile layer becomes.
import { symbols } from '../../../build/wasm/tables.ts';
import { boundsOf } from '../raster/geometry.ts';
import { type Sense, tileOfSense, words } from './guess.ts';
import type { LayerPlan } from './plan.ts';
import type { Remarks } from '../report/remarks.ts';
import type { Shape, SourceLayer, SourceValue } from '../source.ts';
import { type Held, type Survey, declaresCollision } from './survey.ts';
import { symbolFor } from '../tiles.ts';
import type { TraitReader, Traits } from './traits.ts';
import { fitShapes, loose, turnTile } from '../raster/turning.ts';
import type { LayerValue } from '../types.ts';

export interface Meaning {
  tile: string;
  /** If the tile comes from these, a flip turns them and not it. */
  shapes?: Shape[];
}

export function labelOf({ name, label, value }: SourceValue): string {
  return name && label ? `${name} (${label})` : (name ?? '') || (label ?? `Value ${value}`);
}

/** As the person is shown them. A type that was not understood serves as a name. */
export function namesOf(held: Held): Pick<LayerValue, 'name' | 'label'> {
  const { name = held.traits.unknown ?? '' } = held;
  return { name, label: labelOf({ ...held, name }) };
}

/** The tile for a sense that is an effect. A liquid faces up, and other hazards as their name or the ground says. */
export function effectOf({ sense, word, exact }: Pick<Traits, 'sense' | 'word' | 'exact'>): string | undefined {
  if (sense !== 'hazard') return sense && tileOfSense[sense];
  const text = words(word);
  if (exact && exact !== symbols.spikesUp) return exact;
  if (/\b(down|ceiling)\b/.test(text)) return symbols.spikesDown;
  return /lava|magma|acid|poison|toxic|water|pit|\bup\b/.test(text) ? symbols.spikesUp : loose.spikes;
}

/** The effect that the name of a tile's image or set gives it. Art has many names, so only the plainest count. */
export function hintOf({ hints = [] }: SourceValue, traits: TraitReader): string | undefined {
  const trusted: (Sense | undefined)[] = ['hazard', 'ladder', 'spring', 'one-way', 'checkpoint', 'goal', 'spawn'];
  const hint = hints.map((word) => traits.read([word])).find(({ sense }) => trusted.includes(sense));
  return hint && effectOf(hint);
}

/** A strip along the top of the cell, which is how a platform's collision is drawn. */
function isPlank(shapes: Shape[]): boolean {
  const { left, top, right, bottom } = boundsOf(shapes.flatMap(({ points }) => points));
  return top < 0.2 && bottom < 0.4 && right - left > 0.5;
}

const neverSolid: (Sense | undefined)[] = ['scenery', 'thing', 'water', 'spawner', 'landmark', 'mover'];

class LayerReading {
  readonly #plan: LayerPlan<SourceLayer>;
  readonly #survey: Survey;
  readonly #remarks: Remarks;
  readonly #isGround: boolean;
  /** Whether its author marks the blocks that collide, so that one with no mark does not. */
  readonly #marksBlocks: boolean;
  /** Whether it has ground that is not called a platform. */
  readonly #hasOtherGround: boolean;
  readonly #hasUnnamedKinds: boolean;

  constructor(plan: LayerPlan<SourceLayer>, values: Held[], survey: Survey, remarks: Remarks) {
    [this.#plan, this.#survey, this.#remarks] = [plan, survey, remarks];
    this.#isGround = plan.tile === symbols.solid || plan.tile === symbols.oneWay;
    const isMarkedBlock = ({ traits, shapes }: Held): boolean =>
      !effectOf(traits) &&
      (shapes?.length ? !isPlank(shapes) && fitShapes(shapes, 0).tile === symbols.solid : traits.collides === true);
    this.#marksBlocks = values.some(isMarkedBlock);
    this.#hasOtherGround = values.some(
      ({ traits: { sense } }) => !sense || sense === 'terrain' || sense === 'collision',
    );
    this.#hasUnnamedKinds = values.length > 1;
  }

  meaningOf(value: Held): Meaning {
    const { forced, chosen, tile, sense } = this.#plan;
    const picked = chosen.get(value.value) ?? forced;
    if (picked) return { tile: picked };
    const { traits, name = '' } = value;
    // Coyote's own kinds, and characters of level text, are to the letter. A digit is only a number.
    const literal = /^\D$/.test(name) || name === name.toLowerCase() ? symbolFor(name.replace(/^\d$/, '')) : undefined;
    if (
      literal &&
      (literal !== symbols.solid ||
        (this.#isGround && !value.shapes?.length && traits.collides !== false && !effectOf(traits)))
    )
      return { tile: literal === symbols.solid ? tile : literal };
    const effect = effectOf(traits);
    if (effect) return { tile: effect };
    if (!this.#isGround && tile !== symbols.empty)
      return { tile: (sense && tileOfSense[sense] === tile ? effectOf(this.#plan) : undefined) ?? tile };
    const hint = sense === 'scenery' && !this.#isGround ? undefined : hintOf(value, this.#survey.traits);
    if (hint) this.#remarks.add('hinted', labelOf(value));
    return hint ? { tile: hint } : this.#groundOf(value);
  }

  #groundOf(value: Held): Meaning {
    const { traits, shapes } = value;
    const { layer, tile, sense, key } = this.#plan;
    const label = labelOf(value);
    const empty = { tile: symbols.empty };
    if (
      neverSolid.includes(traits.sense) &&
      traits.collides !== true &&
      !(shapes?.length && traits.sense === 'scenery')
    ) {
      this.#remarks.add(traits.sense === 'mover' ? 'movers' : 'emptied', traits.word);
      return empty;
    }
    if (sense === 'mover' && !this.#isGround) this.#remarks.add('movers', key);
    if (
      traits.collides === false ||
      (layer.collides === false && !this.#isGround) ||
      (!this.#isGround && neverSolid.includes(sense))
    )
      return empty;
    const isNamedGround = layer.logical && traits.sense !== undefined && traits.sense !== 'front';
    if (!this.#isGround && !declaresCollision(value) && !isNamedGround) {
      if (layer.logical || traits.unknown) this.#remarks.add('unknownEmpty', traits.unknown ?? `${key}: ${label}`);
      return empty;
    }
    if (shapes?.length) return this.#shaped(value, shapes);
    if (traits.sense === 'slope') {
      if (!traits.exact) this.#remarks.add('slopes', traits.word);
      return { tile: traits.exact ?? loose.slope };
    }
    if (traits.sense === 'platform' && (this.#hasOtherGround || !this.#isGround)) return this.#plank(traits.word);
    if (this.#marksBlocks && !declaresCollision(value) && !traits.sense) {
      this.#remarks.add(traits.unknown ? 'unknownEmpty' : 'silent', traits.unknown ?? label);
      return empty;
    }
    if (traits.unknown) this.#remarks.add('unknown', traits.unknown);
    else if (this.#hasUnnamedKinds && !value.name && layer.logical)
      this.#remarks.add('unnamed', `${key}: ${value.value}`);
    else if (this.#hasUnnamedKinds && !value.name && !value.label) this.#remarks.add('alike', value.value);
    return { tile: this.#isGround ? tile : symbols.solid };
  }

  #shaped(value: Held, shapes: Shape[]): Meaning {
    const { tile, sense } = this.#plan;
    if (value.traits.unknown) this.#remarks.add('unknown', value.traits.unknown);
    // A format that has its own mark for one-way shapes leaves nothing to guess.
    const isOpen = value.collides === undefined && shapes.every(({ oneWay }) => oneWay === undefined);
    if (sense === 'one-way' || (isOpen && tile === symbols.oneWay)) return { tile: symbols.oneWay };
    if (isOpen && isPlank(shapes)) return this.#plank(labelOf(value));
    return { tile: fitShapes(shapes, 0).tile, shapes };
  }

  #plank(name: string): Meaning {
    this.#remarks.add('planks', name);
    return { tile: symbols.oneWay };
  }
}

export interface LayerMeanings {
  /** By cell, before any flip. */
  meanings: Map<number, Meaning>;
  tileAt: (cell: number, flips: number) => string;
}

export function readLayer(plan: LayerPlan<SourceLayer>, survey: Survey, remarks: Remarks): LayerMeanings {
  const { values } = survey.tally(plan.layer);
  const reading = new LayerReading(plan, [...values.values()], survey, remarks);
  const meanings = new Map(Array.from(values, ([cell, value]) => [cell, reading.meaningOf(value)]));
  const turned = new Map<number, string>();
  const tileAt = (cell: number, flips: number): string => {
    const known = turned.get(cell * 8 + flips);
    if (known) return known;
    const { tile = symbols.empty, shapes } = meanings.get(cell) ?? {};
    const fit = shapes ? fitShapes(shapes, flips) : turnTile(tile, flips);
    const value = values.get(cell);
    if (fit.rough && value) remarks.add('rough', labelOf(value));
    turned.set(cell * 8 + flips, fit.tile);
    return fit.tile;
  };
  return { meanings, tileAt };
}
