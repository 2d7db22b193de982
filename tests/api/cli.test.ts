import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, coyote, scratch } from '../support/coyote.ts';

const { folder, write } = scratch();
const gap = write('gap.txt', 'P..............G\n#####.......####\n');

test('solve prints a replay that finishes, with the tuning of a link or a file', async () => {
  for (const config of ['#v=1&preset=floaty', write('tuning.json', '{"preset": "floaty"}')]) {
    const { status, stdout } = cli('solve', gap, '--config', config);
    const decoded = await coyote.decodeLink(stdout);
    expect([status, decoded.preset, coyote.replay(decoded).finished]).toEqual([0, 'floaty', true]);
  }
});

test('solve exits 1 with no route, and 3 out of budget', () => {
  expect(cli('solve', gap, '--config', '#v=1&preset=retro')).toMatchObject({ status: 1, stdout: '' });
  expect(cli('solve', gap, '--budget', '10')).toMatchObject({ status: 3, stdout: '' });
});

test('level prints the level alone, and its notes apart', () => {
  expect(cli('level', write('a.csv', '0,0\n1,2'), '--map', '2=spikes')).toMatchObject({
    status: 0,
    stdout: 'P.\n#^\n',
    stderr: expect.stringMatching(/no spawn/),
  });
});

test('copy can be repeated, and leaves a folder of somebody else alone', () => {
  for (let time = 0; time < 2; time++) expect(cli('copy', join(folder, 'docs/coyote')).status).toBe(0);
  expect(existsSync(join(folder, 'docs/coyote/element.js'))).toBe(true);
  const theirs = write('theirs/index.html', 'mine');
  expect(cli('copy', join(folder, 'theirs')).status).toBe(2);
  expect(readFileSync(theirs, 'utf8')).toBe('mine');
});

test.each([
  [['fly'], /Unknown command "fly"/],
  [['level'], /takes one FILE/],
  [['level', 'missing.tmx'], /no file missing.tmx/],
  [['level', folder], /is a folder/],
  [['level', gap, '--port', '1'], /--port is not an option/],
  [['--port', 'x'], /--port must be/],
  [['--nope'], /--nope/],
  [['solve', gap, '--config', '#v=1&jumpHeight=999'], /jumpHeight/],
  [['solve', write('no-goal.txt', 'P\n#')], /no goal/],
])('bad input exits 2 with one line %#', (args, message) => {
  const { status, stderr } = cli(...args);
  expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringMatching(message)]]);
});
