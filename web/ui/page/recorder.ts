// A recorder, as Export and Match both offer it.
import { html } from 'lit-html';
import type { Recorder } from '../../engines/recorders.ts';
import { t } from '../../text/text.ts';
import type { Context } from '../context.ts';
import { button } from '../kit.ts';
import { copyText, download } from './share.ts';

export function recorderButtons(
  context: Context,
  { file, text }: Recorder,
  onCopy?: (copied: boolean) => void,
): unknown {
  const copy = (): void => void copyText(context, text, 'The recorder').then(onCopy);
  return html`<span class="line">${button(t('Copy'), copy)}${button(t('Download'), () => download(file, text))}</span>`;
}

export function recorderText({ text }: Recorder): unknown {
  return html`<p class="help">
      ${t('Add this to your own game. Record a held jump, a tapped one, a run from rest to a stop and some steering in the air, on flat ground. Then drop recording.csv on this page.')}
    </p>
    <textarea class="scrolls" readonly rows="7" aria-label=${t('The recorder')} .value=${text}></textarea>`;
}
