// Turns the layers that a plan uses into level text: what is sure first, and then the guesses, each of which claims its cells.
import { symbols } from '../../../build/wasm/tables.ts';
import type { LevelParts, Thing } from '../../engine/types.ts';
import { type Answers, tidyName } from '../meaning/answers.ts';
import { featureOf, isFoe } from '../meaning/features.ts';
import { senseOf } from '../meaning/guess.ts';
import { type Placed, areApart, isLandmark, isMarker } from '../meaning/markers.ts';
import { readObjects } from '../meaning/objects.ts';
import { type LayerPlan, type Plan, holdsTiles } from '../meaning/plan.ts';
import type { Survey } from '../meaning/survey.ts';
import { type Meaning, readLayer } from '../meaning/tiles.ts';
import type { Report } from '../report/report.ts';
import { type Doubt, type SourceLevel, type SourcePlatform, boxAt } from '../source.ts';
import type { LevelPreview } from '../types.ts';
import { Canvas, isGround } from './canvas.ts';
import { cellsIn, contentsOf } from './contents.ts';
import { type Sited, siteOf, siteOnPlatform, stopsWithin } from './features.ts';
import { type Readings, baseFrame, frameFor } from './frame.ts';
import { isBox } from './geometry.ts';
import { checkExtent, eachCellOf, placeFixture, placeGround, placeMarker } from './place-objects.ts';
import { pictureIn, placeTiles, strengthOf } from './place-tiles.ts';
import { platformsIn } from './platforms.ts';
import { noSpawn, spawnAsThing, withSpawn } from './spawn.ts';
import { type Claim, areaAround, rectanglesOf, unsureThings } from './things.ts';

export interface Converted
  extends Pick<LevelPreview, 'contents' | 'cellsOf'>, Pick<LevelParts, 'rows' | 'platforms' | 'unsure' | 'pickups'> {
  hasOwnSpawn: boolean;
  features: Sited[];
}

/** As many as level text holds. */
const maxPickups = 10_000;

class Painting {
  readonly #canvas: Canvas;
  readonly #plan: Plan;
  readonly #readings: Readings;
  readonly #survey: Survey;
  readonly #report: Report;
  /** By object, and by the name of a tile's doubt. */
  readonly claims = new Map<Placed | SourcePlatform | string, Claim>();
  readonly pickups: Thing[] = [];
  readonly features: Sited[] = [];
  /** By cell: the last guess to change it. */
  readonly #owners = new Map<number, Claim>();

  constructor(canvas: Canvas, plan: Plan, readings: Readings, survey: Survey, report: Report) {
    [this.#canvas, this.#plan, this.#readings, this.#survey, this.#report] = [canvas, plan, readings, survey, report];
  }

  #claimOfTiles({ name, reason }: Doubt): Claim {
    let claim = this.claims.get(name);
    claim ??= { name, reason, own: [], covered: [], moves: reason === 'moves', portal: senseOf(name) === 'landmark' };
    this.claims.set(name, claim);
    return claim;
  }

  #claimOf(item: Placed): Claim | undefined {
    const { name, doubt: reason, object } = item;
    if (reason && !this.claims.has(item)) {
      const moves = reason === 'moves' && !object.travel && (object.collides ?? true);
      this.claims.set(item, {
        name,
        reason,
        own: [],
        covered: [],
        moves,
        portal: isLandmark(item) || reason === 'goal',
      });
    }
    return this.claims.get(item);
  }

  #paintFor(claim: Claim | undefined): void {
    this.#canvas.onChange = (cell) => (claim ? this.#owners.set(cell, claim) : this.#owners.delete(cell));
  }

  /** All but the markers, of either the sure things or the unsure ones. */
  #paintTerrain(items: Placed[], areSure: boolean): void {
    const [canvas, report] = [this.#canvas, this.#report];
    const some = items.filter(({ tile, doubt }) => tile !== symbols.empty && !isMarker(tile) && !doubt === areSure);
    placeGround(
      canvas,
      some.filter(({ tile }) => isGround(tile)),
      report,
      (item) => this.#paintFor(this.#claimOf(item)),
    );
    let last: Meaning | undefined;
    placeTiles(canvas, this.#plan, this.#readings, this.#survey, (meaning) => {
      if (meaning !== last) this.#paintFor(meaning.doubt && this.#claimOfTiles(meaning.doubt));
      last = meaning;
      return !meaning.doubt === areSure;
    });
    for (const item of some
      .filter(({ tile }) => !isGround(tile))
      .sort((a, b) => strengthOf(a.tile) - strengthOf(b.tile))) {
      this.#paintFor(this.#claimOf(item));
      if (!placeFixture(canvas, item, report) && !item.isChosen) item.doubt ??= 'misplaced';
    }
    this.#canvas.onChange = undefined;
  }

  #paintMarkers(items: Placed[]): void {
    const canvas = this.#canvas;
    const spawn = items.find(({ tile }) => tile === symbols.spawn);
    const drawn: number[] = [];
    canvas.eachWith(symbols.spawn, (column, row) => {
      if (drawn.push(row * canvas.frame.width + column) > 1 || spawn) canvas.set(column, row, symbols.empty);
    });
    if (drawn.length > 1 && !spawn) this.#claimOfTiles({ name: 'several spawns', reason: 'spawn' }).own.push(drawn[0]);
    for (const item of items.filter(({ tile }) => isMarker(tile)).sort((a, b) => +(b === spawn) - +(a === spawn))) {
      this.#paintFor(this.#claimOf(item));
      if (placeMarker(canvas, item, !this.#plan.alone, this.#report)) continue;
      if (item === spawn) this.#report.mention('lost-spawn', item.name);
      else item.doubt ??= 'misplaced';
    }
    this.#canvas.onChange = undefined;
  }

  #coverTiles(): void {
    const canvas = this.#canvas;
    const { width, height } = canvas.frame;
    for (const [layer, { meanings }] of this.#readings) {
      const all = [...meanings.values()];
      if (!all.some(({ doubt, pickup }) => doubt ?? pickup)) continue;
      const isOfLayer = ({ tile, doubt }: Meaning): boolean =>
        tile === symbols.empty && doubt?.reason === 'unknown' && doubt.name.startsWith(layer.key);
      const picture = all.some(isOfLayer) ? pictureIn(canvas, layer, this.#survey) : 'none';
      const grid = this.#survey.grid(layer.layer);
      canvas.eachOf(grid, (column, row, index) => {
        const meaning = meanings.get(grid.cells[index]);
        if (meaning?.pickup)
          this.pickups.push({ name: tidyName(meaning.pickup), x: column, y: height - 1 - row, width: 1, height: 1 });
        if (!meaning?.doubt) return;
        const isPicture = picture === 'all' || (picture === 'ground' && canvas.at(column, row) !== symbols.empty);
        if (!isPicture || !isOfLayer(meaning)) this.#claimOfTiles(meaning.doubt).covered.push(row * width + column);
      });
    }
  }

  /** All the tiles that are one thing are joined into rectangles, whatever their layers. Each enemy is one cell. */
  #siteTiles(): void {
    const canvas = this.#canvas;
    const byAnswer = new Map<string, { answer: string; name: string; cells: Set<number> }>();
    for (const [layer, { meanings }] of this.#readings) {
      const cellsOf = new Map<number, Set<number>>();
      for (const [value, { feature }] of meanings) {
        if (!feature) continue;
        const entry = byAnswer.get(feature.answer) ?? { ...feature, cells: new Set<number>() };
        byAnswer.set(feature.answer, entry);
        cellsOf.set(value, entry.cells);
      }
      if (cellsOf.size === 0) continue;
      const grid = this.#survey.grid(layer.layer);
      canvas.eachOf(grid, (column, row, index) =>
        cellsOf.get(grid.cells[index])?.add(row * canvas.frame.width + column),
      );
    }
    for (const { answer, name, cells } of byAnswer.values()) {
      const feature = featureOf(answer);
      if (!feature) continue;
      const groups = feature.kind === 'enemy' ? Array.from(cells, (cell) => [cell]) : [cells];
      for (const area of groups.flatMap((group) => rectanglesOf(group, canvas)))
        this.features.push({ feature, name: tidyName(name), area, hasGround: true });
    }
  }

  #coverObject(item: Placed): void {
    const canvas = this.#canvas;
    const feature = item.feature === undefined ? undefined : featureOf(item.feature);
    if (feature) {
      const sited = siteOf(canvas, item, feature);
      if (sited) this.features.push(sited);
      else this.#report.mention('outside', item.name);
      return;
    }
    const { shape, travel } = item.object;
    const claim = this.#claimOf(item);
    const points = travel
      ? [{ x: 0, y: 0 }, ...travel].flatMap((way) => shape.points.map(({ x, y }) => ({ x: x + way.x, y: y + way.y })))
      : shape.points;
    if (!claim) {
      const area = item.pickup === undefined ? undefined : areaAround(canvas, shape.points);
      if (area) this.pickups.push({ name: tidyName(item.pickup ?? ''), ...area });
    } else if (
      travel ??
      (claim.own.length === 0 &&
        (shape.points.length < 3 || isBox({ ...shape, points: shape.points.map(canvas.toCells) })))
    ) {
      claim.area = areaAround(canvas, points, claim.moves === true || claim.portal === true || isMarker(item.tile));
      if (!claim.area) this.#report.mention('outside', item.name);
      else if (travel && !isMarker(item.tile)) claim.stops = stopsWithin(canvas, item.object, claim.area);
    } else if (!isMarker(item.tile) || claim.own.length === 0) {
      eachCellOf(canvas, item.object, (column, row) => claim.covered.push(row * canvas.frame.width + column));
    }
  }

  coverPlatform(platform: SourcePlatform, reason: Claim['reason']): void {
    const corners = platform.stops.flatMap(({ x, y }) => boxAt(x, y, platform.size.x, platform.size.y));
    this.claims.set(platform, {
      name: platform.name,
      reason,
      own: [],
      covered: [],
      moves: true,
      area: areaAround(this.#canvas, corners, true),
    });
  }

  paint(items: Placed[]): void {
    checkExtent(
      this.#canvas,
      items.filter(({ tile, doubt }) => tile !== symbols.empty || doubt).map(({ object }) => object),
    );
    this.#paintTerrain(items, true);
    const painted = new Set(items.filter(({ doubt }) => doubt === 'misplaced'));
    this.#paintTerrain(
      items.filter((item) => !painted.has(item)),
      false,
    );
    this.#canvas.settle();
    this.#paintMarkers(items);
    for (const [cell, claim] of this.#owners) claim.own.push(cell);
    this.#coverTiles();
    this.#siteTiles();
    for (const item of items) this.#coverObject(item);
  }
}

export function convert(level: SourceLevel, plan: Plan, survey: Survey, answers: Answers, report: Report): Converted {
  const readings: Readings = new Map(
    plan.tiles.filter(({ used }) => used).map((layer) => [layer, readLayer(layer, survey, answers, report)]),
  );
  const base = baseFrame(level, plan, survey);
  const painted = new Set(
    [...readings.values()].flatMap(({ meanings }) => Array.from(meanings.values(), ({ tile }) => tile)),
  );
  const items = readObjects(plan, survey, base.cellSize.y, painted, answers);
  const chosenGoals = items.filter(({ tile, isChosen }) => tile === symbols.goal && isChosen);
  if (areApart(chosenGoals, base.cellSize.y)) report.say('any-goal', [chosenGoals[0].name]);
  // A layer that was asked for as it is keeps its size.
  const canvas = new Canvas(
    plan.alone && holdsTiles(plan.main) ? base : frameFor(level, base, readings, items, survey),
  );

  const painting = new Painting(canvas, plan, readings, survey, report);
  painting.paint(items);
  const sources = (level.platforms ?? []).filter(({ name }) => answers.answerTo(name) !== symbols.empty);
  const { platforms: movers, changed } = platformsIn(sources, canvas.frame);
  const platforms = movers.filter((platform, at) => {
    const feature = featureOf(answers.answerTo(sources[at].name) ?? '');
    if (feature && feature.kind !== 'coin')
      painting.features.push(siteOnPlatform(platform, tidyName(sources[at].name), feature));
    return !isFoe(feature);
  });
  for (const { name } of changed) report.mention('platform-limit', name);
  for (const platform of sources) {
    const reason = changed.includes(platform) ? 'moves' : platform.doubt;
    if (reason && !answers.accepts(platform.name) && !answers.answerTo(platform.name))
      painting.coverPlatform(platform, reason);
  }
  const claims = [...painting.claims.values()].filter(({ name }) => !answers.accepts(name));

  const drawn = canvas.rows();
  const hasOwnSpawn = drawn.some((row) => row.includes(symbols.spawn));
  const staysFull =
    plan.alone &&
    plan.main.forced === symbols.solid &&
    !hasOwnSpawn &&
    drawn.every((row) => !row.includes(symbols.empty));
  if (staysFull) report.say('no-room');
  const rows = staysFull ? drawn : withSpawn(drawn, report);
  // So that no thing takes a made-up spawn for its own.
  if (!hasOwnSpawn && !staysFull && rows.length === drawn.length) {
    const { x, y } = spawnAsThing(rows, noSpawn);
    canvas.set(x, rows.length - 1 - y, symbols.spawn);
  }
  const all = new Map<string, LayerPlan>([...plan.tiles, ...plan.objects].map((layer) => [layer.key, layer]));
  if (painting.pickups.length > maxPickups) report.say('many-pickups');
  return {
    rows,
    platforms,
    unsure: unsureThings(canvas, claims, report),
    pickups: painting.pickups.length > maxPickups ? [] : painting.pickups,
    hasOwnSpawn: hasOwnSpawn || staysFull,
    features: painting.features,
    contents: contentsOf(plan, readings, items, survey),
    cellsOf(key, value) {
      const layer = all.get(key);
      return layer ? cellsIn(canvas, layer, value, survey, rows.length - drawn.length) : [];
    },
  };
}
