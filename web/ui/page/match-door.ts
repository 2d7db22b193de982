import { t } from '../../text/text.ts';
import type { Context } from '../context.ts';
import type { Library } from '../library/library.ts';
import type { MatchDialog, ToMatch } from '../match/dialog.ts';
import type { TourDoor } from './tour-door.ts';

/** The ways into Match. Its dialog loads on use, and then lasts as long as the page, with all that is in it. */
export class MatchDoor {
  readonly #context: Context;
  readonly #library: Library;
  readonly #tour: TourDoor;
  #dialog: MatchDialog | undefined;

  constructor(context: Context, library: Library, tour: TourDoor) {
    [this.#context, this.#library, this.#tour] = [context, library, tour];
  }

  async show(given?: ToMatch): Promise<void> {
    const context = this.#context;
    try {
      const { MatchDialog } = await import('../match/dialog.ts');
      if (context.signal.aborted) return;
      (this.#dialog ??= new MatchDialog(context, { library: this.#library, tour: this.#tour })).show(given);
    } catch (error) {
      context.notices.fail(error);
    }
  }

  close(): void {
    this.#dialog?.close();
  }

  /** A notice would be behind the dialog. Returns whether that is open, and so has shown the message. */
  complain(message: string): boolean {
    return this.#dialog?.complain(message) ?? false;
  }

  /** Returns whether the text is one. `name` is empty for a paste. */
  async takeRecording(text: string, name: string): Promise<boolean> {
    const { isRecording } = await import('../../match/recording.ts');
    // Code can have x and y between commas, and has no header.
    const isOne = isRecording(text) && !(await this.#isScript(text, name));
    if (isOne) await this.show({ recording: text, name: name || t('The pasted text') });
    return isOne;
  }

  /** As `takeRecording`. */
  async takeScript(text: string, name: string): Promise<boolean> {
    const isOne = await this.#isScript(text, name);
    if (isOne) await this.show({ script: text, name });
    return isOne;
  }

  async #isScript(text: string, name: string): Promise<boolean> {
    return (await import('../../match/script.ts')).isScript(text, name);
  }
}
