import { describe, expect, test } from 'vitest';
import { usesButton } from '../../web/engine/tuning/abilities.ts';
import { isTunable } from '../../web/engine/tuning/edition.ts';
import { usableHint } from '../../web/engine/tuning/hints.ts';
import { coyote } from '../support/coyote.ts';
import { gameLevels } from '../support/game-moves.ts';
import { hintClaims } from '../support/hint-claims.ts';

const shownHint = (level, params) => usableHint(level, params, (button) => usesButton(level, [params], button));
const withDefault = (params) => ({ ...coyote.presets.default, ...params });
const ends = coyote.parameters.filter(isTunable).flatMap(({ key, type, choices, sliderMin, sliderMax }) => {
  const values = type === 'boolean' ? [false, true] : type === 'choice' ? choices : [sliderMin, sliderMax];
  return values.map((value) => [key, value]);
});

describe.each(Object.keys(coyote.levels))('the hint of %s', (name) => {
  const level = coyote.readLevel(name);
  const own = coyote.presets[Object.keys(gameLevels).find((game) => gameLevels[game] === name) ?? 'default'];
  const header = coyote.levels[name].match(/^with(out)?:.*\n/gm)?.join('') ?? '';

  test("is whole with the level's own preset", () => {
    expect(shownHint(level, own)).toBe(level.hint);
    for (const words of Object.keys(hintClaims[name])) expect(level.hint).toContain(words);
  });

  test('claims only what happens, with every preset, and with every slider at each end', () => {
    const tunings = [
      ...Object.entries(coyote.presets),
      ...ends
        .filter(([key, value]) => own[key] !== value)
        .map(([key, value]) => [`${key} ${value}`, { ...own, [key]: value }]),
    ];
    const untrue = tunings.flatMap(([tuning, params]) => {
      const hint = shownHint(level, params);
      expect(hint.length).toBeLessThanOrEqual(80);
      return Object.entries(hintClaims[name])
        .filter(([words, happens]) => hint.includes(words) && !happens({ params, header }))
        .map(([words]) => `${tuning}: ${words}`);
    });
    expect(untrue).toEqual([]);
  });
});

test.each([
  ['coyote-time', 'coyoteTimeThreshold', 0, 0.005, 'With no coyote time'],
  ['jump-buffer', 'jumpBuffer', 0.015, 0.02, 'With no jump buffer'],
  ['ledges', 'ledgeNudge', 0, 0.01, 'With no ledge nudge'],
  ['corners', 'cornerNudge', 0, 0.01, 'With no corner nudge'],
])('%s says that there is no %s at %d, and not at %d, also in old links', async (name, key, none, least, words) => {
  const [happens] = Object.values(hintClaims[name]);
  const header = 'without: airJumps\n';
  const [without, within] = [none, least].map((value) => withDefault({ [key]: value }));
  expect([happens({ params: without, header }), happens({ params: within, header })]).toEqual([false, true]);
  for (const version of [1, 2, 3]) {
    const level = coyote.readLevel((await coyote.decodeLink(`#v=${version}&level=${name}`)).level);
    expect(shownHint(level, without)).toContain(words);
    expect(shownHint(level, within)).toBe(level.hint);
  }
});

test("a hint of somebody's own is left as it is", () => {
  const params = withDefault({ coyoteTimeThreshold: 0 });
  for (const header of ['title: Mine\nhint: It still works.', 'title: Coyote time\nhint: Mind the gap.']) {
    const level = coyote.readLevel(`${header}\ntune: coyoteTimeThreshold\nP.G\n###`);
    expect(shownHint(level, params)).toBe(level.hint);
  }
});
