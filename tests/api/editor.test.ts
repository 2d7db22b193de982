import { expect, test } from 'vitest';
import { writeLevel } from '../../web/engine/level/text.ts';
import { resized } from '../../web/ui/tools/editor/edits.ts';
import { coyote } from '../support/coyote.ts';
import { drag, toolOn } from '../support/editing.ts';

const levelWith = (...header: string[]) =>
  coyote.readLevel([...header, ...Array(8).fill('.'), '..P', '#'.repeat(20)].join('\n'));
/** As the core reads them back. */
const linesOf = (level) => writeLevel(coyote.readLevel(writeLevel(level))).match(/^\w+:.*/gm) ?? [];

test('an area is drawn, moved and resized within the level, and keeps its fractions', () => {
  const tool = toolOn(levelWith('zone: water 4x2.5 at 6,1 swimSpeed=9'), 'wind');
  drag(tool, [8.5, 2.5], [30, 4.5]);
  expect(linesOf(tool.level)[1]).toBe('zone: wind 12x3 at 8,2 flow 6,0');
  const taps = [0, 1, 2, 3].map(() => (drag(tool, [9.3, 2.9], [9.4, 3.1]), tool.selected));
  expect(taps).toEqual([0, -1, 1, 0]);
  drag(tool, [8, 2], [-9, 4]);
  expect(linesOf(tool.level)[0]).toBe('zone: water 4x2.5 at 0,3 swimSpeed=9');
  drag(tool, [4.6, 5.9], [6.6, 6.9]);
  expect(linesOf(tool.level)[0]).toBe('zone: water 6x3.5 at 0,3 swimSpeed=9');
  drag(tool, [0, 3], [19, 2]);
  expect(linesOf(tool.level)[0]).toBe('zone: water 1x4.5 at 5,2 swimSpeed=9');
  drag(tool, [5.5, 3.5], undefined, true);
  expect([linesOf(tool.level).length, tool.selected]).toEqual([1, -1]);
});

test('ice that is drawn just above the ground takes the ground in, and water does not', () => {
  const drawn = (kind, y) => {
    const tool = toolOn(levelWith(), kind);
    drag(tool, [4.5, y], [6.5, y]);
    return linesOf(tool.level)[0];
  };
  expect([drawn('ice', 1.5), drawn('ice', 0.5), drawn('water', 1.5), drawn('room', 1.5)]).toEqual([
    'zone: ice 3x2 at 4,0',
    'zone: ice 3x1 at 4,0',
    'zone: water 3x1 at 4,1',
    'room: 3x1 at 4,1',
  ]);
});

test('a foe is placed by a tap or given a path, and its handles resize it and move the whole path', () => {
  const tool = toolOn(levelWith(), 'hazard');
  drag(tool, [1.5, 7.5]);
  drag(tool, [5.5, 1.5], [13.5, 1.5]);
  drag(tool, [6, 2], [7, 4]);
  drag(tool, [10, 2.5], [30, 3.5]);
  drag(tool, [10.5, 2.5], [8.5, 2.5]);
  expect(linesOf(tool.level)).toEqual([
    'hazard: 1x1 at 1,7 speed 4 pause 0.25',
    'hazard: 2x3 at 8,2 to 18,2 speed 4 pause 0.25',
  ]);
});

test('a level that is shifted or cut takes its pieces along', () => {
  const level = levelWith(
    'platform: 2x1 at 15,3 to 18,3 speed 4',
    'enemy: 1x1 at 4,1 to 14,1 speed 2',
    'zone: wind 9x99 at 0,2 flow 0,3',
    'zone: ice 3x1 at 16,0',
    'room: 20x10 at 0,0',
  );
  const shifted = { ...level, ...resized(level, 23, 12, { x: 3, y: 2 }) };
  expect(linesOf(shifted)).toEqual([
    'platform: solid 2x1 at 18,5 to 21,5 speed 4',
    'enemy: 1x1 at 7,3 to 17,3 speed 2',
    'zone: wind 9x99 at 3,4 flow 0,3',
    'zone: ice 3x1 at 19,2',
    'room: 20x10 at 3,2',
  ]);
  expect({ ...level, ...resized(shifted, 20, 10, { x: -3, y: -2 }) }).toEqual(level);
  expect(linesOf(resized(level, 10, 10, { x: -1, y: 0 }))).toEqual([
    'enemy: 1x1 at 3,1 to 9,1 speed 2',
    'zone: wind 8x99 at 0,2 flow 0,3',
    'room: 10x10 at 0,0',
  ]);
  expect(() => resized(level, 17, 10, { x: -3, y: 0 })).toThrow('cut off the spawn');
});
