// Tiled's objects, with what their templates and tiles give them.
import { isRecord } from '../../../engine/check.ts';
import type { Point } from '../../../engine/types.ts';
import { boundsOf, flipped, rotated } from '../../raster/geometry.ts';
import type { Neighbours } from '../neighbours.ts';
import { stemOf } from '../paths.ts';
import { type Properties, type Shape, type SourceObject, boxAt, numberOr, objectsIn, textOf } from '../../source.ts';
import { flipsOf, tileBits } from './data.ts';
import { type Tile, Tilesets, kindOf, parseNeighbour, placedShape, propertiesOf } from './tilesets.ts';

type Node = Record<string, unknown>;

interface Template {
  object: Node;
  properties?: Properties;
  tilesets: Tilesets;
}

/** Of a tile object: its tile's collision if it has any, and else its picture. */
function outlineOf(object: Node, { size, anchor, offset, shapes = [] }: Tile, flips: number): Shape {
  const [width, height] = [numberOr(object.width, 0) || size.x, numberOr(object.height, 0) || size.y];
  const { left, top, right, bottom } =
    shapes.length > 1 ? boundsOf(shapes.flatMap(({ points }) => points)) : { left: 0, top: 0, right: 1, bottom: 1 };
  const { points, open } =
    shapes.length === 1 ? shapes[0] : { points: boxAt(left, top, right - left, bottom - top), open: false };
  const place = (point: Point): Point => {
    const { x, y } = flipped({ x: point.x - 0.5, y: point.y - 0.5 }, flips);
    return {
      x: (x + 0.5 - anchor.x + offset.x / size.x) * width,
      y: (y + 0.5 - anchor.y + offset.y / size.y) * height,
    };
  };
  return { points: points.map(place), open };
}

export class ObjectReader {
  readonly #tilesets: Tilesets;
  readonly #neighbours: Neighbours;
  readonly #cellSize: Point;
  readonly #templates = new Map<string, Template | undefined>();

  constructor(tilesets: Tilesets, cellSize: Point, neighbours: Neighbours) {
    [this.#tilesets, this.#cellSize, this.#neighbours] = [tilesets, cellSize, neighbours];
  }

  read(own: Node, offset: Point): SourceObject {
    const reference = textOf(own.template);
    const template = reference ? this.#template(reference) : undefined;
    const object = template ? { ...template.object, ...own } : own;
    const gid = numberOr(object.gid, 0);
    // A template numbers its tiles by its own tilesets.
    const tilesets = own.gid === undefined && template ? template.tilesets : this.#tilesets;
    const picture = gid & tileBits ? tilesets.tile(gid & tileBits) : undefined;
    const added = propertiesOf(own.properties);
    const properties =
      template?.properties && added ? new Map([...template.properties, ...added]) : (added ?? template?.properties);
    const shape = placedShape(object, offset, picture && outlineOf(object, picture, flipsOf(gid)));
    this.#tilesets.count([shape], properties);
    const name = textOf(object.name);
    return {
      name,
      kind: kindOf(own) || kindOf(object) || (picture?.name ?? '') || (name ? '' : stemOf(reference)),
      shape,
      visible: object.visible !== false && object.visible !== '0',
      properties,
      picture,
      up: rotated(flipped({ x: 0, y: -1 }, flipsOf(gid)), numberOr(object.rotation, 0)),
    };
  }

  /** Tiled has no templates of templates, so there are no cycles to follow. */
  #template(reference: string): Template | undefined {
    const unknown = 'the kind and size of the objects made from it';
    const file = this.#neighbours.need(reference, unknown);
    if (!file) return undefined;
    if (!this.#templates.has(file.path)) {
      const node = parseNeighbour(file, 'template');
      const object = isRecord(node?.object) ? node.object : objectsIn(node?.objects).at(0);
      const sets = objectsIn(node?.tilesets ?? [node?.tileset]);
      const tilesets = new Tilesets(sets, this.#cellSize, this.#neighbours, file.path, this.#tilesets);
      const kept = Object.entries(object ?? {}).filter(([key]) =>
        /^(name|type|class|gid|width|height|rotation|visible|point|ellipse|text|polygon|polyline)$/.test(key),
      );
      this.#templates.set(
        file.path,
        object && { object: Object.fromEntries(kept), properties: propertiesOf(object.properties), tilesets },
      );
      if (!object)
        this.#neighbours.report({ reference, unknown, problem: 'It is damaged, or is not a Tiled template' });
    }
    return this.#templates.get(file.path);
  }
}
