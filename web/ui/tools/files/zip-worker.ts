// Zips a project. A Worker is bundled apart, so fflate's zip writer stays out of the copy that embeds load for links.
import { strToU8, zipSync } from 'fflate';
import type { ProjectFiles } from '../../../engines/project.ts';

export interface ZipRequest {
  /** Everything goes in it, so that unpacking scatters nothing. */
  folder: string;
  files: ProjectFiles;
}

self.onmessage = ({ data: { folder, files } }: MessageEvent<ZipRequest>): void => {
  const entries = Object.entries(files).map(
    ([path, content]) => [`${folder}/${path}`, typeof content === 'string' ? strToU8(content) : content] as const,
  );
  self.postMessage(new Blob([zipSync(Object.fromEntries(entries))]));
};
