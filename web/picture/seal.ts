// A picture holds a checksum of itself, by which the command tells one that it may replace from somebody's work.
import { checksum } from '../link/blob.ts';

const sealPattern = /^([^>]*) data-coyote="(\w+)"/;
/** As the release before seals wrote it. An editor or an optimiser does not leave a picture in this form. */
const unsealed =
  /^<svg xmlns="[^"]*" viewBox="0 0 \d+ \d+" width="\d+" height="\d+" role="img" font-family="Inter, system-ui, [^"]*"><title>[^<]*<\/title><desc>[^\n]*<\/g><\/svg>$/;

function checksumOf(svg: string): string {
  return checksum(new TextEncoder().encode(svg)).toString(36);
}

export function sealed(svg: string): string {
  return svg.replace('>', ` data-coyote="${checksumOf(svg)}">`);
}

/** Whether Coyote drew it, and nobody has changed it since. Its final line ending does not count. */
export function isAsDrawn(file: string): boolean {
  const svg = file.trimEnd();
  const seal = sealPattern.exec(svg);
  return seal ? seal[2] === checksumOf(svg.replace(sealPattern, '$1')) : unsealed.test(svg);
}
