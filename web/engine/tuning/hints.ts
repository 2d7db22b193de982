import { trueSentences } from './premises.ts';
import type { LevelParts, Params } from '../types.ts';

const placeholder = /\{(move|up|down|jump|dash|run|grab|respawn)\}/g;

/** A level's hint as it is true of this tuning, less the sentences that name a button which is not in use. */
export function usableHint(level: LevelParts, params: Params, uses: (button: string) => boolean): string {
  return trueSentences(level, params)
    .filter((sentence) => [...sentence.matchAll(placeholder)].every(([, name]) => uses(name)))
    .join('');
}

/** The hint's words, and between them what `name` makes of each button. */
export function withButtons<Name>(hint: string, name: (button: string) => Name): (string | Name)[] {
  return hint.split(placeholder).map((part, index) => (index % 2 === 0 ? part : name(part)));
}
