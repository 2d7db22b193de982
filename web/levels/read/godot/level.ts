// Reads a Godot 4 scene as a level.
import type { Point } from '../../../engine/types.ts';
import { type Bounds, boundsOf } from '../../raster/geometry.ts';
import type { Neighbours } from '../neighbours.ts';
import { someOf } from '../../report/sentences.ts';
import type { SourceLevel } from '../../source.ts';
import { frameOf, headerOf, isBarrier } from './exported.ts';
import { type Section, parseFile } from './file.ts';
import { Report } from '../../report/report.ts';
import { type SceneTiles, type TileLayer, readLayer, tileLayersOf } from './layers.ts';
import { animatedIn, motionsIn } from './motion.ts';
import { objectLayersOf, takePlatforms } from './objects.ts';
import { liveNodes, piecesIn } from './pieces.ts';
import { Project } from './project.ts';
import type { Piece, Reading } from './reading.ts';
import { Roles, findPlayer, holdsTiles, isStatic } from './roles.ts';
import { ownOutline } from './stated.ts';
import { SceneBuilder, type SceneNode } from './tree.ts';
import { numberOf, rawOf } from './values.ts';

const maxPoints = 2_000_000;
const everyLayer = -1;

/** A mask that meets nothing in the scene is set by a script, so it says nothing. */
function maskOf(player: SceneNode | undefined, nodes: SceneNode[], layers: TileLayer[]): number {
  if (!player || (!player.type && !rawOf(player.sections, 'collision_mask'))) return everyLayer;
  const mask = numberOf(player.sections, 'collision_mask', 1);
  const used = [
    ...nodes.filter(isStatic).map(({ sections }) => numberOf(sections, 'collision_layer', 1)),
    ...layers.map(({ set }) => set?.collisionLayers ?? 0),
  ];
  return used.some((bits) => bits & mask) ? mask : everyLayer;
}

/** Each scene is read once, however many cells hold it. */
function sceneTilesOf(builder: SceneBuilder, reading: Reading): SceneTiles {
  const known = new Map<Section, Piece[]>();
  return (scene) => {
    let pieces = known.get(scene);
    if (!pieces) {
      const root = builder.instance(scene);
      const holder: SceneNode = { name: '', type: 'Node2D', scenes: [], sections: [], children: new Map([['', root]]) };
      root.parent = holder;
      reading.roles.addScene(holder);
      const live = liveNodes(holder, reading);
      const found = findPlayer(live, reading.roles);
      for (const [node] of motionsIn(holder, reading.project)) reading.motions.set(node, 'unknown');
      for (const [node, travel] of animatedIn(holder, reading.project)) reading.animated.set(node, travel);
      known.set(
        scene,
        (pieces = piecesIn(holder, live, { ...reading, player: found?.isGuess ? undefined : found?.node })),
      );
    }
    return pieces;
  };
}

/** With no tiles, the player is the measure: a tile is the power of two that is nearest to its height. */
function cellSizeFor(player: Piece | undefined): Point {
  const { top, bottom } = boundsOf(player?.outlines[0].points ?? []);
  const size = bottom > top ? 2 ** Math.max(Math.round(Math.log2(bottom - top) - 0.25), 2) : 16;
  return { x: size, y: size };
}

function holds(outer: Bounds, inner: Bounds): boolean {
  const slack = 0.01;
  return (
    inner.left > outer.left - slack &&
    inner.right < outer.right + slack &&
    inner.bottom < outer.bottom + slack &&
    inner.top > outer.top - slack
  );
}

export function readGodot(source: string, neighbours: Neighbours): SourceLevel {
  const file = parseFile(source, neighbours.path);
  const project = new Project(neighbours, file);
  const builder = new SceneBuilder(project);
  const root = builder.build(file);
  const [roles, report] = [new Roles(project), new Report()];
  roles.addScene(root);
  const nodes = liveNodes(root, { report });
  const found = findPlayer(nodes, roles);
  const player = found?.node;
  const reading: Reading = {
    project,
    roles,
    report,
    player,
    motions: motionsIn(root, project),
    animated: animatedIn(root, project),
    tileSets: new Map(),
    mask: everyLayer,
  };
  const tileLayers = tileLayersOf(nodes.filter(holdsTiles), reading);
  reading.mask = maskOf(player, nodes, tileLayers);

  const pieces: Piece[] = [];
  let points = 0;
  const place = (piece: Piece): void => {
    points += piece.outlines.reduce((sum, outline) => sum + outline.points.length, 0);
    if (points > maxPoints) throw new Error('The scene has too many shapes: the limit is 2 million corners');
    pieces.push(piece);
  };
  piecesIn(
    root,
    nodes.filter((node) => !isBarrier(node)),
    reading,
  ).forEach(place);
  const tileSize = tileLayers.find(({ set }) => set)?.set?.size ?? { x: 16, y: 16 };
  const sceneTiles = sceneTilesOf(builder, reading);
  const read = tileLayers.map((layer) => readLayer(layer, tileSize, reading, sceneTiles, place));
  const { platforms, still } = takePlatforms(pieces, reading);

  const cornersIn = (some: Piece[]): Point[] =>
    some.flatMap(({ outlines }) => outlines.flatMap((outline) => outline.points));
  const ground = [...read.flatMap(({ solid }) => solid), ...cornersIn(pieces.filter(({ blocks }) => blocks))];
  const start = still.find(({ node }) => node === player);
  if (start && found?.isGuess) start.doubt = 'spawn';
  const cellSize = (read.find(({ solid }) => solid.length > 0) ?? read.at(0))?.cellSize ?? cellSizeFor(start);
  const edges = frameOf(nodes, player);
  // A zone or a room may reach past the edges.
  const all = [...ground, ...cornersIn(still.filter((piece) => piece !== start && !ownOutline(piece.node)))];
  const frame = edges && holds(edges, boundsOf(all)) ? edges : undefined;
  const layers = read.flatMap((layer) => layer.source(frame, ground.length === 0 && !frame) ?? []);
  if (layers.length === 0 && ground.length === 0) {
    const missing = neighbours.takeMissing().map(({ reference }) => reference);
    const hope = missing.length > 0 ? `. They may be in files that are missing: ${someOf(missing)}` : '';
    throw new Error(`The scene has no tiles and no static bodies${hope}`);
  }
  const markers = cornersIn(still.filter(({ sense }) => sense === 'spawn' || sense === 'goal'));
  const objectLayers = objectLayersOf(still, { bounds: boundsOf([...ground, ...markers]), cellSize }, reading);
  for (const path of project.foundByName) report.mention('namesakes', path);
  if (read.length === 0) report.say('tile-size', [cellSize.x]);
  const size = frame && { x: Math.round(frame.right / cellSize.x), y: Math.round(frame.bottom / cellSize.y) };
  return {
    name: '',
    layers,
    objectLayers,
    platforms,
    frame: { cellSize, size },
    report,
    header: headerOf(root, player),
  };
}
