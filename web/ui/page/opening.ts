// Opens whatever is dropped, picked or pasted: a link, a tuning, a library, a level, a level's files or folder, or something to match.
import { messageOf } from '../../engine/check.ts';
import { checkFileSize, looksLikeLink } from '../../files/text.ts';
import { linkOrText } from '../../link/carried.ts';
import { otherScript } from '../../link/tuning-file.ts';
import { isClip } from '../../match/clip/kinds.ts';
import { said, t } from '../../text/text.ts';
import { isTuning } from '../../tuning-files/read.ts';
import { isTextField } from '../../input/key-owner.ts';
import type { Context } from '../context.ts';
import { isLibraryFile, loadLibraryFile } from '../library/file.ts';
import type { Library } from '../library/library.ts';
import { type Notice, lastAction } from '../session/notices.ts';
import type { MatchDoor } from './match-door.ts';
import { openLink } from './open-link.ts';
import type { ImportDialog } from './importing/dialog.ts';
import { type Given, givenIn, pickFiles } from './picking.ts';
import { importTuning } from './tuning-import.ts';

/** A folder that is read sooner than this shows no notice. */
const patienceMs = 250;
/** A name cannot tell corrections from a tuning or a level, which can be called anything. */
const correctionsStart = /^\s*\{\s*"(remap|accept|answers)"\s*:/;

function nameOf(given: Given[]): string {
  const folder = given[0] instanceof File && given[0].webkitRelativePath.split('/')[0];
  return folder || (given.length > 1 ? t('the {count} files', { count: given.length }) : given[0].name);
}

export class Opener {
  readonly #context: Context;
  readonly #library: Library;
  readonly #match: MatchDoor;
  #dialog: ImportDialog | undefined;

  constructor(context: Context, library: Library, match: MatchDoor) {
    this.#match = match;
    this.#context = context;
    this.#library = library;
    const { signal } = context;
    window.addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
      { signal },
    );
    const receive = (event: Event, data: DataTransfer | null): void => {
      const given = givenIn(data);
      const text = data?.getData('text/plain') ?? '';
      if (given.length === 0 && (!text || isTextField(event.composedPath()[0]))) return;
      event.preventDefault();
      void this.open(given.length > 0 ? given : text);
    };
    window.addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal });
    window.addEventListener('paste', (event) => receive(event, event.clipboardData), { signal });
  }

  pick(what: 'files' | 'folder' = 'files'): void {
    pickFiles(what, (files) => void this.open(files));
  }

  async open(source: Given[] | string): Promise<void> {
    if (typeof source !== 'string' && this.#dialog?.isOpen) return this.#dialog.add(source);
    const { notices } = this.#context;
    const name = typeof source === 'string' ? '' : nameOf(source);
    notices.settle(lastAction);
    try {
      if (typeof source === 'string') return await this.#openText(linkOrText(source), name);
      const [first] = source;
      if (source.length > 1 || !(first instanceof File) || first.webkitRelativePath)
        return await this.#openLevels(source, name);
      if (isClip(first)) return await this.#match.show({ clip: first });
      checkFileSize(first.size);
      await this.#openText(linkOrText(new Uint8Array(await first.arrayBuffer())), name, first);
    } catch (error) {
      const why = said(messageOf(error));
      const text = name
        ? t('Could not open {name}. {why}', { name, why })
        : t('Could not open the pasted text. {why}', { why });
      if (!this.#match.complain(text)) notices.fail(text);
    }
  }

  async #openText(text: string, name: string, file?: File): Promise<void> {
    if (looksLikeLink(text)) await openLink(this.#context, text);
    else if (correctionsStart.test(text))
      throw new Error('Corrections go with a level. Open the level, and drop them on its dialog');
    else if (isLibraryFile(text)) this.#openLibrary(text);
    else if (await this.#match.takeRecording(text, name)) return;
    else if (isTuning(text, name)) await this.#openTuning(text, name);
    else if (!(await this.#match.takeScript(text, name))) await this.#openLevels(file ?? new File([text], ''), name);
  }

  /** A script is a tuning only if it is of a controller that Coyote knows. */
  async #openTuning(text: string, name: string): Promise<void> {
    try {
      await importTuning(this.#context, text, name);
      this.#match.close();
    } catch (error) {
      const isOther = error instanceof Error && error.cause === otherScript;
      if (!isOther || !(await this.#match.takeScript(text, name))) throw error;
    }
  }

  #openLibrary(json: string): void {
    const { engine, notices } = this.#context;
    const { text, isWhole } = loadLibraryFile(engine, this.#library, json);
    notices.show({ kind: isWhole ? 'done' : 'warning', text });
  }

  /** A file that is not in a list is a level whatever its name. */
  async #openLevels(given: File | Given[], name: string): Promise<void> {
    const { notices } = this.#context;
    const progress: Notice = {
      kind: 'progress',
      text: name ? t('Reading {name}…', { name }) : t('Reading the level…'),
    };
    const timer = setTimeout(() => notices.show(progress), patienceMs);
    try {
      const { ImportDialog } = await import('./importing/dialog.ts');
      const dialog = await ImportDialog.open(this.#context, this.#library, given, name);
      this.#dialog?.close();
      this.#dialog = dialog;
    } finally {
      clearTimeout(timer);
      notices.dismiss(progress);
    }
  }
}
