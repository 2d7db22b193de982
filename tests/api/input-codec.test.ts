import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packBlob } from '../../web/link/blob.ts';
import { decodeInputs, encodeInputs } from '../../web/link/input-codec.ts';
import { coyote } from '../support/coyote.ts';

test('any 32-bit words survive the codec, held or not', () => {
  const word = fc.integer({ min: 0, max: 2 ** 32 - 1 });
  fc.assert(
    fc.property(fc.array(fc.tuple(word, word, fc.nat(300))), (runs) => {
      const inputs = Uint32Array.from(runs.flatMap(([first, rest, ticks]) => [first, ...Array(ticks).fill(rest)]));
      expect(decodeInputs(encodeInputs(inputs)).join()).toBe(inputs.join());
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('inputs with no held button have the code that they were released with', () => {
  const inputs = Uint32Array.of(0x40, 0x1_0040, 0xc011, 0xe_c011, ...Array(50).fill(0xc011), 0);
  expect([...encodeInputs(inputs)]).toEqual([42, 169, 64, 17, 84, 190, 210, 231, 253, 30, 105, 255, 1, 0, 0]);
});

test('a held button costs two bytes to press and two to let go', () => {
  const inputs = Uint32Array.of(0, ...Array(10).fill(1 << 21), 0);
  expect([...encodeInputs(inputs)]).toEqual([64, 66, 73, 66, 255, 1, 0, 0]);
});

test.each([
  [3, 77],
  [3, 126],
  [3, 128],
  [3, 191],
  [7, 65],
])('the unassigned escape %i, %i is refused', async (action, operand) => {
  const link = `#v=2&run=${packBlob(Uint8Array.of(21 * action, operand, 255, 1, 0, 0))}`;
  const { inputs, warnings } = await coyote.decodeLink(link);
  expect(inputs).toBeUndefined();
  expect(warnings).toEqual([expect.stringContaining(`unknown code (${action}, ${operand})`)]);
});

test('a replay with a button that this release lacks plays without it, and says why', async () => {
  const link = await coyote.encodeLink({ level: 'flat', inputs: new Uint32Array(30).fill(2 ** 31 + 0x40) });
  const decoded = await coyote.decodeLink(link);
  expect(decoded.warnings).toEqual([expect.stringMatching(/buttons from a later Coyote/)]);
  expect(coyote.replay(decoded)).toEqual(coyote.replay({ level: 'flat', inputs: Array(30).fill({ x: 1 }) }));
});
