import { describe, expect, test } from 'vitest';
import { levelsAmong } from '../../web/levels/read/file-set.ts';
import { cli, coyote, scratch } from '../support/coyote.ts';

const { write } = scratch();
const howToSave = /not UTF-8 text\. Save it again with the encoding UTF-8/;

/** Each saves a text in which `@` stands for a title that is not ASCII. */
const encodings: [string, (text: string) => Buffer][] = [
  ['GBK', (text) => Buffer.from(text.replace('@', '\xb5\xda\xb6\xfe\xb9\xd8'), 'latin1')],
  ['Windows-1252', (text) => Buffer.from(text.replace('@', 'Château'), 'latin1')],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16 without its mark', (text) => Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(text, 'utf16le').swap16()],
];
const level = 'title: @\nP.G\n###\n';
const config = '{"title": "@"}';

test.each(['', '\uFEFF'])('UTF-8 is read, with or without its mark %#', async (mark) => {
  const saved = (text: string): Buffer => Buffer.from(mark + text.replace('@', '第二关'));
  expect((await coyote.importLevel(saved(level))).text).toBe('title: 第二关\nP.G\n###\n');
  expect((await coyote.importTuning(saved(config))).title).toBe('第二关');
});

describe.each(encodings)('%s', (_, saved) => {
  test('is refused, with how to save it', async () => {
    await expect(coyote.importLevel(saved(level))).rejects.toThrow(howToSave);
    await expect(coyote.importTuning(saved(config))).rejects.toThrow(howToSave);
  });

  test("is a neighbour's problem, and not the whole level's", async () => {
    const map = `<map orientation="orthogonal" width="1" height="2" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="a.tsx"/><layer width="1" height="2"><data encoding="csv">0,1</data></layer></map>`;
    const { warnings } = await coyote.importLevel(map, { neighbours: { 'a.tsx': saved('<tileset name="@"/>') } });
    expect(warnings).toContainEqual(expect.stringMatching(howToSave));
  });

  test('in a folder hides no map, and is offered if there is none', () => {
    const odd = ['odd.json', saved(config)] as const;
    expect(levelsAmong(new Map<string, string | Buffer>([odd, ['a.tmx', '']]))).toEqual(['a.tmx']);
    expect(levelsAmong(new Map([odd]))).toEqual(['odd.json']);
  });
});

test('the command says which of its files it is', () => {
  const file = write('odd.json', encodings[0][1](config));
  for (const args of [[file], ['flat', '--config', file], ['flat', '--corrections', file]]) {
    const { status, stderr } = cli('solve', ...args);
    expect([status, stderr]).toEqual([2, expect.stringMatching(howToSave)]);
    if (args.length > 1) expect(stderr).toContain(`${args[1]} ${file}: `);
  }
});

test('a binary Godot scene is named as one', async () => {
  for (const start of ['RSRC\0\0\0\0\xff', 'RSCC\x02\0\0\0'])
    for (const read of ['importLevel', 'importTuning'])
      await expect(coyote[read](Buffer.from(start, 'latin1'))).rejects.toThrow(/binary.*\.tscn/);
});
