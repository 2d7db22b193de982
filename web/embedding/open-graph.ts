// The picture that chat apps and social sites show for a link to the playground. Most want its whole address.
import { refuse } from '../engine/check.ts';
import { readBase } from './snippets.ts';

export const cardFile = 'coyote-card.png';

/** The site's folder, with a final slash. */
export function readPublishedAddress(typed: string): string {
  return /^\s*https?:/i.test(typed)
    ? readBase(typed)
    : refuse('The address', 'like https://example.com/coyote/', typed);
}

/** The page's HTML, with its picture in the folder `address`. */
export function withCardAt(html: string, address: string): string {
  const escaped = (address + cardFile).replaceAll('&', '&amp;');
  return html.replace(/(?<=property="og:image" content=")[^"]*/, () => escaped);
}
