// The iframe form: the query sets the element's attributes and the world's colours, and the fragment is its link.
import { swatchNames } from '../embedding/swatches.ts';
import { parseUrl } from '../embedding/url.ts';

const properties = [...swatchNames, 'sprite-scale'].map((name) => `--coyote-${name}`);
const names = [
  'preset',
  'level',
  'controls',
  'overlays',
  'look',
  'sprite',
  'poses',
  'labels',
  'units',
  'scrubber',
  'theme',
];
const element = document.createElement('coyote-playground');
const query = new URLSearchParams(location.search);
for (const [name, value] of query) {
  if (names.includes(name)) element.setAttribute(name, value);
  if (properties.includes(name)) element.style.setProperty(name, value);
}
// A page on another origin cannot be seen.
const siteLanguage = window.frameElement?.closest('[lang]')?.getAttribute('lang');
document.documentElement.lang = query.get('lang') ?? siteLanguage ?? navigator.language;
const [sprite, isOnPage] = [query.get('sprite'), query.get('sprite-on') === 'page'];
if (sprite && isOnPage) element.setAttribute('sprite', parseUrl(sprite, document.referrer)?.href ?? sprite);
const applyFragment = (): void => element.setAttribute('config', location.hash);
applyFragment();
window.addEventListener('hashchange', applyFragment);
document.querySelector('main')?.replaceChildren(element);
