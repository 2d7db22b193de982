// Reads a controller's values from C#, or from the YAML of a Unity scene, prefab or asset.
import { tunable } from '../../../engine/tuning/edition.ts';
import type { Engine } from '../../../engine/engine.ts';
import { type TuningFile, otherScript } from '../../../link/tuning-file.ts';
import { type Candidate, choose, controllers, isRecognised } from './choose.ts';
import { type Component, type Field, keyOf } from './component.ts';
import { readCSharp } from './csharp.ts';
import { replaced } from './replaced.ts';
import { readYaml } from './yaml.ts';

const maxStrangers = 3;
const toMatch = "For any other player's script, enter its numbers in the playground's Match";

/** With plain line ends and spaces, and ASCII for the full-width forms that a Chinese or Japanese keyboard types. */
function plain(source: string): string {
  return replaced(source, /\r\n?|[\u200b\ufeff]|[\u00a0\u3000\uff01-\uff5e]{1,999}/g, (match) =>
    match.startsWith('\r') ? '\n' : match.normalize('NFKC').replace(/[\u200b\ufeff]/, ''),
  );
}

function isYaml(source: string): boolean {
  return /^[ \t]*(%YAML|--- !u!|MonoBehaviour:|propertyPath:)/im.test(source) || !/^[^#=\n]*=|;/m.test(source);
}

/** The parts of the box count as one name. */
function namesOf(fields: Field[]): string[] {
  return [...new Set(fields.map(({ name }) => name.split('.')[0]))];
}

function listOf(strangers: Component[]): string {
  const listed = strangers
    .slice(0, maxStrangers)
    .map(({ fields, place }) => `${namesOf([...fields.values()].flat()).join(', ')} in ${place}`);
  const more = strangers.length - listed.length;
  return [...listed, ...(more > 0 ? [`and ${more} more`] : [])].join('; ');
}

function refusal(why: string): Error {
  return new Error(`${why}. ${toMatch}`, { cause: otherScript });
}

function whyNone(strangers: Component[]): string {
  if (strangers.length > 0)
    return `Nothing here has enough of a controller's fields to be taken for one: ${listOf(strangers)}. If those are the controller's, paste their lines alone`;
  return "This is not a Coyote config or link, and has a value for none of the article's fields, such as _jumpHeight, nor the later Tarodev controller's, such as JumpPower";
}

/**
 * Only the article calls a speed `_jumpHeight`. So what is not surely a controller is read only if it could be a few of
 * one's lines or overrides, with nothing else among them. Returns what must then be said.
 */
function checkDoubtful({ component: { origin, others, fields } }: Candidate): string | false {
  const jump = fields.get('jumpheight')?.[0].name;
  const isExcerpt = origin === 'overrides' || (origin === 'lines' && others.size === 0);
  if (jump && !(isExcerpt && jump === '_jumpHeight'))
    throw refusal(`${jump} may be a height or a speed, and this is not the article's controller`);
  if (!isExcerpt && origin !== 'document') throw refusal("This is neither the article's controller nor Tarodev's");
  return !!jump && `_jumpHeight was read as a speed, as the article has it. ${toMatch}.`;
}

/** It is all or nothing. */
export function readUnity(engine: Engine, text: string): TuningFile {
  const source = plain(text);
  const names = [...controllers.flatMap(({ fields }) => fields), ...tunable(engine).rows.map(({ key }) => key)];
  const known = new Set(names.map(keyOf));
  // A large file that is something else is refused without being taken apart.
  const mayHaveAny = new RegExp([...known, 'characterBounds'].join('|'), 'i').test(source);
  const readComponents = isYaml(source) ? readYaml : readCSharp;
  const { chosen, strangers } = choose(mayHaveAny ? readComponents(source, (key) => known.has(key)) : []);
  if (!chosen && /\b_stats\b/.test(source))
    throw new Error("This controller keeps its values in a stats asset. Open that .asset file, or the stats' script");
  if (!chosen) throw refusal(whyNone(strangers));

  const { component, controller } = chosen;
  const { params, read, notes } = controller.read(engine, component);
  const doubt = !isRecognised(chosen) && checkDoubtful(chosen);
  const unread = [
    ...namesOf([...component.fields.values()].flat().filter((field) => !read.includes(field))),
    ...[...component.others].filter((name) => !component.fields.has(keyOf(name))),
    ...(component.hasMoreOthers ? ['and more'] : []),
  ];
  const place = component.origin === 'lines' ? '' : `, from ${component.place}`;
  return {
    tuning: { preset: 'article', params: engine.resolve({ preset: 'article', params }) },
    notes: [
      `Read as ${controller.name}${place}: ${namesOf(read).join(', ')}.`,
      doubt,
      unread.length > 0 && `Not read: ${unread.join(', ')}.`,
      strangers.length > 0 && `Not read, as they seem to be another component's: ${listOf(strangers)}.`,
      component.origin === 'overrides' &&
        "The prefab's own values are in its own file. To have both, paste the two files' text together.",
      ...notes,
    ].filter((note) => note !== false),
  };
}
