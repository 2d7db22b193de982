// Settles the unsure things of level text, where the file that they came from is not at hand.
import { symbols } from '../../build/wasm/tables.ts';
import { show } from '../engine/check.ts';
import { guessOf, holds, isAllEmpty, repainted, withStops } from '../engine/level/things.ts';
import type { Area, LevelParts, Thing } from '../engine/types.ts';
import { furnished, overlaid } from './furnishing.ts';
import { pickup } from './meaning/answers.ts';
import { type Feature, featureOf, isFoe, needsGround } from './meaning/features.ts';
import { isGround } from './raster/canvas.ts';
import { type Sited, pathThrough, rangeOf, siteOnPlatform } from './raster/features.ts';
import { noSpawn, spawnAsThing, withSpawn } from './raster/spawn.ts';
import { isHazard } from './raster/turning.ts';
import { Report } from './report/report.ts';

export function withGuessAccepted(level: LevelParts, name: string): LevelParts {
  return { ...level, unsure: level.unsure.filter((thing) => thing.name !== name) };
}

/** The cells of a thing that become `tile`. A plank is its top, and a spring or a marker stands at its foot. */
function partFor(thing: Thing, tile: string): Thing {
  if (tile === symbols.oneWay) return { ...thing, y: thing.y + thing.height - 1, height: 1 };
  return tile === symbols.spring ? { ...thing, height: 1 } : thing;
}

const areaOf = ({ x, y, width, height }: Area): Area => ({ x, y, width, height });

/** Whether two areas are one, but for how each was rounded to cells. */
function isAlike(a: Area, b: Area): boolean {
  const gaps = [a.x - b.x, a.y - b.y, a.x + a.width - b.x - b.width, a.y + a.height - b.y - b.height];
  return gaps.every((gap) => Math.abs(gap) <= 1);
}

function withFeature(level: LevelParts, name: string, feature: Feature, report: Report): LevelParts {
  const platforms = new Set(level.platforms);
  const isStoodOn = (thing: Thing): boolean =>
    isGround(guessOf(level.rows, thing)) || guessOf(level.rows, thing) === symbols.oneWay;
  const named = withStops(level.unsure.filter((thing) => thing.name === name));
  // A guess that spills over other tiles is listed twice, and is one thing.
  const hasGuess = named.some(({ thing }) => guessOf(level.rows, thing) !== symbols.empty);
  const sites = named.flatMap(({ thing, stops }, at): Sited | [] => {
    const platform = thing.moves && [...platforms].find((each) => isAlike(rangeOf(each), thing));
    if (platform && feature.kind !== 'coin') {
      if (isFoe(feature)) platforms.delete(platform);
      return siteOnPlatform(platform, name, feature);
    }
    const next = named.at(at + 1);
    if (hasGuess && stops.length === 0 && next?.stops.length && isAlike(next.stops[0], thing)) return [];
    if (stops.length === 0 || !(isFoe(feature) || feature.kind === 'coin'))
      return { feature, name, area: areaOf(thing), hasGround: isStoodOn(thing) };
    return { feature, name, area: areaOf(stops[0]), path: pathThrough(stops.map(({ x, y }) => [x, y])) };
  });
  const keepsGround = needsGround(feature) && named.some(({ thing }) => isStoodOn(thing));
  const cleared = keepsGround ? withGuessAccepted(level, name) : withTile(level, name, symbols.empty);
  return furnished({ ...cleared, platforms: [...platforms] }, sites, report);
}

/** `answer` is as `answerFor` gives it. */
export function withAnswer(level: LevelParts, name: string, answer: string, report: Report = new Report()): LevelParts {
  if (level.unsure.some((thing) => thing.name === name && thing.vague))
    throw new Error(`${show(name)} has no exact cells here, so its guess can only be accepted`);
  const feature = featureOf(answer);
  return feature ? withFeature(level, name, feature, report) : withTile(level, name, answer);
}

/** `answer` is a character of level text, or `pickup`. */
function withTile(level: LevelParts, name: string, answer: string): LevelParts {
  const things = withStops(level.unsure.filter((thing) => thing.name === name)).map(({ thing }) => thing);
  if (
    answer !== pickup &&
    things.every((thing) => thing.overlay ?? guessOf(level.rows, thing) === answer) &&
    things.some((thing) => guessOf(level.rows, thing) === answer)
  )
    return withGuessAccepted(level, name);
  const tile = answer === pickup ? symbols.empty : answer;
  const top = tile === symbols.empty ? 0 : Math.max(...things.map(({ y, height }) => y + height));
  const sky = Array.from({ length: Math.max(top - level.rows.length, 0) }, () =>
    symbols.empty.repeat(level.rows[0].length),
  );
  const own = things.filter(({ overlay }) => !overlay);
  const wasSpawn = own.some((thing) => holds(level.rows, thing, symbols.spawn));
  let rows = repainted([...sky, ...level.rows], own, () => symbols.empty);
  let unsure = level.unsure.filter((thing) => thing.name !== name);

  if (tile === symbols.spawn) {
    const free = things.flatMap(({ x, y, width, height }) =>
      Array.from({ length: height }, (_, up) => ({ x: x + (width >> 1), y: y + up, width: 1, height: 1 })),
    );
    unsure = unsure.filter((thing) => thing.name !== noSpawn);
    rows = rows.map((row) => row.replace(symbols.spawn, symbols.empty));
    const place = free.find((cell) => isAllEmpty(rows, cell));
    if (!place) throw new Error(`${show(name)} has no empty cell for the spawn`);
    rows = repainted(rows, [place], () => tile);
  } else if (tile !== symbols.empty) {
    const before = rows.map((row) => row.replaceAll(symbols.coin, symbols.empty));
    rows = repainted(
      rows,
      things.map((thing) => partFor(thing, tile)),
      (old, part) => {
        // A hazard, a goal or a crumbling block that lies wholly on the ground takes its place.
        const isOnGround =
          (isHazard(tile) || tile === symbols.goal || tile === symbols.crumbling) &&
          !holds(before, part, symbols.empty) &&
          old !== symbols.spawn;
        return old === symbols.empty || old === symbols.coin || isOnGround ? tile : old;
      },
    );
  }
  unsure = overlaid(unsure, level.rows, rows);
  if (wasSpawn && tile !== symbols.spawn) {
    rows = withSpawn(rows, new Report());
    unsure.push(spawnAsThing(rows, noSpawn));
  }
  const pickups = answer === pickup ? things.map((thing) => ({ name, ...areaOf(thing) })) : [];
  return { ...level, rows, unsure, pickups: [...level.pickups, ...pickups] };
}
