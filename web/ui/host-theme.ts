/** The `<iframe>` around embed.html, if the site is on the same origin. Another site shows only its `color-scheme`. */
function siteFrame(): Element | null {
  return document.documentElement.hasAttribute('data-coyote-frame') ? window.frameElement : null;
}

/** The element whose colours are the site's. */
export function placeInSite(host: Element): Element {
  return siteFrame() ?? host;
}

/** An element and all that it inherits from, nearest first. */
export function lineage(element: Element | undefined): Element[] {
  if (!element) return [];
  const parent = element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
  return [element, ...lineage(parent)];
}

/** Whether the text around `host` is light, which tells a dark site whatever its way of switching. */
export function isInDarkPage(host: Element): boolean {
  const colour = getComputedStyle(placeInSite(host)).color;
  const [first = 0, second = 0, third = 0] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
  // The modern notations give lightness first, or channels from 0 to 1.
  if (/^(ok)?l/.test(colour)) return first > (colour.startsWith('ok') ? 0.6 : 55);
  return (0.3 * first + 0.6 * second + 0.1 * third) / (colour.startsWith('rgb') ? 255 : 1) > 0.55;
}

/** Calls `onChange` whenever the site's colours or the person's motion setting may have changed. */
export function watchTheme(root: ShadowRoot, onChange: () => void, signal: AbortSignal): void {
  // It inherits the text's colour, so its transition tells of any change to that, whatever the cause.
  const probe = root.appendChild(document.createElement('i'));
  probe.style.cssText = 'position: absolute; transition: color 1ms !important';
  probe.addEventListener('transitionend', onChange, { signal });

  // A background is not inherited, and nothing is by an iframe. For those, the usual causes are watched.
  const place = placeInSite(root.host);
  const site = place.ownerDocument;
  const observer = new MutationObserver(onChange);
  observer.observe(site.head, { attributes: true, childList: true, characterData: true, subtree: true });
  for (const element of lineage(place)) observer.observe(element, { attributes: true });
  // A style sheet counts once it has loaded, and a site that fades has its new colour only at the end.
  const onEvent = ({ target }: Event): unknown =>
    ((target as Element).localName === 'link' || lineage(place).includes(target as Element)) && onChange();
  for (const type of ['load', 'transitionend']) site.addEventListener(type, onEvent, { capture: true, signal });

  for (const query of ['(prefers-color-scheme: dark)', '(prefers-reduced-motion: reduce)'])
    matchMedia(query).addEventListener('change', onChange, { signal });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    probe.remove();
  });
}
