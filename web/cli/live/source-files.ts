// A tuning as source code: the C++ header, and the fields of the article's C# component.
import { show } from '../../engine/check.ts';
import { tunable } from '../../engine/tuning/edition.ts';
import type { Engine } from '../../engine/engine.ts';
import { parseValue } from '../../engine/table.ts';
import type { Params } from '../../engine/types.ts';
import { defaultView } from '../../engine/tuning/view-settings.ts';
import { unityFields } from '../../engines/unity/controllers/article-fields.ts';
import { readUnity } from '../../engines/unity/controllers/read.ts';
import type { SavedConfig } from '../../link/config-file.ts';
import { maxTitleLength } from '../../link/link.ts';
import { exportTuning } from '../../tuning-files/write.ts';
import { type Format, spliced, withGroup } from './format.ts';

const heading = /^\/\/ Coyote tuning(?: ("(?:\\.|[^"\\\r\n])*"))?, from the ([\w-]+) preset\./m;
const headingPlace = /^(\/\/ Coyote tuning.*, from the [\w-]+ preset\.)/dm;
const ratePlace = /^\/\/ Tuned at a tick rate of (\d+) Hz/dm;

/** With spaces in the place of comments, so that a line that is commented out is neither read nor changed. */
function withoutComments(text: string): string {
  return text.replace(/\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\r\n])*"/g, (skipped) => ' '.repeat(skipped.length));
}

function headingOf(engine: Engine, text: string): Pick<SavedConfig, 'title' | 'preset'> | undefined {
  const found = heading.exec(text);
  if (!found || !Object.hasOwn(engine.presets, found[2])) return undefined;
  return { title: (JSON.parse(found.at(1) ?? '""') as string).slice(0, maxTitleLength), preset: found[2] };
}

/** Copies what is at each place of a fresh export to the same place in `text`. A place is a pattern's one group. */
function copied(text: string, fresh: string, keys: string[], placeOf: (key: string) => RegExp): string {
  const [code, isNamed] = [withoutComments(fresh), keys.includes('title') || keys.includes('preset')];
  const comments = [...(isNamed ? [headingPlace] : []), ...(keys.includes('tickRate') ? [ratePlace] : [])];
  return keys.reduce(
    (all, key) => {
      const [span, value] = [placeOf(key).exec(withoutComments(all))?.indices?.[1], placeOf(key).exec(code)?.[1]];
      return span && value ? spliced(all, ...span, value) : all;
    },
    comments.reduce((all, place) => withGroup(all, place, place.exec(fresh)?.[1] ?? '') ?? all, text),
  );
}

export const cppStart: RegExp = /\bcoyote::Parameters\s+\w+\s*(?:=\s*)?\{/;

function readInitialisers(engine: Engine, text: string): Partial<Params> {
  const list = new RegExp(`${cppStart.source}([^}]*)\\}`).exec(withoutComments(text))?.[1];
  if (list === undefined) throw new Error('It has no whole coyote::Parameters, from { to }');
  const params = new Map<string, unknown>();
  for (const entry of list.split(',').flatMap((part) => part.trim() || [])) {
    const [, key, literal] = /^\.(\w+)\s*=\s*(?:coyote::Mover::)?(\S+)$/.exec(entry) ?? [];
    if (!key) throw new Error(`${show(entry)} is not like .name = value`);
    if (params.has(key)) throw new Error(`${key} is set twice`);
    params.set(key, parseValue(tunable(engine).row(key), literal.replace(/(?<=[\d.])f$/i, '')));
  }
  return Object.fromEntries(params);
}

export const cpp: Format = {
  read(engine, text) {
    const [params, named] = [readInitialisers(engine, text), headingOf(engine, text)];
    return {
      config: { title: '', preset: 'default', ...named, params: engine.resolve({ params }), view: defaultView },
      holds: (key) => key in params || (!!named && key in named),
      notes: [],
    };
  },
  rewrite: (engine, text, { after, keys }) =>
    copied(text, exportTuning(engine, 'cpp', after, 1), keys, (key) => {
      return new RegExp(`${cppStart.source}[^}]*?\\.${key}\\s*=\\s*([^\\s,}]+)`, 'd');
    }),
};

/** The box's size is the second vector of `_characterBounds`. */
function fieldPlace(key: string): RegExp {
  const size = '_characterBounds\\s*=\\s*new Bounds\\((?:[^;()]|\\([^;()]*\\))*?,\\s*new Vector3\\(\\s*';
  if (key === 'extentsX') return new RegExp(`${size}([^\\s,]+)`, 'd');
  if (key === 'extentsY') return new RegExp(`${size}[^,]+,\\s*([^\\s,)]+)`, 'd');
  return new RegExp(`\\b_${key}\\s*=\\s*(-?[\\d.][\\w.+-]*)(?=\\s*[;,])`, 'd');
}

export const csharp: Format = {
  ending: fieldPlace(unityFields[unityFields.length - 1]),
  read(engine, text) {
    const code = withoutComments(text);
    const keys = [...unityFields, 'extentsX', 'extentsY'].filter((key) => fieldPlace(key).test(code));
    const { tuning } = readUnity(engine, text);
    if (!tuning || !keys.includes('moveClamp'))
      throw new Error("It does not set the article's fields, such as _moveClamp");
    // What has no field moves as in the article, whatever preset the heading names.
    const named = headingOf(engine, text);
    return {
      config: { title: '', ...tuning, ...named, view: defaultView },
      holds: (key) => keys.includes(key) || (!!named && key in named),
      notes: [],
    };
  },
  rewrite: (engine, text, { after, keys }) => copied(text, exportTuning(engine, 'csharp', after, 1), keys, fieldPlace),
};
