// `tsc` finds a key that code uses and the catalogue lacks. These find the rest.
import { describe, expect, test } from 'vitest';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { findingWords, forButtons, forQuickerTap } from '../../web/match/findings.ts';
import { resultRows } from '../../web/engine/tuning/results.ts';
import { languageTags, loadLanguage, nearestTag } from '../../web/text/load.ts';
import * as first from '../../web/text/languages/zh-CN.ts';
import { ownSteps } from '../../web/ui/tour/own-steps.ts';
import { steps } from '../../web/ui/tour/steps.ts';
import { coyote } from '../support/coyote.ts';
import { thrownMessages } from '../support/messages.ts';

const engine = await loadHeadless();
const namesIn = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();

describe.each(languageTags.slice(1))('%s', async (tag) => {
  const { play, rest } = await import(`../../web/text/languages/${tag}.ts`);
  const language = await loadLanguage(tag, ['play', 'rest']);

  test('has every key, each with the same values in it', () => {
    expect([play, rest].map((part) => Object.keys(part).sort())).toEqual(
      [first.play, first.rest].map((part) => Object.keys(part).sort()),
    );
    const differing = Object.entries<string>({ ...play, ...rest }).filter(
      ([key, words]) => namesIn(key).join() !== namesIn(words).join(),
    );
    expect(differing).toEqual([]);
  });

  test("has the tables' words, the levels' and the tour's", () => {
    const sentences = (text: string) => text.split(/(?<=[.?!]) /);
    const levels = Object.keys(coyote.levels).map((name) => coyote.readLevel(name));
    const rows = [...coyote.parameters.filter(({ key }) => key !== 'edition'), ...coyote.viewSettings, ...resultRows];
    const played = [
      ...rows.flatMap(({ label, help, group }) => [label, help, group]),
      ...Object.values(coyote.presetDescriptions),
      ...levels.flatMap(({ title, hint }) => [title, ...sentences(hint)]),
    ];
    expect(played.filter((text) => text && !(text in play))).toEqual([]);
    const toured = [...steps, ...ownSteps(engine, engine.preset('plain'))].flatMap(({ title, text, lessons }) => [
      title,
      text,
      ...lessons.flatMap(({ task, praise, almost }) => [...sentences(task), praise, almost]),
    ]);
    expect(toured.filter((text) => text && language.translate(text) === text)).toEqual([]);
  });

  test("has a fit's findings", () => {
    const words = [...Object.values(findingWords).flat(), forButtons, forQuickerTap];
    expect(words.filter((text) => /[a-z]{3}/.test(language.translate(text)))).toEqual([]);
  });

  test('has each message that is thrown', () => {
    const keys = Object.keys({ ...play, ...rest });
    // Where a value is itself words, the key has them, so only the longest stretch can be looked for.
    const isKnown = (text: string) => {
      const [longest] = text.split('7').toSorted((a, b) => b.length - a.length);
      return language.translate(text) !== text || keys.some((key) => key.includes(longest.replace(/[. ]+$/, '')));
    };
    const messages = thrownMessages();
    expect([messages.length > 100, messages.filter(({ text }) => !isKnown(text))]).toEqual([true, []]);
  });
});

test("a message is translated with its cause, and somebody's own words in it stay", async () => {
  const language = await loadLanguage('zh-CN', ['play', 'rest']);
  const { message } = await coyote.importTuning('{"preset": "tiles"}').catch((error) => error);
  expect(language.translate(message)).toMatch(/^[^A-Za-z]*"tiles"/);
  expect(language.translate('Nobody wrote this.')).toBe('Nobody wrote this.');
});

test('a tag finds the language that is written the same way', () => {
  const wanted = [['zh'], ['ZH_cn'], ['zh-Hans-SG'], ['fr', 'zh-CN'], ['en-GB', 'zh'], ['zh-TW'], ['']];
  expect(wanted.map(nearestTag)).toEqual(['zh-CN', 'zh-CN', 'zh-CN', 'zh-CN', 'en', 'en', 'en']);
});
