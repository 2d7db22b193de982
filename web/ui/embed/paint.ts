import { show } from '../../engine/check.ts';
import type { SwatchName } from '../../embedding/swatches.ts';
import type { Context } from '../context.ts';
import { isInDarkPage, lineage, placeInSite } from '../host-theme.ts';
import type { Extra } from './extra.ts';
import styles from './paint.css?inline';

/** CSS colours, by their names in native/render/palette.def. */
type Colours = Record<string, string>;

const mix = (from: string, to: string, percent: number): string => `color-mix(in srgb, ${from}, ${to} ${percent}%)`;

/** A swatch sets one colour, and the shades that go with it. */
const shadesOf: Record<SwatchName, (colour: string) => Colours> = {
  sky: (sky) => ({
    skyTop: sky,
    skyBottom: sky,
    sun: mix(sky, 'white', 30),
    beyond: mix(sky, 'transparent', 45),
    farHills: mix(sky, 'gray', 12),
    nearHills: mix(sky, 'gray', 22),
  }),
  hills: (hills) => ({ nearHills: hills, farHills: mix(hills, 'transparent', 45) }),
  ground: (rock) => ({ rock, rockDeep: mix(rock, 'black', 16), rockEdge: mix(rock, 'white', 14) }),
  edge: (grass) => ({ grass, grassLight: mix(grass, 'white', 30) }),
  wood: (wood) => ({ wood, woodLight: mix(wood, 'white', 30) }),
  platform: (metal) => ({ metal, metalLight: mix(metal, 'white', 40) }),
  danger: (danger) => ({ danger, dangerLight: mix(danger, 'white', 40) }),
  goal: (gold) => ({ gold }),
  refill: (refill) => ({ refill }),
  ice: (ice) => ({ ice }),
  mud: (mud) => ({ mud }),
  water: (water) => ({ water }),
  wind: (wind) => ({ wind }),
  zone: (zone) => ({ zone }),
  character: (fur) => ({ fur, furDark: mix(fur, 'black', 22) }),
  ghost: (ghostFur) => ({ ghostFur }),
};

/** Lines of `ink` on `paper`. */
function drawing(paper: string, ink: string): Colours {
  const tint = (percent: number): string => mix(paper, ink, percent);
  return {
    ...shadesOf.sky(paper),
    ...{ ink, grass: ink, dust: tint(55), rock: tint(11), rockDeep: tint(30), rockEdge: tint(70) },
    ...{ wood: tint(45), woodLight: ink, metal: tint(45), metalLight: ink, wind: tint(65) },
  };
}

/** What would be lost on a blueprint's blue. */
const onBlue: Colours = { ...shadesOf.danger('#ff7d92'), water: '#5cc8ff', mud: '#b98455', zone: '#cdb8ff' };

/** A colour as a browser writes it, here among a gradient's stops. */
const colourFunction = /\b(rgba?|color|(ok)?l(ab|ch))\([^()]*\)/g;

/** The colour behind an element, as far as backgrounds tell. Its text can always be read on it. */
function paperBehind(start: Element, rgba: (colour: string) => number): string {
  const lightness = (colour: string): number => {
    const bits = rgba(colour);
    return (0.3 * (bits >>> 24) + 0.6 * ((bits >>> 16) & 0xff) + 0.1 * ((bits >>> 8) & 0xff)) / 255;
  };
  const ink = lightness(getComputedStyle(start).color);
  const contrast = (colour: string): number => Math.abs(lightness(colour) - ink);
  const opaque = lineage(start).map((element) => {
    const { backgroundImage, backgroundColor } = getComputedStyle(element);
    const stops = backgroundImage.replace(/url\(".*?"\)/g, '').match(colourFunction) ?? [];
    return [...stops, backgroundColor].filter((colour) => (rgba(colour) & 0xff) > 200);
  });
  const paper = opaque.find((colours) => colours.length > 0)?.sort((a, b) => contrast(b) - contrast(a))[0];
  // Otherwise what is really behind the text is a picture, or something that is no ancestor.
  return paper && contrast(paper) > 0.3 ? paper : isInDarkPage(start) ? '#121212' : 'white';
}

/** The `look`, with the page's custom properties on top. */
export default class Paint implements Extra {
  readonly styles: readonly string[] = [styles];
  readonly #context: Context;
  readonly #pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  #painted = '';
  #complaint = '';

  constructor(context: Context, signal: AbortSignal) {
    this.#context = context;
    signal.addEventListener('abort', () => {
      if (context.signal.aborted) return;
      context.stage.paint();
      context.notices.settle('colours');
      this.#setTokens({});
    });
  }

  update(): void {
    const { looks, stage, swatches } = this.#context;
    const all = swatches.read();
    const site = looks.look === 'plain' ? this.#siteStyle() : undefined;
    const key = JSON.stringify([looks.look, looks.dark, all, site]);
    if (key === this.#painted) return;
    this.#painted = key;
    const isColour = ({ written }: (typeof all)[number]): boolean => CSS.supports('color', written);
    const good = all.filter(isColour);
    const set = Object.fromEntries(good.map(({ name, computed }) => [name, computed])) as Partial<Colours>;
    const paper = set.sky ?? site?.paper ?? (looks.dark ? '#0f2c57' : '#1a4a8f');
    const ink = site?.ink ?? '#e4efff';
    const flat = looks.look !== 'desert';
    const colours = good.reduce(
      (sofar, { name, computed }) => ({ ...sofar, ...shadesOf[name](computed) }),
      // Shades of the sky come first, so that hills of the writer's own go on top.
      flat ? { ...drawing(paper, ink), ...(!site && { ...onBlue, grid: mix(paper, ink, 20) }) } : {},
    );
    const numbers = Object.entries<string>(colours).map(([name, colour]) => [name, this.#rgba(colour)] as const);
    stage.paint({ flat, colours: Object.fromEntries(numbers) });
    this.#setTokens(site ?? {});
    const wrong = all.filter((swatch) => !isColour(swatch));
    this.#complain(
      wrong.map(({ name, written }) => `--coyote-${name} must be a colour, not ${show(written)}`).join('\n'),
    );
  }

  /** A theme that the writer has fixed against the site's cannot take its colours. */
  #siteStyle(): { paper: string; ink: string; font: string } {
    const { root, looks } = this.#context;
    const place = placeInSite(root.host);
    const { color, fontFamily } = getComputedStyle(place);
    // An iframe that cannot see its site has the browser's own font.
    const isBlind = place.ownerDocument.documentElement.hasAttribute('data-coyote-frame');
    const font = isBlind ? '' : fontFamily;
    if (isInDarkPage(root.host) === looks.dark) return { paper: paperBehind(place, this.#rgba), ink: color, font };
    return { paper: looks.dark ? '#121212' : 'white', ink: looks.dark ? '#eee' : '#222', font };
  }

  /** The browser reads the colour, whatever its notation. */
  readonly #rgba = (colour: string): number => {
    const pixel = this.#pixel;
    if (!pixel) return 0;
    pixel.clearRect(0, 0, 1, 1);
    pixel.fillStyle = colour;
    pixel.fillRect(0, 0, 1, 1);
    return new DataView(pixel.getImageData(0, 0, 1, 1).data.buffer).getUint32(0);
  };

  #setTokens(tokens: Partial<Record<string, string>>): void {
    const frame = this.#context.root.getElementById('frame');
    for (const name of ['paper', 'ink', 'font']) frame?.style.setProperty(`--site-${name}`, tokens[name] ?? null);
  }

  #complain(text: string): void {
    const { notices } = this.#context;
    if (text === this.#complaint) return;
    this.#complaint = text;
    if (text) notices.fail(text, 'colours');
    else notices.settle('colours');
  }
}
