import { expect, test } from 'vitest';
import { coyote } from '../support/coyote.ts';

const grid = '..G\nP..\n###\n';

test.each([
  ['title：山\nhint：跳, 再跳\n', 'title: 山\nhint: 跳, 再跳\n'],
  ['title：Hill\n', 'title: Hill\n'],
  ['第二关\n', 'title: 第二关\n'],
  ['Hill\nwith: dashes, wallJump\n', 'title: Hill\nwith: wallJump dashes\n'],
  ['title: Hill\nwith: dashes, wallJump\n', 'title: Hill\nwith: wallJump dashes\n'],
])('the header %j is read', async (typed, header) => {
  expect((await coyote.importLevel(typed + grid)).text).toBe(header + grid);
});

test.each(['\t..G\n\tP..\n\t###', '\n\t\t..G\r\n\t\tP..\r\n\t\t###\r\n\t', '..G\t\t\nP..\t\t\n###\t\t'])(
  'tabs around every row of %j are no tiles',
  async (typed) => expect((await coyote.importLevel(typed)).text).toBe(grid),
);

test.each([
  ['\t\tG\nP..\n###', /line 1 starts with a tab/],
  ['\nHill\n\t\t\tG\n\tP..\n\t###', /line 3 starts with a tab/],
  ['P..G\n\t###', /line 2 starts with a tab/],
  [`title: Hill\nauthor: A, B\n${grid}`, /"author" is not a header/],
  [`é..\n${grid}`, /unknown tile "é"/],
])('%j is refused with its cause', (typed, cause) => expect(coyote.importLevel(typed)).rejects.toThrow(cause));

test('a Godot scene that was edited by hand may spell true with a capital', async () => {
  const level = `platform: one-way 1x1 at 0,2 to 1,2 speed 3 loop\n${grid}`;
  const { files } = await coyote.exportProject('godot', { level });
  const scene = String(files['main.tscn']).replaceAll('= true', '= True');
  expect((await coyote.importLevel(scene, { neighbours: files })).text).toBe(level);
});

test("a spreadsheet's empty cells are still tiles", async () => {
  expect((await coyote.importLevel('\t\tG\nP\t\t\n#\t#\t#')).text).toBe(grid);
});
