// What each object becomes.
import { symbols } from '../../../build/wasm/tables.ts';
import { isGround } from '../raster/canvas.ts';
import { boundsOf } from '../raster/geometry.ts';
import { featureOf, isCoinName, needsGround, statedBy, tileOfClass } from './features.ts';
import { words } from './guess.ts';
import { type Answers, pickup } from './answers.ts';
import { type Placed, isMarker, settleMarkers } from './markers.ts';
import type { Plan } from './plan.ts';
import type { Reason } from '../report/report.ts';
import type { SourceObject } from '../source.ts';
import { type Survey, declaresCollision } from './survey.ts';
import { effectOf, hintOf, labelOf } from './tiles.ts';
import type { Traits } from './traits.ts';
import { loose, spikesToward } from '../raster/turning.ts';

/** What the objects that are remapped together have in common. */
export function keyOf({ name, kind, picture, shape }: SourceObject): string {
  const named = name === kind ? name : `${name} ${kind}`.trim();
  return named || (picture ? labelOf(picture) : shape.points.length > 1 ? 'Shape' : 'Point');
}

function traitsOf(object: SourceObject, { traits }: Survey): Traits {
  const { name, kind, picture, properties } = object;
  const own = traits.read(
    [kind, name, picture?.name],
    picture?.properties ? new Map([...picture.properties, ...(properties ?? [])]) : properties,
  );
  const senses = [kind, name].map(traits.senseOf);
  // A game spawns potions and bats too, and an enemy can be called "spike".
  const isPlayer = [kind, name].some((word, index) => senses[index] === 'spawn' && !/^spawn/.test(words(word)));
  if (own.sense === 'spawn' && !isPlayer && name && kind && senses[0] !== senses[1])
    own.sense = senses.includes('thing') ? 'thing' : words(name) && senses[0] === 'spawn' ? 'spawner' : own.sense;
  if (own.sense === 'spawner' && senses[1] && senses[1] !== 'spawner')
    return { ...traits.read([name], properties), convention: undefined };
  if (senses[0] === 'thing' && own.sense === 'spawn') own.sense = 'thing';
  const isContradicted =
    own.sense !== traits.senseOf(own.word) ||
    (senses[0] !== undefined && senses[0] !== own.sense && !traits.conventionOf(kind));
  return { ...own, collides: object.collides ?? own.collides, convention: isContradicted ? undefined : own.convention };
}

function isArea({ shape }: SourceObject): boolean {
  return shape.points.length > 1;
}

/** A tile, and whether the file or a conventional name says so. */
type Guess = [tile: string, isSure: boolean];

/** Of something that is no hazard, ladder or the like. With `marksPictures`, some pictures of its layer say that they collide. */
function groundGuess({ object, plan, traits }: Placed, marksPictures: boolean): Guess {
  const { picture } = object;
  const { sense, convention } = traits;
  const isInGround = plan.tile === symbols.solid;
  const isHarmless = (said: Traits['convention']): boolean =>
    said === 'scenery' || said === 'nothing' || said === 'pickup';
  const asLayerSays = !sense && !(traits.unknown && plan.convention !== 'scenery');
  if (!isArea(object) || traits.collides === false)
    return [
      symbols.empty,
      isHarmless(convention) ||
        (asLayerSays && (isHarmless(plan.convention) || (isInGround && !plan.doubt && !isArea(object)))),
    ];
  if (traits.collides ?? object.shape.oneWay) return [object.shape.oneWay ? symbols.oneWay : symbols.solid, true];
  if (isHarmless(convention) || (asLayerSays && isHarmless(plan.convention))) return [symbols.empty, true];
  const isSure = sense ? convention !== undefined : isInGround && !plan.doubt && !traits.unknown;
  if (picture && plan.sense !== 'thing' && sense !== 'thing' && declaresCollision({ traits, shapes: picture.shapes }))
    return [symbols.solid, isSure];
  if (picture && marksPictures && !sense) return [symbols.empty, false];
  if (sense === 'collision' || sense === 'platform' || sense === 'slope') return [symbols.solid, isSure];
  // A picture of a rock is most often scenery, and a box that is drawn as "ground" never is.
  const isSolid = sense === 'terrain' ? isInGround || (!picture && plan.sense !== 'thing') : !sense && isInGround;
  return isSolid ? [symbols.solid, isSure] : [symbols.empty, false];
}

function guessFor(item: Placed, marksPictures: boolean, survey: Survey): Guess {
  const { object, plan, traits } = item;
  const hint = object.picture && !traits.sense ? hintOf(object.picture, survey.traits) : undefined;
  const own = effectOf(hint ?? traits);
  if (object.collides && traits.sense === 'mover') return groundGuess(item, marksPictures);
  if (traits.sense === 'mover' || (plan.sense === 'mover' && !(own && isMarker(own)))) return [symbols.empty, false];
  if (own === symbols.spawn && plan.sense === 'thing' && !/player|hero/.test(words(traits.word)))
    return [symbols.empty, false];
  if (own) return [own, (hint ?? traits).convention !== undefined && plan.sense !== 'scenery'];
  const ofLayer =
    plan.tile === symbols.solid || plan.tile === symbols.empty ? undefined : (effectOf(plan) ?? plan.tile);
  // Whoever a layer of spawns names is somebody else.
  if (ofLayer === symbols.spawn && (traits.unknown ?? traits.sense)) traits.sense ??= 'spawner';
  else if (ofLayer && traits.sense !== 'thing' && traits.sense !== 'scenery' && traits.sense !== 'spawner')
    return [ofLayer, !plan.doubt && !(traits.unknown && isMarker(ofLayer))];
  return groundGuess(item, marksPictures);
}

function reasonFor({ object, plan, traits, tile }: Placed, isSure: boolean): Reason | undefined {
  const isThere = tile !== symbols.empty;
  if (object.doubt && (isThere || !isSure)) return object.doubt;
  if (traits.sense === 'mover') return 'moves';
  if (isSure) return isThere && !isMarker(tile) && traits.hasStrangeFlag ? 'field' : undefined;
  if (plan.sense === 'mover') return 'moves';
  return isThere ? 'guessed' : 'unknown';
}

/** A platform beside other ground may be one-way. It is taken to be if it is thin. */
function findPlanks(items: Placed[], { tiles }: Plan, cellHeight: number): void {
  const solids = items.filter(({ tile, isChosen, feature }) => tile === symbols.solid && (!isChosen || feature));
  const isPlatform = ({ traits, plan }: Placed): boolean => (traits.sense ?? plan.sense) === 'platform';
  const hasOther = !solids.every(isPlatform) || tiles.some(({ used, tile }) => used && tile === symbols.solid);
  for (const item of solids.filter(isPlatform).filter(({ traits }) => traits.collides === undefined)) {
    const { top, bottom } = boundsOf(item.object.shape.points);
    if (bottom - top <= cellHeight * (hasOther ? 1.25 : 0.45)) item.tile = symbols.oneWay;
    if (!item.isChosen && (hasOther || item.tile === symbols.oneWay)) item.doubt = 'plank';
  }
}

/** Copies are often numbered, and one answer should serve them all. It is empty for an object with no name. */
function ownName(object: SourceObject): string {
  const name = object.name.replace(/(?<=\p{L})[_ -]?\d{1,9}$/u, '');
  if (object.isNamedFully ?? (!name && !object.kind)) return name;
  return keyOf({ ...object, name: /\p{L}/u.test(name) || !object.kind ? name : '' });
}

function guessed(
  object: SourceObject,
  layer: Placed['plan'],
  plan: Plan,
  marksPictures: boolean,
  survey: Survey,
): Placed {
  const traits = traitsOf(object, survey);
  const item: Placed = { object, plan: layer, traits, name: ownName(object), tile: symbols.empty, isChosen: false };
  if (!layer.used) return item;
  const [tile, isSure] = guessFor(item, marksPictures, survey);
  // Collision is hidden because it is not to be seen in the game.
  const isHidden = layer.isShelved === true || (!object.visible && layer.tile !== symbols.solid && !traits.collides);
  item.tile = isHidden || (plan.alone && layer !== plan.main && !isMarker(tile)) ? symbols.empty : tile;
  item.doubt = isHidden && !(isSure && tile === symbols.empty) ? 'hidden' : reasonFor(item, isSure);
  if (plan.alone && !isMarker(item.tile)) item.doubt = undefined;
  if (tile === symbols.empty && isSure && (traits.convention ?? layer.convention) === 'pickup')
    item.pickup = traits.convention ? traits.word.replace(/[_ -]?\d+$/, '') : item.name || layer.key;
  return item;
}

/** What the file says that it is, as a person would answer. Of conventional names, only a coin's is taken so. */
function statedFor({ object, plan: layer, doubt, pickup: called }: Placed): string | undefined {
  if (!layer.used || layer.isShelved === true || !object.visible || doubt === 'hidden') return undefined;
  const { stated, properties, picture, kind, isNamedFully } = object;
  const byProperty = stated ?? statedBy(properties) ?? statedBy(picture?.properties);
  if (byProperty !== undefined || doubt === 'moves' || object.travel) return byProperty;
  if (called !== undefined) return isCoinName(called) ? symbols.coin : undefined;
  return isNamedFully ? undefined : tileOfClass(kind);
}

/** With what the file states, and what the person has chosen or answered, on top. */
function answered(item: Placed, answers: Answers, { alone }: Plan): Placed {
  const { object, plan: layer, name } = item;
  const names = [name, object.name, object.kind];
  const said = layer.chosen.get(keyOf(object)) ?? (layer.used ? answers.answerTo(...names) : undefined) ?? layer.forced;
  const stated = said === undefined && !alone ? statedFor(item) : undefined;
  // A coin is asked for by its conventional name, whatever else it is called.
  const picked = said ?? (stated && item.pickup && answers.answerTo(item.pickup) === pickup ? undefined : stated);
  if (picked === undefined) return item;
  const feature = featureOf(picked);
  if (feature) {
    // The word "ice" is taken for ground, which is not what it says in the property.
    const isGuessSound = !stated || item.traits.collides === true || layer.tile === symbols.solid;
    const isStoodOn = needsGround(feature) && isGuessSound && (isGround(item.tile) || item.tile === symbols.oneWay);
    return { ...item, tile: isStoodOn ? item.tile : symbols.empty, isChosen: true, doubt: undefined, feature: picked };
  }
  const asPickup =
    picked === pickup ? ([...names, layer.key].find((each) => answers.answerTo(each) === pickup) ?? name) : undefined;
  return { ...item, tile: asPickup ? symbols.empty : picked, isChosen: true, doubt: undefined, pickup: asPickup };
}

/** `painted` has the tiles that the tile layers give. */
export function readObjects(
  plan: Plan,
  survey: Survey,
  cellHeight: number,
  painted: ReadonlySet<string>,
  answers: Answers,
): Placed[] {
  const isMarked = (object: SourceObject): boolean =>
    Boolean(object.picture && (traitsOf(object, survey).collides ?? object.picture.shapes?.length));
  const items = plan.objects.flatMap((layer) => {
    const { objects } = layer.layer;
    const marksPictures = layer.tile === symbols.solid && objects.some(isMarked);
    const all = objects.map((object) => guessed(object, layer, plan, marksPictures, survey));
    // The layer's own name would answer for all of it.
    const isAllAlike = all.every(({ name, tile, doubt }) => !name && tile === all[0].tile && doubt === all[0].doubt);
    for (const item of all)
      item.name ||= isAllAlike ? layer.key : `${layer.key} (${item.traits.word || 'unnamed objects'})`;
    return all.map((item) => answered(item, answers, plan));
  });
  findPlanks(items, plan, cellHeight);
  settleMarkers(items, painted, cellHeight);
  for (const item of items) {
    const { object, tile, name, plan: layer } = item;
    const facing = object.up && spikesToward(object.up);
    if (facing && facing !== symbols.spikesUp && (tile === loose.spikes || tile === symbols.spikesUp) && object.picture)
      item.tile = facing;
    if (item.doubt && answers.accepts(name, keyOf(object), object.name, object.kind, layer.key)) item.doubt = undefined;
  }
  return items;
}
