// The editor's tools for pieces, without a page.
import { roomTool } from '../../web/ui/tools/editor/areas.ts';
import { foeTool, platformTool } from '../../web/ui/tools/editor/timetables.ts';
import { zoneTool } from '../../web/ui/tools/editor/zones.ts';

const lists = { platform: 'platforms', enemy: 'foes', hazard: 'foes', room: 'rooms' };

/** A tool that draws pieces of a `kind`, which is one of those above or a zone's. It keeps the level and the selection. */
export function toolOn(level, kind, selected = -1) {
  const list = lists[kind] ?? 'zones';
  const held = {
    level,
    selected,
    begin(spot, erasing) {
      const { rows, [list]: all } = held.level;
      const pieces: any = {
        all,
        bounds: { x: rows[0].length, y: rows.length },
        selected: held.selected < all.length ? held.selected : -1,
        select: (index) => (held.selected = index),
        set: (make) => (held.level = { ...held.level, [list]: make() }),
      };
      const tools = { platforms: platformTool, foes: foeTool, rooms: roomTool };
      return (tools[list]?.(pieces, kind) ?? zoneTool(pieces, { rows, kind } as any)).begin(spot, erasing);
    },
  };
  return held;
}

/** From one exact place to another, with a finger's reach at 22 px to a tile. */
export function drag(tool, from: number[], to = from, erasing = false) {
  const spotAt = ([x, y]: number[]) => ({ x: Math.floor(x), y: Math.floor(y), exact: { x, y }, reach: 1 });
  const gesture = tool.begin(spotAt(from), erasing);
  gesture?.move?.(spotAt(to));
  gesture?.end?.();
}
