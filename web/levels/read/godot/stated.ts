// The nodes that say just what they are: the add-on's coins, zones and the like, and bodies that carry what stands on them.
import { zones } from '../../../../build/wasm/lists.ts';
import { parameterColumns, parameterRows } from '../../../../build/wasm/tables.ts';
import { portNames, portScale } from '../../../engine/tuning/port-names.ts';
import type { ParamKey, Point } from '../../../engine/types.ts';
import { rounded } from '../../../wording/units.ts';
import { statedBy } from '../../meaning/features.ts';
import { boxAt } from '../../source.ts';
import type { Project } from './project.ts';
import { hasCoyoteScript, hasScript } from './roles.ts';
import { type Outline, moved } from './shapes.ts';
import { worldOf } from './transform.ts';
import type { SceneNode } from './tree.ts';
import { numberOf, pointOf, rawOf, referenceOf, textOf } from './values.ts';

interface Script {
  /** What it is, as an answer. A zone's is in its properties. */
  kind: string;
  /** The script's default. */
  size: [number, number];
  /** Its position is its middle, and not its top left. */
  isCentred?: boolean;
}

const scripts: Record<string, Script> = {
  coin: { kind: 'coin', size: [10, 10], isCentred: true },
  refill: { kind: 'refill', size: [14, 14], isCentred: true },
  crumbling_block: { kind: 'crumbling', size: [16, 16], isCentred: true },
  enemy: { kind: 'enemy', size: [16, 16] },
  hazard: { kind: 'hazard', size: [16, 16] },
  zone: { kind: 'zone', size: [64, 16] },
  room: { kind: 'room', size: [480, 272] },
};

function scriptOf(node: SceneNode): Script | undefined {
  return hasScript(node) ? Object.entries(scripts).find(([name]) => hasCoyoteScript(node, name))?.[1] : undefined;
}

/** The box of one of the add-on's nodes, which make their own shapes. */
export function ownOutline(node: SceneNode): Outline | undefined {
  const script = scriptOf(node);
  if (!script) return undefined;
  const { x, y } = pointOf(node.sections, 'size', ...script.size);
  return moved({ points: script.isCentred ? boxAt(-x / 2, -y / 2, x, y) : boxAt(0, 0, x, y) }, worldOf(node));
}

function flowOf({ x, y }: Point, tileSize: number): string {
  return `flow ${rounded(x / tileSize, 12)},${rounded(-y / tileSize, 12)}`;
}

/** From the tuning's names and pixels to the level's keys and tiles. */
function adjustmentOf(change: string, tileSize: number): string | undefined {
  const [, name = '', sign, value] = /^\s*(\w+)\s*([=*])\s*(\S+)\s*$/.exec(change) ?? [];
  const plain = name.replaceAll('_', '').toLowerCase();
  const keys = parameterRows.map(([key]) => key as ParamKey);
  const index = [keys.map((key) => portNames[key]), keys]
    .map((names) => names.findIndex((each) => each.toLowerCase() === plain))
    .find((at) => at >= 0);
  if (index === undefined) return undefined;
  const unit = String(parameterRows[index][parameterColumns.indexOf('unit')]);
  const scale = sign === '=' ? portScale({ key: keys[index], unit }, tileSize) : 1;
  return `${keys[index]}${sign}${scale === 1 ? value : rounded(Number(value) / scale, 12)}`;
}

function zoneOf({ sections }: SceneNode, project: Project, tileSize: number): string | undefined {
  const resource = project.need(referenceOf(sections, 'modifier'), 'what that zone does');
  const modifier = resource ? [resource] : [];
  const changes = Array.from((rawOf(modifier, 'changes') ?? '').matchAll(/"([^"]*)"/g), ([, change]) =>
    adjustmentOf(change, tileSize),
  );
  const kind = zones.at(numberOf(sections, 'kind', 0));
  if (!kind || changes.includes(undefined)) return undefined;
  return [kind.name, flowOf(pointOf(modifier, 'flow'), tileSize), ...changes].join(' ');
}

/** A body whose surface runs sideways, and no faster than a zone can flow. */
function conveyorOf({ sections }: SceneNode, tileSize: number): string | undefined {
  const velocity = pointOf(sections, 'constant_linear_velocity');
  const isBelt = velocity.x !== 0 && velocity.y === 0 && Math.abs(velocity.x) <= 100 * tileSize;
  return isBelt ? `conveyor ${flowOf(velocity, tileSize)}` : undefined;
}

/** What a node says that it is, as a person would answer. `isPlain` is a body that nothing else is in doubt about. */
export function statedOf(node: SceneNode, project: Project, tileSize: number, isPlain: boolean): string | undefined {
  const kind = scriptOf(node)?.kind;
  const said = kind === 'zone' ? zoneOf(node, project, tileSize) : (kind ?? textOf(node.sections, 'metadata/coyote'));
  return statedBy(new Map([['coyote', said ?? '']])) ?? (isPlain ? conveyorOf(node, tileSize) : undefined);
}
