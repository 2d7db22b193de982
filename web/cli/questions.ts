// An unsure thing as a question, with the options that answer it.
import { symbols } from '../../build/wasm/tables.ts';
import type { Question } from '../api/index.ts';
import { noSpawn } from '../levels/raster/spawn.ts';
import { guessText, placeText } from '../wording/verdicts.ts';

/** For a POSIX shell, and for PowerShell unless it has a quote. */
function quoted(word: string): string {
  return /^[\p{L}\d_.=/:][\p{L}\d_.=/:-]*$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function questionText({ name, guess, about, ...place }: Question): string {
  const [called, accept] = [JSON.stringify(name), `--accept ${quoted(name)}`];
  const map = (kind: string): string => `--map ${quoted(`${name}=${kind}`)}`;
  if (about === 'whole') return `${called} could change any tile. To go on as the level is: ${accept}`;
  const subject = `${called} at ${placeText(place)}`;
  if (about === 'goal') return `Is ${subject} the goal? If so: ${map('goal')}`;
  if (name === noSpawn)
    return `Nothing is named as the spawn, so it is put at ${placeText(place)}. If that will do: ${accept}. Or name it: --map NAME=spawn`;
  const other = guess === symbols.empty ? 'spikes' : 'empty';
  return `What is ${subject}? It is taken for ${guessText(guess)}. If so: ${accept}. If not, say what, as in ${map(other)}`;
}

export const kindsLine =
  'With --map, a thing can be empty, solid, one-way, spikes, ladder, spring, checkpoint, goal, spawn, pickup, coin, refill, crumbling, enemy, hazard, ice, mud, conveyor, water or wind.';
