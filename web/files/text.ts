import { messageOf, refuse } from '../engine/check.ts';

export const maxFileBytes: number = 64 * 2 ** 20;
const maxNesting = 200;
const maxParts = 4_000_000;
export const godotBinary: string =
  "It is in Godot's binary format. Save it as text, which is .tscn for a scene and .tres for a tile set";
const notUtf8 = 'not UTF-8 text. Save it again with the encoding UTF-8, or from a spreadsheet as "CSV UTF-8"';

export function checkFileSize(bytes: number): void {
  if (bytes > maxFileBytes) throw new Error('The file is too large: the limit is 64 MB');
}

/** Saving a binary scene as UTF-8 would not help, so that has its own advice. */
function notText(content: string | Uint8Array, message: string): Error {
  const start = typeof content === 'string' ? content : String.fromCharCode(...content.subarray(0, 5));
  return new Error(/^RS[RC]C[^ -~]/.test(start) ? godotBinary : message);
}

function decoded(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw notText(bytes, `The file is ${notUtf8}`);
  }
}

/** A file's text, without its byte order mark. This is the one place where a file's bytes become text. */
export function fileText(content: string | Uint8Array): string {
  if (typeof content !== 'string' && !(content instanceof Uint8Array)) refuse('The file', 'text or bytes', content);
  checkFileSize(content.length);
  const text = typeof content === 'string' ? content.replace(/^\uFEFF/, '') : decoded(content);
  // No text has a zero, though UTF-8 allows it. UTF-16 without its mark would otherwise pass.
  if (text.includes('\0')) throw notText(content, `The file has a zero byte, so it is ${notUtf8}`);
  return text;
}

export function looksLikeLink(source: string): boolean {
  return /^([a-z]+:\/\/[^\s#]*#|#?v=|#\w+=)[^\r\n]*$/i.test(source.trim());
}

export function checkNesting(depth: number): void {
  if (depth > maxNesting) throw new Error(`The file is nested too deeply: the limit is ${maxNesting} levels`);
}

export function parseJson(json: string): unknown {
  if (!json.trim()) throw new Error('The file is empty');
  let depth = 0;
  let parts = 0;
  let quoted = false;
  for (let at = 0; at < json.length; at++) {
    const mark = json[at];
    if (mark === '"') quoted = !quoted;
    else if (quoted) at += mark === '\\' ? 1 : 0;
    else if (mark === '[' || mark === '{') checkNesting(++depth);
    else if (mark === ']' || mark === '}') [depth, parts] = [depth - 1, parts + 1];
    if (parts > maxParts) throw new Error('The file has too many parts: the limit is 4 million lists and objects');
  }
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Error(`The file is not valid JSON: ${messageOf(error).replace(/\s+/g, ' ')}`, { cause: error });
  }
}
