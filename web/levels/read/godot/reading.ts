import type { Section } from './file.ts';
import type { Reason, Report } from '../../report/report.ts';
import type { Animated, Motions } from './motion.ts';
import type { Project } from './project.ts';
import type { Role, Roles } from './roles.ts';
import type { Outline } from './shapes.ts';
import type { TileSet } from './tile-set.ts';
import type { Transform } from './transform.ts';
import type { SceneNode } from './tree.ts';

/** What the parts of one scene's reading share. */
export interface Reading {
  project: Project;
  roles: Roles;
  report: Report;
  motions: Motions;
  animated: Animated;
  tileSets: Map<Section, TileSet>;
  player?: SceneNode;
  /** The collision layers that stop the player, as bits. */
  mask: number;
}

/** A body, an area or a marker, as it is placed. */
export interface Piece extends Pick<Role, 'label' | 'word' | 'sense'> {
  node: SceneNode;
  /** In the world. A marker has one, of one point. */
  outlines: Outline[];
  world: Transform;
  blocks: boolean;
  doubt?: Reason;
  /** It is in doubt only for the speed of its surface. */
  isBelt?: boolean;
}
