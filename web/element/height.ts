// The `height` attribute. It is read here, and not with the others, since the element has its size before it loads.

/** Whether `length` has left it no height. A hidden element, or one in a parent that is folded up, has none anyway. */
function hasCollapsed(host: HTMLElement, frame: HTMLElement, length: string): boolean {
  if (host.clientHeight > 0) return false;
  if (!length.includes('%')) return host.clientWidth > 0;
  // With a share of a parent that sets no height, it follows what is in it.
  frame.style.height = '1px';
  const grows = host.clientHeight > 0;
  frame.style.height = '';
  return grows;
}

export class Height {
  readonly sheet: CSSStyleSheet = new CSSStyleSheet();
  #good = '420px';

  /** Returns what is wrong with the attribute, if anything. The last good height then stays. */
  follow(host: HTMLElement, frame: HTMLElement): string | undefined {
    const given = host.getAttribute('height')?.trim() || '420';
    const length = given.replace(/^[\d.]+$/, '$&px');
    const use = (height: string): void => this.sheet.replaceSync(`:host { --_height: ${height} }`);
    // Padding takes every length but a negative one, and no word such as auto.
    const isLength = CSS.supports('padding-top', length) && /[1-9]|var\(/.test(length) && !/[{};]/.test(length);
    // Only these depend on the page, and laying it out takes time.
    const isRelative = /[%(]/.test(length);
    if (isLength) use(length);
    if (isLength && !(isRelative && hasCollapsed(host, frame, length))) {
      // One that cannot be measured yet may still turn out to be nothing.
      if (!isRelative || host.clientHeight > 0) this.#good = length;
      return undefined;
    }
    use(this.#good);
    const shown = JSON.stringify(given.slice(0, 40));
    return isLength
      ? `The height ${shown} comes to nothing here. Give pixels, or give the element's parent a height`
      : `The height must be a number of pixels or a CSS length, above 0, not ${shown}`;
  }
}
