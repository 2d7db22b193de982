// Goes through a scene's nodes for its bodies, areas and markers.
import { boundsOf } from '../../raster/geometry.ts';
import type { Sense } from '../../meaning/guess.ts';
import type { Reason } from '../../report/report.ts';
import { motionOf, moverOf } from './motion.ts';
import type { Piece, Reading } from './reading.ts';
import {
  hasCoyoteScript,
  hasScript,
  holdsTiles,
  isCharacter,
  isFixture,
  isMarker,
  isStatic,
  labelOf,
} from './roles.ts';
import { type Outline, cornersOf, isShape, moved, outlinesOf } from './shapes.ts';
import { ownOutline } from './stated.ts';
import { isUpright, worldOf } from './transform.ts';
import { type SceneNode, nodesFrom, pathOf } from './tree.ts';
import { flagOf, numberOf, pointOf, rawOf } from './values.ts';

const disabledMode = 4;
const groundSenses: (Sense | undefined)[] = ['platform', 'one-way', 'mover', 'terrain', 'collision'];

/** The nodes that are in the game's world, and at work there. A parent comes before its children. */
export function liveNodes(root: SceneNode, { report }: Pick<Reading, 'report'>): SceneNode[] {
  const live: SceneNode[] = [];
  const visit = (node: SceneNode): void => {
    if (node.parent && /^(CanvasLayer|Parallax(Background|Layer|2D))$/.test(node.type)) {
      for (const layer of nodesFrom(node).filter(holdsTiles)) report.mention('apart', pathOf(layer));
      return;
    }
    live.push(node);
    node.children.forEach(visit);
  };
  visit(root);
  return live;
}

/** By default a body or an area leaves the physics with its process. Tiles do not. */
function isDisabled(node: SceneNode): boolean {
  const mode = numberOf(node.sections, 'process_mode', 0);
  return mode === 0 && node.parent ? isDisabled(node.parent) : mode === disabledMode && !!node.parent;
}

/** With `evenDisabled`, also those that are switched off. */
function shapesOf(node: SceneNode, { project, report }: Reading, evenDisabled = false): Outline[] {
  return [...node.children.values()].filter(isShape).flatMap((shape) => {
    if (flagOf(shape.sections, 'disabled') && !evenDisabled) {
      report.mention('disabled', pathOf(shape));
      return [];
    }
    const oneWay = flagOf(shape.sections, 'one_way_collision');
    return outlinesOf(shape, project).map((outline) => moved({ ...outline, oneWay }, worldOf(shape)));
  });
}

function isAnimated(node: SceneNode, { animated }: Reading): boolean {
  const isCarried = (each: SceneNode | undefined): boolean => !!each && (animated.has(each) || isCarried(each.parent));
  return isCarried(node) || [...node.children.values()].some((child) => isShape(child) && animated.has(child));
}

function isPlaceholder({ sections, parent }: SceneNode): boolean {
  return (
    sections.some(({ attributes }) => attributes.has('instance_placeholder')) || (!!parent && isPlaceholder(parent))
  );
}

/** Something that the game has to switch on is left out, and keeps its place. */
function dormantPiece(node: SceneNode, reading: Reading): Piece | undefined {
  const mayWake = isPlaceholder(node) || reading.roles.isScripted(node) || isAnimated(node, reading);
  const outlines = mayWake ? shapesOf(node, reading, true) : [];
  if (outlines.length === 0) return undefined;
  const { label } = reading.roles.of(node, false);
  return {
    label,
    word: '',
    node,
    outlines: wholeOf(node, outlines),
    world: worldOf(node),
    blocks: false,
    doubt: 'hidden',
  };
}

function bodyDoubt(node: SceneNode, reading: Reading): Reason | undefined {
  const shapes = [...node.children.values()].filter(isShape);
  const motion = motionOf(node, reading.motions);
  const isAskew = (shape: SceneNode): boolean =>
    flagOf(shape.sections, 'one_way_collision') &&
    (!isUpright(worldOf(shape)) || rawOf(shape.sections, 'one_way_collision_direction') !== undefined);
  if (shapes.some(isAskew)) return 'field';
  if (typeof motion === 'object') return undefined;
  // An AnimatableBody2D is there to be moved.
  if (motion ?? (node.type === 'AnimatableBody2D' || (node.type !== 'StaticBody2D' && reading.roles.isScripted(node))))
    return 'moves';
  if (reading.roles.isScripted(node) && reading.roles.wordFor(node, (sense) => sense === 'mover')) return 'moves';
  return reading.roles.isScripted(node) || isAnimated(node, reading) ? 'scripted' : undefined;
}

/** One box round all of a node's shapes, or else its origin. */
function wholeOf(node: SceneNode, outlines: Outline[]): Outline[] {
  const points = outlines.filter(({ normal }) => !normal).flatMap((outline) => outline.points);
  return [{ points: points.length > 0 ? cornersOf(boundsOf(points)) : [worldOf(node).origin] }];
}

/** A CharacterBody2D is often a platform, where it has no script or is called one. */
function isGround(node: SceneNode, { roles }: Reading): boolean {
  if (isStatic(node)) return true;
  if (node.type !== 'CharacterBody2D' || roles.wordFor(node, (sense) => sense === 'thing')) return false;
  return !hasScript(node) || !!roles.wordFor(node, (sense) => groundSenses.includes(sense));
}

function bodyPiece(node: SceneNode, reading: Reading): Piece | undefined {
  const { roles, report, mask } = reading;
  const role = roles.of(node, true);
  const outlines = shapesOf(node, reading);
  if (outlines.length === 0) return dormantPiece(node, reading);
  if (!role.word && (numberOf(node.sections, 'collision_layer', 1) & mask) === 0) {
    report.mention('unmasked', role.label);
    return undefined;
  }
  const { x, y } = pointOf(node.sections, 'constant_linear_velocity');
  const [doubt, carries] = [bodyDoubt(node, reading), x !== 0 || y !== 0];
  const isBelt = carries && !doubt && !moverOf(node, reading.motions);
  return { ...role, node, outlines, world: worldOf(node), blocks: true, doubt: carries ? 'field' : doubt, isBelt };
}

function areaPiece(node: SceneNode, reading: Reading): Piece | undefined {
  const { roles } = reading;
  const role = roles.of(node, false);
  const shapes = shapesOf(node, reading);
  if (shapes.length === 0 && [...node.children.values()].some(isShape)) return dormantPiece(node, reading);
  if (shapes.length === 0 && isFixture(role.sense) && node.type) return undefined;
  const isStranger = role.sense === 'hazard' && !roles.wordFor(role.owner, (sense) => sense === 'hazard');
  const isChanged = (isStranger && hasScript(role.owner)) || (isFixture(role.sense) && isAnimated(node, reading));
  const moves = isFixture(role.sense) && motionOf(node, reading.motions) && !hasCoyoteScript(node, 'trigger');
  const outlines = isFixture(role.sense) && shapes.length > 0 ? shapes : wholeOf(node, shapes);
  return {
    ...role,
    node,
    outlines,
    world: worldOf(node),
    blocks: false,
    doubt: moves ? 'moves' : isChanged ? 'scripted' : undefined,
  };
}

/** A node with no collision counts only where it is put somewhere, and is called a start, a goal or the like. */
function markerPiece(node: SceneNode, { roles }: Reading): Piece | undefined {
  if (!/^(Marker2D|Node2D|(Animated)?Sprite2D)$/.test(node.type)) return undefined;
  if (node.type !== 'Marker2D' && !rawOf(node.sections, 'position') && node.scenes.length === 0) return undefined;
  const role = roles.of(node, false);
  if (role.owner !== node || !(isMarker(role.sense) || role.sense === 'spawner' || role.sense === 'landmark'))
    return undefined;
  return { ...role, node, outlines: wholeOf(node, []), world: worldOf(node), blocks: false };
}

/** The player, or an enemy or a crate. What is under one, such as a hit box, goes with it and is not the level's. */
function actorPiece(node: SceneNode, reading: Reading): Piece {
  const role = reading.roles.of(node, false);
  const label = reading.roles.senseOf(role.label) === 'spawn' ? role.label : 'Player';
  const named = node === reading.player ? { label, word: label, sense: 'spawn' as const } : role;
  const doubt = node !== reading.player && role.sense !== 'spawn' ? 'scripted' : undefined;
  return {
    ...named,
    node,
    outlines: wholeOf(node, shapesOf(node, reading)),
    world: worldOf(node),
    blocks: false,
    doubt,
  };
}

function unknownOf(node: SceneNode): string {
  if (!node.parent) return 'what this scene inherits';
  return holdsTiles(node) ? `which tiles of "${node.name}" are solid` : `what "${labelOf(node)}" is made of`;
}

export function piecesIn(root: SceneNode, live: SceneNode[], reading: Reading): Piece[] {
  const isLive = new Set(live);
  const pieces: Piece[] = [];
  const visit = (node: SceneNode, isInside: boolean): void => {
    if (!isLive.has(node)) return;
    if (node.missing) reading.project.lacks(node.missing, unknownOf(node));
    const outline = ownOutline(node);
    if (outline) {
      const [label, blocks] = [labelOf(node), isStatic(node)];
      const doubt = isDisabled(node) ? 'hidden' : 'field';
      // It is unsure only if its settings cannot be read.
      pieces.push({ label, word: '', node, outlines: [outline], world: worldOf(node), blocks, doubt });
      return;
    }
    const isActor = node === reading.player || (isCharacter(node) && !isGround(node, reading));
    const isUnknown = !node.type && !!node.parent && !holdsTiles(node) && (!!node.missing || node.children.size === 0);
    const collides = isActor || isUnknown || node.type === 'Area2D' || isGround(node, reading);
    const count = pieces.length;
    if (collides && node !== reading.player && (isDisabled(node) || isPlaceholder(node))) {
      const piece = dormantPiece(node, reading);
      if (piece) pieces.push(piece);
      else reading.report.mention('disabled', pathOf(node));
    } else if (isActor) pieces.push(actorPiece(node, reading));
    else if (collides) {
      const piece = isUnknown || node.type === 'Area2D' ? areaPiece(node, reading) : bodyPiece(node, reading);
      if (piece) pieces.push(piece);
    }
    if (isActor) return;
    for (const child of node.children.values()) visit(child, isInside || (collides && node.type !== 'StaticBody2D'));
    const marker = !collides && !isInside && pieces.length === count && markerPiece(node, reading);
    if (marker) pieces.push(marker);
  };
  visit(root, false);
  return pieces;
}
