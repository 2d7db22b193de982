// Which nodes move, and where to: by an AnimationPlayer, along a Path2D, or as Coyote's own platform.
import type { Point } from '../../../engine/types.ts';
import { unquoted } from '../../../files/godot-statements.ts';
import type { Section } from './file.ts';
import type { Project } from './project.ts';
import { hasCoyoteScript } from './roles.ts';
import { type Key, type Route, distance, routeOf } from './route.ts';
import { placed, spaceOf, worldOf } from './transform.ts';
import { type SceneNode, nodeAt, nodesFrom } from './tree.ts';
import { flagOf, numberOf, numbersIn, pointOf, pointsOf, rawOf, referenceOf, referredTo, textOf } from './values.ts';

/** A route's stops are those of the node's origin, in the world. `unknown` is a motion that cannot be followed. */
export type Motions = Map<SceneNode, Route | 'unknown'>;

/** The nodes whose place or collision any animation changes. Each has how far it goes, as offsets, if that is known. */
export type Animated = Map<SceneNode, Point[] | undefined>;

/** An animation with more keys, or a path with more points, is not a platform's. */
const maxKeys = 256;
const moves =
  /^(position|progress|rotation|scale|global_position|(disabled|enabled|collision_\w+|one_way_collision|monitoring|shape|polygon|process_mode)$)/;

/** The pairs of a dictionary whose values are resources. */
function resourcesIn(raw: string | undefined, owner: Section): [string, Section | undefined][] {
  const pairs = (raw ?? '').matchAll(/"([^"\n]{0,200})": ?((?:Sub|Ext)Resource\([^)]{0,200}\))/g);
  return Array.from(pairs, ([, name, value]) => [name, referredTo(value, owner)]);
}

/** By the names that `autoplay` uses. Godot 4.6 gives each library a property, where earlier ones have a dictionary. */
function animationsOf({ sections }: SceneNode, project: Project): Map<string, Section> {
  const libraries = sections.toReversed().flatMap((section) =>
    [...section.properties].flatMap(([name, raw]): [string, Section | undefined][] => {
      if (name.startsWith('libraries/')) return [[name.slice('libraries/'.length), referredTo(raw, section)]];
      return name === 'libraries' ? resourcesIn(raw, section) : [];
    }),
  );
  const animations = new Map<string, Section>();
  for (const [prefix, reference] of libraries) {
    const library = project.resource(reference);
    for (const [name, each] of library ? resourcesIn(library.properties.get('_data'), library) : []) {
      const animation = project.resource(each);
      if (animation && name !== 'RESET') animations.set(prefix ? `${prefix}/${name}` : name, animation);
    }
  }
  return animations;
}

function listIn(dictionary: string, key: string): number[] {
  const list = new RegExp(`"${key}": ?(?:Packed\\w+\\(([^)]*)\\)|\\[([^\\]]*)\\])`).exec(dictionary);
  return [...numbersIn((list?.[1] ?? list?.[2] ?? '').replace(/Vector2\(|\)/g, ''))];
}

/** The keys of a PathFollow2D, with one more at each corner that it passes. A curve is taken as straight. */
function alongPath(follower: SceneNode, times: number[], values: number[], isRatio: boolean, project: Project): Key[] {
  const curve = follower.parent && project.resource(referenceOf(follower.parent.sections, 'curve'));
  const numbers = listIn(curve?.properties.get('_data') ?? '', 'points');
  // Each point has two handles before it.
  const corners = numbers.flatMap((x, at) => (at % 6 === 4 ? { x, y: numbers[at + 1] } : []));
  if (corners.length < 2 || corners.length > maxKeys) return [];
  let total = 0;
  const marks = corners.map((corner, at) => (total += distance(corner, corners[Math.max(at - 1, 0)])));
  const pointAt = (far: number): Point => {
    const leg = Math.min(
      Math.max(
        marks.findLastIndex((mark) => mark <= far),
        0,
      ),
      marks.length - 2,
    );
    const share = Math.min(Math.max((far - marks[leg]) / (marks[leg + 1] - marks[leg] || 1), 0), 1);
    const [from, to] = corners.slice(leg);
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  };
  const fars = values.map((value) => (isRatio ? value * total : value));
  return fars.flatMap((far, at) => {
    const next = fars[at + 1] ?? far;
    const passed = marks.filter((mark) => (mark - far) * (mark - next) < 0);
    return [far, ...(next < far ? passed.reverse() : passed)].map((mark) => ({
      ...pointAt(mark),
      time: times[at] + (mark === far ? 0 : ((times[at + 1] - times[at]) * (mark - far)) / (next - far)),
    }));
  });
}

/** In the space of the node's parent. There are none for a property that does not say where the node is. */
function keysOf(node: SceneNode, property: string, dictionary: string, project: Project): Key[] {
  const [times, values] = [listIn(dictionary, 'times'), listIn(dictionary, 'values')];
  const isPair = property === 'position';
  if (times.length > maxKeys || values.length !== times.length * (isPair ? 2 : 1)) return [];
  if (![...times, ...values].every(Number.isFinite)) return [];
  if (isPair) return times.map((time, at) => ({ time, x: values[2 * at], y: values[2 * at + 1] }));
  if (property.startsWith('progress')) return alongPath(node, times, values, property === 'progress_ratio', project);
  const axis = /^position:([xy])$/.exec(property)?.[1];
  return axis ? times.map((time, at) => ({ ...pointOf(node.sections, 'position'), [axis]: values[at], time })) : [];
}

/** Each track that moves a node or changes its collision. Its keys are in the world. */
function tracksOf(root: SceneNode, animation: Section, project: Project): { node: SceneNode; keys: Key[] }[] {
  return [...animation.properties].flatMap(([name, raw]) => {
    const track = /^(tracks\/\d+)\/path$/.exec(name)?.[1];
    if (!track || !flagOf([animation], `${track}/enabled`, true)) return [];
    const [path, ...parts] = unquoted(raw).split(':');
    const [node, property] = [nodeAt(root, path), parts.join(':')];
    if (!node || !moves.test(property)) return [];
    const keys = keysOf(node, property, rawOf([animation], `${track}/keys`) ?? '', project);
    return { node, keys: keys.map((key) => ({ ...placed(spaceOf(node), key), time: key.time })) };
  });
}

function noteAnimated(player: SceneNode, project: Project, motions: Motions): void {
  const { sections } = player;
  const root = nodeAt(player, textOf(sections, 'root_node') || '..');
  const animations = animationsOf(player, project);
  const loopMode = (animation: Section): number => numberOf([animation], 'loop_mode', 0);
  // With no autoplay a script starts one, and that is taken to be the only one that loops.
  const looping = [...animations.values()].filter((each) => loopMode(each) > 0);
  const animation = animations.get(textOf(sections, 'autoplay')) ?? (looping.length === 1 ? looping[0] : undefined);
  const rate = Math.abs(numberOf(sections, 'speed_scale', 1));
  if (!root || !animation || rate === 0) return;
  for (const { node, keys: raw } of tracksOf(root, animation, project)) {
    const length = numberOf([animation], 'length', 1);
    const keys = raw.filter(({ time }) => time <= length + 1e-4).map((key) => ({ ...key, time: key.time / rate }));
    if (keys.length > 0 && keys.every((key) => distance(key, keys[0]) === 0)) continue;
    const canFollow = keys.length > 0 && loopMode(animation) > 0 && !motions.has(node);
    const route = canFollow && routeOf(keys, length / rate, loopMode(animation) === 2);
    motions.set(node, route ? { ...route, isGuess: !animations.has(textOf(sections, 'autoplay')) } : 'unknown');
  }
}

export function animatedIn(root: SceneNode, project: Project): Animated {
  const animated: Animated = new Map();
  for (const player of nodesFrom(root).filter(({ type }) => type === 'AnimationPlayer')) {
    const from = nodeAt(player, textOf(player.sections, 'root_node') || '..');
    for (const animation of from ? animationsOf(player, project).values() : []) {
      for (const { node, keys } of tracksOf(from ?? player, animation, project)) {
        const { origin } = worldOf(node);
        const offsets = keys.map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
        animated.set(
          node,
          offsets.length > 0 ? [...(animated.get(node) ?? []), ...offsets].slice(0, 4 * maxKeys) : animated.get(node),
        );
      }
    }
  }
  for (const node of nodesFrom(root).filter(({ type }) => type === 'PathFollow2D')) {
    const { origin } = worldOf(node);
    const places = alongPath(node, [0, 1], [0, 1], true, project).map((key) => placed(spaceOf(node), key));
    if (places.length > 0)
      animated.set(
        node,
        places.map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y })),
      );
  }
  return animated;
}

/** The defaults are those of `platform.gd`, which enemies and hazards share. */
function coyoteRoute(node: SceneNode): Route | undefined {
  const { sections } = node;
  const scripts = node.type === 'AnimatableBody2D' ? ['platform'] : ['enemy', 'hazard'];
  if (!scripts.some((name) => hasCoyoteScript(node, name))) return undefined;
  const { x, y } = pointOf(sections, 'position');
  const offsets = [{ x: 0, y: 0 }, ...pointsOf(sections, 'stops')];
  return {
    stops: offsets.map((offset) => placed(spaceOf(node), { x: x + offset.x, y: y + offset.y })),
    loops: flagOf(sections, 'loops'),
    speed: numberOf(sections, 'speed', 48) * Math.hypot(spaceOf(node).x.x, spaceOf(node).x.y),
    pause: numberOf(sections, 'pause', 0),
    phase: numberOf(sections, 'phase', 0),
  };
}

/** The node whose motion this one shares, which may be itself. */
export function moverOf(node: SceneNode, motions: Motions): SceneNode | undefined {
  return motions.has(node) ? node : node.parent && moverOf(node.parent, motions);
}

export function motionOf(node: SceneNode, motions: Motions): Route | 'unknown' | undefined {
  return motions.get(moverOf(node, motions) ?? node);
}

export function motionsIn(root: SceneNode, project: Project): Motions {
  const motions: Motions = new Map();
  const nodes = nodesFrom(root);
  for (const node of nodes) {
    if (node.type === 'AnimationPlayer') noteAnimated(node, project, motions);
    const route = coyoteRoute(node);
    if (route) motions.set(node, route);
  }
  // Only a script can be what moves one that is not animated.
  for (const node of nodes) if (node.type === 'PathFollow2D' && !motions.has(node)) motions.set(node, 'unknown');
  for (const node of nodes.filter(({ type }) => type === 'RemoteTransform2D')) {
    const [mover, target] = [moverOf(node, motions), nodeAt(node, textOf(node.sections, 'remote_path'))];
    const route = mover && motions.get(mover);
    if (!route || !target || target === node) continue;
    const [own, carrier] = [worldOf(node).origin, worldOf(mover).origin];
    const shifted = ({ x, y }: Point): Point => ({ x: x + own.x - carrier.x, y: y + own.y - carrier.y });
    motions.set(target, route === 'unknown' ? route : { ...route, stops: route.stops.map(shifted) });
  }
  return motions;
}
