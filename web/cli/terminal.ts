// All that the command prints. Text from a file may hold characters that a terminal obeys: they move the cursor, set
// the clipboard or reorder a line. None is printed raw, even into a pipe, which may end in a pager or a CI log.
import { fstatSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../engine/check.ts';

/** C0, DEL and C1; line and paragraph separators; text direction; and the deprecated and annotation controls. */
const controls = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\u206a-\u206f\ufff9-\ufffb]/gu;

/** As in JSON, which is how messages already quote a value. A line break too, so that a name cannot forge a line. */
function escaped(line: string): string {
  return line.replace(controls, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A system's error in its own words, without its code or its call. */
export function causeOf(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

function failOutput(error: unknown): void {
  // A reader such as `head` closes the pipe when it has enough. The command goes on, as its exit code is still wanted.
  if (['EPIPE', 'ECONNRESET', 'EOF'].includes((error as NodeJS.ErrnoException).code ?? '')) return;
  report(`coyote-playground: Could not write to standard output: ${causeOf(error)}`);
  process.exit(2);
}

process.stdout.on('error', failOutput);

function output(text: string): void {
  try {
    // To a file, Node's stream takes a write that was cut short, as by a full disk, for a whole one.
    if (fstatSync(1).isFile()) writeFileSync(1, text);
    else process.stdout.write(text);
  } catch (error) {
    failOutput(error);
  }
}

/** Prints results on standard output. */
export function print(...lines: string[]): void {
  output(lines.map((line) => `${escaped(line)}\n`).join(''));
}

/** Prints notes and errors on standard error. */
export function report(...lines: string[]): void {
  for (const line of lines) console.error(escaped(line));
}

/** Level text has no escapes, and they could make a title too long to load, so its control characters are left out. */
export function printLevel(text: string): void {
  const dropped = new Set<string>();
  const plain = text.replace(/\r(?!\n)/g, '\n').replace(controls, (control) => {
    if ('\t\r\n'.includes(control)) return control;
    dropped.add(control);
    return '';
  });
  output(plain);
  if (dropped.size > 0) report(`Left out the level's control characters: ${[...dropped].join(' ')}`);
}
