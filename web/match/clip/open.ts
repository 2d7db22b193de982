import type { Source } from './source.ts';

/** A file's first bytes tell its kind, whatever its name. Only that kind's decoder is loaded. */
export async function openSource(file: Blob): Promise<Source> {
  const isGif = (await file.slice(0, 4).text()) === 'GIF8';
  return isGif ? (await import('./gif.ts')).openGif(file) : (await import('./video.ts')).openVideo(file);
}
