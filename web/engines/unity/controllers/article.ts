// The article's controller. Its fields are Coyote's parameters, so any other parameter beside them is read too.
import { tunable } from '../../../engine/tuning/edition.ts';
import type { Engine } from '../../../engine/engine.ts';
import { parseValue } from '../../../engine/table.ts';
import type { SettingInfo, Value } from '../../../engine/types.ts';
import { unityFields } from './article-fields.ts';
import type { Component, Field } from './component.ts';
import { type Controller, type Reading, numberOf } from './controller.ts';

/** YAML holds half of the box, and C# the whole. */
const box = new Map([
  ['extentsX', ['_characterBounds.m_Extent.x', '_characterBounds.size.x']],
  ['extentsY', ['_characterBounds.m_Extent.y', '_characterBounds.size.y']],
]);
const boxFields = [...box.values()].flat();

function valueOf(field: Field, row: SettingInfo): Value {
  const { name, literal } = field;
  if (/\.size\./.test(name)) return numberOf(field, { ...row, min: 2 * row.min, max: 2 * row.max }) / 2;
  if (row.type === 'number' || row.type === 'integer') return numberOf(field, row);
  // An enum is `Mover.Swept` in C#, and its index in YAML.
  const choice = /^\d$/.test(literal) ? row.choices.at(Number(literal)) : literal.replace(/^\w+\./, '');
  return parseValue({ ...row, key: name }, row.type === 'choice' ? (choice ?? literal) : literal);
}

function read(engine: Engine, component: Component): Reading {
  const found = tunable(engine).rows.flatMap((row) => {
    const field = component.field(row.key, ...(box.get(row.key) ?? []));
    return field ? [{ row, field }] : [];
  });
  return {
    params: Object.fromEntries(found.map(({ row, field }) => [row.key, valueOf(field, row)])),
    read: found.map(({ field }) => field),
    notes: ["The rest are the Article preset's."],
  };
}

export const article: Controller = {
  name: "the article's controller",
  fields: [...unityFields, ...boxFields],
  telling: [
    'moveClamp',
    'deAcceleration',
    'apexBonus',
    'fallClamp',
    'minFallSpeed',
    'jumpApexThreshold',
    'coyoteTimeThreshold',
    'freeColliderIterations',
    ...boxFields,
  ],
  // Anything that moves may have an acceleration and a fastest fall.
  isLikely: (names) => names.some((name) => /^_(?!acceleration$|maxFallSpeed$)/i.test(name)),
  read,
};
