// Reads a recording's text into rows.
import Papa from 'papaparse';
import { show } from '../engine/check.ts';
import { fileText } from '../files/text.ts';

export const buttonNames = ['left', 'right', 'up', 'down', 'jump', 'run', 'dash', 'grounded'] as const;
export const maxRows = 216_000;
/** A header is looked for in this many lines. */
const headerLines = 20;

/** `clock` is the `frame` or the `time`. A button is there only if the file has its column. */
export type Row = Record<'clock' | 'x' | 'y', number> & Partial<Record<(typeof buttonNames)[number], number>>;

interface Header {
  line: number;
  delimiter: string;
  names: string[];
}

/** A unit in brackets is passed over, as in `Time (s)`. */
const nameOf = (cell: string): string => cell.toLowerCase().replace(/[([].*|["\s]/g, '');

function findHeader(lines: string[], isHeader: (names: string[]) => boolean): Header | undefined {
  return lines
    .slice(0, headerLines)
    .flatMap((text, line) =>
      [',', ';', '\t'].map((delimiter) => ({ line, delimiter, names: text.split(delimiter).map(nameOf) })),
    )
    .find(({ names }) => isHeader(names));
}

const hasPlace = (names: string[]): boolean => names.includes('x') && names.includes('y');
const linesOf = (text: string): string[] =>
  text
    .trimStart()
    .slice(0, 20_000)
    .split(/\r\n?|\n/);

/** Whether a text is meant as a recording, and not as a level. */
export function isRecording(text: string): boolean {
  return findHeader(linesOf(text), hasPlace) !== undefined;
}

function numberIn(cell: string, name: string, line: number): number {
  // A frame has no fraction, so a mark in one can only part its thousands.
  const isGrouped = name === 'frame' && /^\s*[1-9]\d{0,2}([,. ]\d{3})+\s*$/.test(cell);
  const text = cell
    .trim()
    .replace(isGrouped ? /\D/g : /,/, isGrouped ? '' : '.')
    .replace('−', '-');
  const isButton = (buttonNames as readonly string[]).includes(name);
  const value = isButton && /^(true|false|)$/i.test(text) ? Number(/^t/i.test(text)) : text ? Number(text) : NaN;
  if (name === 'frame' && value % 1)
    throw new Error(`In line ${line}, frame must be a whole number, not ${show(cell)}`);
  if (isButton ? value === 0 || value === 1 : Math.abs(value) < 1e15) return value;
  throw new Error(
    isButton
      ? `In line ${line}, ${name} must be 0 or 1, not ${show(cell)}`
      : `In line ${line}, ${name} must be a number, not ${show(cell)}`,
  );
}

export function readRecording(content: string | Uint8Array): { rows: Row[]; clock: 'frame' | 'time' } {
  const text = fileText(content).replace(/\r\n?/g, '\n');
  const header = findHeader(linesOf(text), hasPlace);
  const clock = (['frame', 'time'] as const).find((name) => header?.names.includes(name));
  if (!header || !clock)
    throw new Error('A recording needs a header with the columns frame or time, x and y, such as "frame,x,y,jump"');
  const { names, delimiter } = header;
  const wanted = [clock, 'x', 'y', ...buttonNames].filter((name) => names.includes(name));
  const twice = wanted.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (twice) throw new Error(`The recording has two columns named ${twice}`);

  const blanks = text.slice(0, text.length - text.trimStart().length).split('\n').length - 1;
  const skipped = blanks + header.line + 1;
  const rows: Row[] = [];
  let line = skipped;
  const marks = new Set<string>();
  Papa.parse<string[]>(text.replace(new RegExp(`^(.*\\n?){${skipped}}`), ''), {
    delimiter,
    newline: '\n',
    step({ data: cells }) {
      line++;
      const cellOf = (name: string): string => cells[names.indexOf(name)] ?? '';
      // A row with no place is a missing frame. A recorder that was started again repeats its header.
      if (!cellOf('x').trim() || !cellOf('y').trim() || nameOf(cellOf('x')) === 'x') return;
      if (cells.slice(names.length).some((cell) => cell.trim()))
        throw new Error(
          `Line ${line} has more cells than the header. With decimal commas, separate them by semicolons`,
        );
      if (rows.length === maxRows) throw new Error(`The recording is too long: the limit is ${maxRows} rows`);
      for (const mark of (cellOf('x') + cellOf('y')).match(/[.,]/g) ?? []) marks.add(mark);
      if (marks.size > 1)
        throw new Error(
          `By line ${line}, the positions have both points and commas. Save them with no thousands marks`,
        );
      const pairs = wanted.map((name) => [name === clock ? 'clock' : name, numberIn(cellOf(name), name, line)]);
      rows.push(Object.fromEntries(pairs) as Row);
    },
  });
  return { rows, clock };
}
