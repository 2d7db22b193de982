// The script of a single file. It also plays a link that is pasted on it or put after its address, as a run that is sent back is.
import { looksLikeLink } from '../files/text.ts';
import './index.ts';

document.documentElement.lang = navigator.language;
const element = document.querySelector('coyote-playground');
if (element) {
  element.toggleAttribute('single', true);
  const open = (link: string): void => {
    if (!looksLikeLink(link)) return;
    element.config = link.trim();
    document.title = 'Coyote';
  };
  open(location.hash);
  window.addEventListener('hashchange', () => open(location.hash));
  window.addEventListener('paste', ({ clipboardData }) => open(clipboardData?.getData('text/plain') ?? ''));
  // The field is only there for a finger to paste into.
  document.querySelector('input')?.addEventListener('paste', (event) => (event.preventDefault(), element.focus()));
  element.addEventListener('ready', () => element.focus());
}
