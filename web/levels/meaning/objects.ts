// What each object becomes.
import { symbols } from '../../../build/wasm/tables.ts';
import { boundsOf } from '../raster/geometry.ts';
import { words } from './guess.ts';
import { type LayerPlan, type Plan, isBareShape } from './plan.ts';
import type { Remarks } from '../report/remarks.ts';
import type { ObjectLayer, SourceObject } from '../source.ts';
import { type Survey, declaresCollision } from './survey.ts';
import { effectOf, hintOf, labelOf } from './tiles.ts';
import type { Traits } from './traits.ts';
import { isHazard, loose, spikesToward } from '../raster/turning.ts';

export interface Placed {
  object: SourceObject;
  plan: LayerPlan<ObjectLayer>;
  traits: Traits;
  /** For a message. */
  name: string;
  tile: string;
  /** By the person, so that no guess may change it. */
  isChosen: boolean;
}

/** What the objects that are remapped together have in common. */
export function keyOf({ name, kind, picture, shape }: SourceObject): string {
  const named = name === kind ? name : `${name} ${kind}`.trim();
  return named || (picture ? labelOf(picture) : shape.points.length > 1 ? 'Shape' : 'Point');
}

export function isMarker(tile: string): boolean {
  return tile === symbols.spawn || tile === symbols.goal || tile === symbols.checkpoint;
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
  if (own.sense === 'spawner' && senses[1] && senses[1] !== 'spawner') return traits.read([name], properties);
  if (senses[0] === 'thing' && own.sense === 'spawn') own.sense = 'thing';
  return { ...own, collides: object.collides ?? own.collides };
}

/** What opens, breaks or is pushed is solid for part of a game, which a level here cannot be. */
const mayBar = /\b(gates?|locked|breakable|destructible|crumbl\w*|pushable)\b/;

function isArea({ shape }: SourceObject): boolean {
  return shape.points.length > 1;
}

/** With `marksPictures`, some pictures of the layer say that they collide, so the others are scenery. */
function guessFor(item: Placed, marksPictures: boolean, survey: Survey, remarks: Remarks): string {
  const { object, plan, traits, name } = item;
  const { picture } = object;
  const { sense } = traits;
  const isGround = plan.tile === symbols.solid;
  const ofLayer = isGround || plan.tile === symbols.empty ? undefined : (effectOf(plan) ?? plan.tile);
  const own = effectOf(traits) ?? (picture && !sense ? hintOf(picture, survey.traits) : undefined);
  if (sense === 'mover' || (plan.sense === 'mover' && !(own && isMarker(own)))) {
    remarks.add('movers', name);
    return symbols.empty;
  }
  // Whoever a layer of spawns names is somebody else.
  if (ofLayer === symbols.spawn && !own && traits.unknown) traits.sense = 'spawner';
  const inherits = !traits.sense || ['terrain', 'collision', 'platform', 'landmark', 'water'].includes(traits.sense);
  const effect = own ?? (inherits ? ofLayer : undefined);
  if (effect === symbols.spawn && plan.sense === 'thing' && !/player|hero/.test(words(traits.word)))
    return symbols.empty;
  if (effect) return effect;
  if (!isArea(object) || traits.collides === false) return symbols.empty;
  if (object.shape.oneWay) return symbols.oneWay;
  if (traits.collides) return symbols.solid;
  if (picture && plan.sense !== 'thing' && sense !== 'thing' && declaresCollision({ traits, shapes: picture.shapes }))
    return symbols.solid;
  if (picture && marksPictures && !sense) return symbols.empty;
  if (sense === 'collision' || sense === 'platform' || sense === 'slope') return symbols.solid;
  // A picture of a rock is most often scenery, and a box that is drawn as "ground" never is.
  if (sense === 'terrain')
    return isGround || (!picture && plan.sense !== 'thing' && !/crate|box/.test(words(traits.word)))
      ? symbols.solid
      : symbols.empty;
  if (sense || !isGround) return symbols.empty;
  if (traits.unknown && !picture && object.kind) remarks.add('unknownShape', name);
  return symbols.solid;
}

/** A platform is one-way if it is thin, or if its author tells it from other ground. */
function findPlanks(items: Placed[], { tiles }: Plan, cellHeight: number, remarks: Remarks): void {
  const solids = items.filter(({ tile, isChosen }) => tile === symbols.solid && !isChosen);
  const isPlatform = ({ traits, plan }: Placed): boolean => (traits.sense ?? plan.sense) === 'platform';
  const hasOther = !solids.every(isPlatform) || tiles.some(({ used, tile }) => used && tile === symbols.solid);
  for (const item of solids.filter(isPlatform)) {
    const { top, bottom } = boundsOf(item.object.shape.points);
    if (item.traits.collides !== undefined || bottom - top > cellHeight * (hasOther ? 1.25 : 0.45)) continue;
    item.tile = symbols.oneWay;
    remarks.add('planks', item.name);
  }
}

/** Leaves one spawn, and finds a spawn and a goal among weaker candidates if nothing is named as one. */
function settleMarkers(items: Placed[], painted: ReadonlySet<string>, remarks: Remarks): void {
  const has = (tile: string): boolean => painted.has(tile) || items.some((item) => item.tile === tile);
  const free = items.filter(
    ({ isChosen, tile, plan }) => !isChosen && tile === symbols.empty && plan.forced === undefined,
  );
  const isShown = ({ plan, object }: Placed): boolean => plan.used && object.visible;
  const promote = (tile: string, found: Placed[], remark: 'spawner' | 'landmark' | 'hiddenMarker'): void => {
    if (found.length !== 1 || has(tile)) return;
    found[0].tile = tile;
    remarks.add(remark, found[0].name);
  };
  const landmarks = free.filter((item) => isShown(item) && (item.traits.sense ?? item.plan.sense) === 'landmark');
  const flags = landmarks.filter(({ name }) => /flag/i.test(name));
  promote(symbols.goal, flags.length > 0 ? flags : landmarks, 'landmark');
  promote(
    symbols.spawn,
    free.filter(
      (item) =>
        isShown(item) &&
        item.traits.sense === 'spawner' &&
        item.plan.sense !== 'thing' &&
        words(item.traits.word).startsWith('spawn'),
    ),
    'spawner',
  );
  for (const tile of [symbols.spawn, symbols.goal])
    promote(
      tile,
      free.filter((item) => !isShown(item) && effectOf(item.traits.sense ? item.traits : item.plan) === tile),
      'hiddenMarker',
    );

  const rank = ({ isChosen, name }: Placed): number => (isChosen ? 2 : /player|hero/i.test(name) ? 1 : 0);
  const spawns = items.filter(({ tile }) => tile === symbols.spawn).sort((a, b) => rank(b) - rank(a));
  for (const extra of spawns.slice(painted.has(symbols.spawn) && !spawns.at(0)?.isChosen ? 0 : 1)) {
    extra.tile = symbols.empty;
    remarks.add('spawns', extra.name);
  }
}

/** A door may be several objects that touch, where a way back and a way on are far apart. */
function areApart(items: Placed[], cellHeight: number): boolean {
  const middles = items
    .map(({ object }) => boundsOf(object.shape.points))
    .map(({ left, top, right, bottom }) => ({ x: (left + right) / 2, y: (top + bottom) / 2 }));
  const { left, top, right, bottom } = boundsOf(middles);
  return Math.max(right - left, bottom - top) > (items.length + 1) * cellHeight;
}

/** `painted` has the tiles that the tile layers give. */
export function readObjects(
  plan: Plan,
  survey: Survey,
  cellHeight: number,
  painted: ReadonlySet<string>,
  remarks: Remarks,
): Placed[] {
  const isMarked = (object: SourceObject): boolean =>
    Boolean(object.picture && (traitsOf(object, survey).collides ?? object.picture.shapes?.length));
  const marking = new Set(
    plan.objects.filter(({ tile, layer }) => tile === symbols.solid && layer.objects.some(isMarked)),
  );
  const items = plan.objects.flatMap((layer) =>
    layer.layer.objects.map((object): Placed => {
      const key = keyOf(object);
      const picked = layer.chosen.get(key) ?? layer.forced;
      const name = object.name || object.kind || object.picture ? key : layer.key;
      const item = {
        object,
        plan: layer,
        traits: traitsOf(object, survey),
        name,
        tile: picked ?? symbols.empty,
        isChosen: picked !== undefined,
      };
      if (!item.isChosen && !layer.used && isHazard(effectOf(item.traits) ?? '') && layer.sense !== 'scenery')
        remarks.add('hidden', name);
      if (item.isChosen || !layer.used) return item;
      // Collision is hidden because it is not to be seen in the game.
      if (!object.visible && layer.tile !== symbols.solid && !item.traits.collides) return item;
      item.tile = guessFor(item, marking.has(layer), survey, remarks);
      if (plan.alone && layer !== plan.main && !isMarker(item.tile)) item.tile = symbols.empty;
      return item;
    }),
  );
  findPlanks(items, plan, cellHeight, remarks);
  const doubled = new Set(items.filter(({ tile }) => tile === symbols.spawn));
  settleMarkers(items, painted, remarks);
  for (const item of items) {
    const { object, tile, traits, plan: layer } = item;
    const facing = object.up && spikesToward(object.up);
    if (facing && facing !== symbols.spikesUp && (tile === loose.spikes || tile === symbols.spikesUp) && object.picture)
      item.tile = facing;
    const isMoving = traits.sense === 'mover' || layer.sense === 'mover';
    if (tile !== symbols.empty || item.isChosen || doubled.has(item) || !layer.used || isMoving) continue;
    const isBare = isBareShape(object) && !traits.sense && !layer.sense;
    if (isBare && object.visible && !plan.alone && traits.collides !== false) remarks.add('shapeless', layer.key);
    else if (object.visible && mayBar.test(words(item.name))) remarks.add('blockers', item.name);
    else remarks.add(object.visible ? 'unused' : 'hidden', item.name);
  }
  const goals = items.filter(({ tile }) => tile === symbols.goal);
  if (!goals.every(({ isChosen }) => isChosen) && areApart(goals, cellHeight))
    for (const { name } of goals) remarks.add('goals', name);
  return items;
}
