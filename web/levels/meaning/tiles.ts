// What each value of a tile layer becomes.
import { symbols } from '../../../build/wasm/tables.ts';
import { isAllTiles } from '../../engine/level/alphabet.ts';
import { isGround } from '../raster/canvas.ts';
import { boundsOf } from '../raster/geometry.ts';
import { featureOf, isCoinName, needsGround, statedBy, tileOfClass } from './features.ts';
import { type Sense, tileOfSense, words } from './guess.ts';
import type { LayerPlan } from './plan.ts';
import type { Reason, Report } from '../report/report.ts';
import { type Answers, pickup } from './answers.ts';
import type { Doubt, Shape, SourceLayer, SourceValue } from '../source.ts';
import { type Held, type Survey, declaresCollision } from './survey.ts';
import { symbolFor } from '../tiles.ts';
import type { TraitReader, Traits } from './traits.ts';
import { fitShapes, loose, turnTile } from '../raster/turning.ts';
import type { LayerValue } from '../types.ts';

export interface Meaning {
  tile: string;
  /** If the tile comes from these, a flip turns them and not it. */
  shapes?: Shape[];
  doubt?: Doubt;
  /** The name under which each of its cells is a pick-up. */
  pickup?: string;
  /** The answer that makes it a coin, a zone or the like, and what it is called. */
  feature?: { answer: string; name: string };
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

/** What the name of a tile's image or set says that it does. Art has many names, so only the plainest count. */
export function hintOf({ hints = [] }: SourceValue, traits: TraitReader): Traits | undefined {
  return hints.map((word) => traits.read([word])).find(({ sense }) => sense && sense in tileOfSense);
}

/** A strip along the top of the cell, which is how a platform's collision is drawn. */
function isPlank(shapes: Shape[]): boolean {
  const { left, top, right, bottom } = boundsOf(shapes.flatMap(({ points }) => points));
  return top < 0.2 && bottom < 0.4 && right - left > 0.5;
}

const neverSolid: (Sense | undefined)[] = ['scenery', 'thing', 'water', 'spawner', 'landmark', 'mover'];

/** These are only ever stated. */
const lively: string[] = [symbols.coin, symbols.refill, symbols.crumbling];

/** With more values than this and no names for them, a grid is a picture, and is asked about as a whole. */
const mostKinds = 8;

class LayerReading {
  readonly #plan: LayerPlan<SourceLayer>;
  readonly #survey: Survey;
  readonly #report: Report;
  readonly #isGround: boolean;
  /** Whether its author marks the blocks that collide, so that one with no mark may not. */
  readonly #marksBlocks: boolean;
  /** Whether it has ground that is not called a platform. */
  readonly #hasOtherGround: boolean;
  readonly #count: number;
  /** Whether it is drawn in the characters of level text, so that an `o` is a coin and not just a mark. */
  readonly #isLevelText: boolean;

  constructor(plan: LayerPlan<SourceLayer>, values: Held[], survey: Survey, report: Report) {
    [this.#plan, this.#survey, this.#report] = [plan, survey, report];
    this.#isGround = plan.tile === symbols.solid || plan.tile === symbols.oneWay;
    const isMarkedBlock = ({ traits, shapes }: Held): boolean =>
      !effectOf(traits) &&
      (shapes?.length ? !isPlank(shapes) && fitShapes(shapes, 0).tile === symbols.solid : traits.collides === true);
    this.#marksBlocks = values.some(isMarkedBlock);
    this.#hasOtherGround = values.some(
      ({ traits: { sense } }) => !sense || sense === 'terrain' || sense === 'collision',
    );
    this.#count = new Set(values.map(({ value }) => value)).size;
    this.#isLevelText =
      values.some(({ name }) => name === symbols.solid) && values.every(({ name, value }) => isAllTiles(name ?? value));
  }

  /** What a value takes from its layer is in doubt under the layer's name. */
  #asLayer(tile: string, reason: Reason | undefined = this.#plan.doubt): Meaning {
    return { tile, doubt: reason && { reason, name: this.#plan.key } };
  }

  #unsure(tile: string, name: string, reason: Reason = tile === symbols.empty ? 'unknown' : 'guessed'): Meaning {
    return { tile, doubt: { reason, name } };
  }

  /** Scenery and pictures can be drawn with the very tiles that act elsewhere. */
  get #mayAct(): boolean {
    return this.#plan.sense !== 'scenery' && !this.#plan.layer.isPicture;
  }

  /** What a value says that it is, of the things that no name is taken for, as a person would answer. */
  statedFor({ name = '', properties }: Held): string | undefined {
    if (!this.#mayAct || this.#plan.isShelved) return undefined;
    const symbol = this.#isLevelText ? lively.find((each) => each === name) : undefined;
    return statedBy(properties) ?? tileOfClass(name) ?? symbol;
  }

  guess(value: Held): Meaning {
    const { layer, isShelved, convention } = this.#plan;
    const meaning = isShelved ? this.#asLayer(symbols.empty) : this.#meaningOf(value);
    if (isShelved && convention === 'pickup') return { tile: symbols.empty };
    const isThere = meaning.tile !== symbols.empty;
    if (value.doubt) return { ...meaning, doubt: value.doubt };
    if (layer.doubt && isThere) return { ...meaning, doubt: { reason: layer.doubt, name: this.#plan.key } };
    // A flag such as `breakable` is for the game's code.
    if (value.traits.hasStrangeFlag && !meaning.doubt && value.collides === undefined)
      return { ...meaning, doubt: { reason: 'field', name: labelOf(value) } };
    return meaning;
  }

  #meaningOf(value: Held): Meaning {
    const { tile, sense, layer } = this.#plan;
    const { traits, name = '' } = value;
    // Coyote's own kinds, and characters of level text, are to the letter. A digit is only a number.
    const symbol = /^\D$/.test(name) || name === name.toLowerCase() ? symbolFor(name.replace(/^\d$/, '')) : undefined;
    const literal = symbol && !lively.includes(symbol) ? symbol : undefined;
    const isPlainSolid = this.#isGround && !value.shapes?.length && traits.collides !== false && !effectOf(traits);
    if (literal === symbols.solid && isPlainSolid) return { tile };
    const mayAct = this.#mayAct;
    const effect = (literal !== symbols.solid && literal) || effectOf(traits);
    if (effect)
      return mayAct && (literal ?? traits.convention) ? { tile: effect } : this.#unsure(effect, traits.word || name);
    if (traits.convention === 'pickup' && !value.shapes?.length) return { tile: symbols.empty, pickup: traits.word };
    if (!this.#isGround && tile !== symbols.empty)
      return this.#asLayer((sense && tileOfSense[sense] === tile ? effectOf(this.#plan) : undefined) ?? tile);
    const hint = mayAct || this.#isGround ? hintOf(value, this.#survey.traits) : undefined;
    if (hint?.convention) return { tile: effectOf(hint) ?? tile };
    const ground =
      this.#isGround || declaresCollision(value) || (layer.logical && traits.sense) ? this.#groundOf(value) : undefined;
    const meaning = ground ?? this.#otherOf(value);
    return hint ? { ...meaning, doubt: { reason: 'guessed', name: labelOf(value) } } : meaning;
  }

  /** Of a value that is not ground, in a layer that is not. */
  #otherOf(value: Held): Meaning {
    const { traits } = value;
    const { layer, key, convention } = this.#plan;
    const empty = { tile: symbols.empty };
    if (convention === 'pickup' && !traits.unknown) return { ...empty, pickup: key };
    if (traits.convention === 'scenery' || traits.convention === 'nothing' || value.collides === false) return empty;
    if (traits.unknown ?? traits.sense) return this.#unsure(symbols.empty, traits.unknown ?? traits.word);
    if (layer.logical) return this.#unsure(symbols.empty, `${key}: ${value.value}`);
    return layer.isPicture || layer.collides === false || convention === 'scenery'
      ? empty
      : this.#asLayer(symbols.empty, this.#plan.doubt ?? 'unknown');
  }

  #groundOf(value: Held): Meaning | undefined {
    const { traits, shapes } = value;
    const { layer, tile, sense, key } = this.#plan;
    if (
      neverSolid.includes(traits.sense) &&
      traits.collides !== true &&
      !(shapes?.length && traits.sense === 'scenery')
    ) {
      if (!traits.convention)
        return this.#unsure(symbols.empty, traits.word, traits.sense === 'mover' ? 'moves' : 'unknown');
      this.#report.mention('emptied', traits.word);
      return { tile: symbols.empty };
    }
    if (value.collides === false || (layer.collides === false && !this.#isGround)) return { tile: symbols.empty };
    // Where no tile says that it collides, the game may not read the property at all.
    if (traits.collides === false)
      return this.#marksBlocks ? { tile: symbols.empty } : this.#isGround ? this.#asLayer(tile, 'guessed') : undefined;
    if (!this.#isGround && (neverSolid.includes(sense) || traits.sense === 'front')) return undefined;

    const ground = this.#solidOf(value);
    // A name that is not understood may be why it has a shape, as a hazard's is. A second layer may be only a picture.
    const named = traits.unknown ?? (traits.sense && !traits.convention ? traits.word : undefined);
    if (named !== undefined && value.collides === undefined)
      return { ...ground, doubt: this.#unsure(ground.tile, named).doubt };
    if (ground.doubt) return ground;
    if (!this.#isGround && value.collides === undefined)
      return { ...ground, doubt: { reason: 'guessed', name: traits.word || key } };
    if (declaresCollision(value) || traits.convention)
      return sense === 'mover' ? { ...ground, doubt: { reason: 'moves', name: key } } : ground;
    const isOneOfSeveralKinds = !value.name && !value.label && this.#count > 1;
    if (isOneOfSeveralKinds)
      return this.#count > mostKinds ? this.#asLayer(tile, 'guessed') : this.#unsure(tile, `${key}: ${value.value}`);
    return { ...ground, doubt: this.#asLayer(tile).doubt };
  }

  #solidOf(value: Held): Meaning {
    const { traits, shapes } = value;
    const { tile, sense } = this.#plan;
    if (shapes?.length) {
      // A format that has its own mark for one-way shapes leaves nothing to guess.
      const isOpen = value.collides === undefined && shapes.every(({ oneWay }) => oneWay === undefined);
      if (sense === 'one-way') return { tile: symbols.oneWay };
      if (isOpen && tile === symbols.oneWay) return this.#asLayer(tile);
      if (isOpen && isPlank(shapes)) return this.#unsure(symbols.oneWay, 'thin tiles', 'plank');
      return { tile: fitShapes(shapes, 0).tile, shapes };
    }
    if (traits.sense === 'slope') {
      if (!traits.exact) this.#report.mention('slopes', traits.word);
      return { tile: traits.exact ?? loose.slope };
    }
    if (traits.sense === 'platform' && (this.#hasOtherGround || !this.#isGround))
      return this.#unsure(symbols.oneWay, traits.word, 'plank');
    if (this.#marksBlocks && !declaresCollision(value) && !traits.sense)
      return this.#asLayer(symbols.empty, 'unmarked');
    return { tile: this.#isGround ? tile : symbols.solid };
  }
}

/** The guesses, with what the person has chosen and answered on top. */
function meaningsOf(
  plan: LayerPlan<SourceLayer>,
  survey: Survey,
  answers: Answers,
  report: Report,
): Map<number, Meaning> {
  const { values } = survey.tally(plan.layer);
  const reading = new LayerReading(plan, [...values.values()], survey, report);
  const as = (answer: string, name: string, value: Held): Meaning => {
    const feature = featureOf(answer);
    if (!feature) return answer === pickup ? { tile: symbols.empty, pickup: name } : { tile: answer };
    if (!needsGround(feature)) return { tile: symbols.empty, feature: { answer, name } };
    // An icy slope is still a slope.
    const { tile, shapes } = reading.guess(value);
    const ground = isGround(tile) || tile === symbols.oneWay ? { tile, shapes } : { tile: symbols.solid };
    return { ...ground, feature: { answer, name } };
  };
  const unasked = (value: Held): Meaning => {
    const [stated, name] = [reading.statedFor(value), namesOf(value).name || value.value];
    if (stated) return as(answers.answerTo(name) ?? stated, name, value);
    const guess = reading.guess(value);
    const isCoin = guess.pickup && !guess.doubt && isCoinName(guess.pickup);
    return isCoin && guess.pickup ? as(answers.answerTo(guess.pickup) ?? symbols.coin, guess.pickup, value) : guess;
  };
  const guesses = Array.from(values, ([cell, value]) => {
    const picked = plan.chosen.get(value.value);
    const meaning = picked
      ? as(picked, namesOf(value).name || value.value, value)
      : plan.forced
        ? as(plan.forced, plan.key, value)
        : unasked(value);
    return { cell, value, meaning };
  });
  // The layer's own name would answer for all of it.
  const isMixed = guesses.some(
    ({ meaning }) => meaning.doubt?.name !== plan.key && (meaning.doubt ?? meaning.tile !== symbols.empty),
  );
  return new Map(
    guesses.map(({ cell, value, meaning }) => {
      if (!meaning.doubt) return [cell, meaning];
      const name = isMixed && meaning.doubt.name === plan.key ? `${plan.key} (other tiles)` : meaning.doubt.name;
      const answer = answers.answerTo(name);
      if (answer) return [cell, as(answer, name, value)];
      return [
        cell,
        { ...meaning, doubt: answers.accepts(name, plan.key, labelOf(value)) ? undefined : { ...meaning.doubt, name } },
      ];
    }),
  );
}

export interface LayerMeanings {
  /** By cell, before any flip. */
  meanings: Map<number, Meaning>;
  tileAt: (cell: number, flips: number) => string;
}

export function readLayer(
  plan: LayerPlan<SourceLayer>,
  survey: Survey,
  answers: Answers,
  report: Report,
): LayerMeanings {
  const { values } = survey.tally(plan.layer);
  const meanings = meaningsOf(plan, survey, answers, report);
  const turned = new Map<number, string>();
  const tileAt = (cell: number, flips: number): string => {
    const known = turned.get(cell * 8 + flips);
    if (known) return known;
    const { tile = symbols.empty, shapes } = meanings.get(cell) ?? {};
    const fit = shapes ? fitShapes(shapes, flips) : turnTile(tile, flips);
    const value = values.get(cell);
    if (fit.rough && value) report.mention('rough', labelOf(value));
    turned.set(cell * 8 + flips, fit.tile);
    return fit.tile;
  };
  return { meanings, tileAt };
}
