// The outlines of CollisionShape2D and CollisionPolygon2D nodes.
import type { Point } from '../../../engine/types.ts';
import type { Bounds } from '../../raster/geometry.ts';
import { type Shape, boxAt } from '../../source.ts';
import type { Project } from './project.ts';
import { type Transform, placed, turned } from './transform.ts';
import type { SceneNode } from './tree.ts';
import { type Described, numberOf, pointOf, pointsOf, referenceOf } from './values.ts';

export interface Outline extends Shape {
  /** Of a WorldBoundaryShape2D: the way out of all that is behind its one point. */
  normal?: Point;
}

export function cornersOf({ left, top, right, bottom }: Bounds): Point[] {
  return boxAt(left, top, right - left, bottom - top);
}

function rectangle({ x, y }: Point): Point[] {
  return boxAt(-x / 2, -y / 2, x, y);
}

function capsule(radius: number, height: number): Point[] {
  const straight = Math.max(height / 2 - radius, 0);
  const half = Array.from({ length: 9 }, (_, step) => (step * Math.PI) / 8).map((angle) => ({
    x: radius * Math.cos(angle),
    y: radius * Math.sin(angle) + straight,
  }));
  return [...half, ...half.map(({ x, y }) => ({ x: -x, y: -y }))];
}

/** The defaults are Godot's. */
const shapes: Record<string, (shape: Described) => Outline[]> = {
  RectangleShape2D: (shape) => [{ points: rectangle(pointOf(shape, 'size', 20)) }],
  CircleShape2D: (shape) => [{ points: capsule(numberOf(shape, 'radius', 10), 0) }],
  CapsuleShape2D: (shape) => [{ points: capsule(numberOf(shape, 'radius', 10), numberOf(shape, 'height', 30)) }],
  ConvexPolygonShape2D: (shape) => [{ points: pointsOf(shape, 'points') }],
  SegmentShape2D: (shape) => [{ points: [pointOf(shape, 'a'), pointOf(shape, 'b', 0, 10)], open: true }],
  ConcavePolygonShape2D: (shape) =>
    pointsOf(shape, 'segments').flatMap((point, at, all) =>
      at % 2 ? { points: [all[at - 1], point], open: true } : [],
    ),
  WorldBoundaryShape2D: (shape) => {
    const [normal, distance] = [pointOf(shape, 'normal', 0, -1), numberOf(shape, 'distance', 0)];
    return [{ points: [{ x: normal.x * distance, y: normal.y * distance }], normal }];
  },
};

export function isShape({ type }: SceneNode): boolean {
  return type === 'CollisionShape2D' || type === 'CollisionPolygon2D';
}

export function outlinesOf({ type, sections }: SceneNode, project: Project): Outline[] {
  if (type === 'CollisionPolygon2D') {
    const points = pointsOf(sections, 'polygon');
    if (points.length < 2) return [];
    return [numberOf(sections, 'build_mode', 0) === 1 ? { points: [...points, points[0]], open: true } : { points }];
  }
  const shape = project.need(referenceOf(sections, 'shape'), 'the size of what has that shape');
  const kind = shape?.attributes.get('type') ?? '';
  return shape && Object.hasOwn(shapes, kind) ? shapes[kind]([shape]).filter(({ points }) => points.length > 0) : [];
}

export function moved(outline: Outline, transform: Transform): Outline {
  const points = outline.points.map((point) => placed(transform, point));
  return { ...outline, points, normal: outline.normal && turned(transform, outline.normal) };
}
