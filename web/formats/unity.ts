// Reads the article's Unity component, from its C# field declarations or from a prefab's YAML.
import type { Engine } from '../engine/engine.ts';
import { checkValue, parseNumber } from '../engine/table.ts';
import type { ParamKey, Params } from '../engine/types.ts';

/** The parameters that the component has a field for, beside the box. A field is the key with a leading underscore. */
export const unityFields: readonly ParamKey[] = [
  'detectorCount',
  'detectionRayLength',
  'rayBuffer',
  'acceleration',
  'moveClamp',
  'deAcceleration',
  'apexBonus',
  'fallClamp',
  'minFallSpeed',
  'maxFallSpeed',
  'jumpHeight',
  'jumpApexThreshold',
  'coyoteTimeThreshold',
  'jumpBuffer',
  'jumpEndEarlyGravityModifier',
  'freeColliderIterations',
];

const gap = String.raw`\s{0,200}`;
const commentOrString = /\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$)|@"[^"]*"|"(?:\\.|[^"\\\r\n])*"?/g;

function numberIn(name: string, literal: string): number {
  const number = parseNumber(literal.replace(/[\s_]/g, '').replace(/[fdm]$/i, ''));
  if (!Number.isNaN(number)) return number;
  throw new Error(`${name} is set to "${literal.trim().slice(0, 40)}", which is not a plain number`);
}

function declared(code: string, field: string): string[] {
  const declaration = new RegExp(
    String.raw`(?:\b(?:float|int|double)\s|,)${gap}_${field}${gap}=([^;,]{1,200})[;,]`,
    'gi',
  );
  return Array.from(code.matchAll(declaration), (match) => match[1]);
}

function serialised(yaml: string, field: string): string[] {
  return Array.from(
    yaml.matchAll(new RegExp(String.raw`^[ \t]*_${field}[ \t]*:([^\r\n#]*)`, 'gim')),
    (match) => match[1],
  );
}

function boxOf(source: string, code: string): Record<string, number> {
  const pair = String.raw`\{?${gap}x:([^,\r\n]{1,40}),?${gap}y:([^,}\r\n]{1,40})`;
  const extent = new RegExp(
    String.raw`_characterBounds:[^_]{0,40}(?:m_Center:[^_]{0,200})?m_Extent:${gap}${pair}`,
    'i',
  ).exec(source);
  // A Bounds is made from its centre and its whole size.
  const vector = String.raw`new\s{0,9}(?:Vector[23])?${gap}\(([^,()]{1,40}),([^,()]{1,40})[^()]{0,40}\)`;
  const size = new RegExp(
    String.raw`_characterBounds${gap}=${gap}new[^;]{0,200}?,${gap}${vector}${gap}\)${gap};`,
    'i',
  ).exec(code);
  const found = extent ?? size;
  if (!found) return {};
  const [extentsX, extentsY] = [found[1], found[2]].map(
    (literal) => numberIn('_characterBounds', literal) / (extent ? 1 : 2),
  );
  return { extentsX, extentsY };
}

/** The values that `source` sets, to go on top of the `article` preset. It is all or nothing. */
export function readUnity(engine: Engine, source: string): Partial<Params> {
  const code = source.replace(commentOrString, ' ');
  const values: Record<string, number> = boxOf(source, code);
  for (const key of unityFields) {
    const found = new Set(
      [...declared(code, key), ...serialised(source, key)].map((literal) => numberIn(`_${key}`, literal)),
    );
    if (found.size > 1)
      throw new Error(`_${key} has more than one value (${[...found].join(', ')}). Paste one component at a time`);
    for (const value of found) values[key] = value;
  }
  if (Object.keys(values).length === 0) {
    throw new Error("This is not a Coyote config or link, and has none of the article's fields, such as _jumpHeight");
  }
  for (const [key, value] of Object.entries(values)) checkValue(engine.table.row(key), value);
  return values;
}
