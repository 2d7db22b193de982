// The one file that `live` reads and writes. It is read afresh for each question, so no way of changing it is missed.
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { succeeds } from '../../engine/check.ts';
import type { Engine } from '../../engine/engine.ts';
import { fileText } from '../../files/text.ts';
import { type Answer, type Question, type Reading, type Values, valuesOf } from '../../ui/live/protocol.ts';
import { digestOf } from '../receipt.ts';
import { causeOf } from '../terminal.ts';
import { realPath } from '../write.ts';
import type { Format } from './format.ts';
import { formatOf, rewritten } from './tuning-text.ts';

const maxBytes = 2 ** 20;

interface Version {
  bytes: Buffer;
  reading: Omit<Reading, 'isOurs'>;
  notes: string[];
}

export class BoundFile {
  readonly path: string;
  /** What was not read, when the command began. */
  readonly notes: string[];
  readonly #engine: Engine;
  /** Where it may really be: where a symbolic link first led, or in the link's place, as some editors save it. */
  readonly #places: string[];
  readonly #format: Format;
  readonly #ending: RegExp | undefined;
  #last: Version | undefined;
  #written = '';

  /** It throws unless the file can be used now. */
  constructor(engine: Engine, path: string) {
    this.#engine = engine;
    this.path = resolve(path);
    this.#places = [realPath(path), join(realPath(dirname(path)), basename(path))];
    const text = fileText(this.#bytes());
    this.#format = formatOf(text, path);
    this.#ending = this.#format.ending?.test(text) ? this.#format.ending : undefined;
    this.notes = this.#read().notes;
  }

  answer({ revision, changes }: Question): Answer {
    const answer: Answer = { path: this.path };
    try {
      const version = this.#read();
      if (version.reading.revision !== this.#written) this.#written = '';
      answer.reading = { ...version.reading, isOurs: !!this.#written };
      if (!changes || revision !== version.reading.revision) return answer;
      const written = this.#write(version.bytes, changes);
      if (!written) return answer;
      this.#written = digestOf(written);
      return { ...answer, reading: { ...this.#versionOf(written).reading, isOurs: true }, isWritten: true };
    } catch (error) {
      return { ...answer, trouble: causeOf(error) };
    }
  }

  #place(): string {
    const place = realpathSync(this.path);
    if (this.#places.includes(place)) return place;
    throw new Error('It has become a link to another file. Run the command again to use that one');
  }

  #bytes(): Buffer {
    const stats = statSync(this.path, { throwIfNoEntry: false });
    if (!stats) throw new Error('There is no such file');
    if (!stats.isFile())
      throw new Error(`It is ${stats.isDirectory() ? 'a folder' : 'a device or a pipe'}, not a file`);
    if (stats.size > maxBytes) throw new Error('It is over 1 MB, which is too large for a tuning');
    return readFileSync(this.#place());
  }

  #read(): Version {
    return this.#versionOf(this.#bytes());
  }

  #versionOf(bytes: Buffer): Version {
    if (this.#last?.bytes.equals(bytes)) return this.#last;
    const text = fileText(bytes);
    if (!text.trim()) throw new Error('The file is empty');
    const { config, holds, scale, notes } = this.#format.read(this.#engine, text);
    if (this.#ending?.test(text) === false)
      throw new Error('It seems to be half written, as its last field is gone. If it is whole, run the command again');
    const values = valuesOf(this.#engine, config);
    const reading = { revision: digestOf(bytes), values, holds: Object.keys(values).filter(holds), scale };
    return (this.#last = { bytes, reading, notes });
  }

  /** Gives what the file then holds, or nothing if somebody else has written it meanwhile. */
  #write(old: Buffer, changes: Values): Buffer | undefined {
    const mark = old.toString().startsWith('\uFEFF') ? '\uFEFF' : '';
    const bytes = Buffer.from(mark + rewritten(this.#engine, this.#format, fileText(old), changes));
    if (bytes.equals(old)) return old;
    const place = this.#place();
    const { mode, uid, gid } = statSync(place);
    // Renaming would get past a file's being read-only.
    if (!(mode & 0o222) || !succeeds(() => accessSync(place, constants.W_OK))) throw new Error('It is read-only');
    // One rename, so that a game never finds half a file, or none. Engines pass over a name that starts with a dot.
    const fresh = join(dirname(place), `.coyote-${randomUUID().slice(0, 8)}.new`);
    try {
      writeFileSync(fresh, bytes, { flag: 'wx', mode, flush: true });
      // Only root may give a file away, and for anybody else it is nearly always their own.
      succeeds(() => chownSync(fresh, uid, gid));
      chmodSync(fresh, mode);
      if (!this.#bytes().equals(old)) return undefined;
      renameSync(fresh, place);
      return bytes;
    } finally {
      rmSync(fresh, { force: true });
    }
  }
}
