import { exportProject } from '../../../engines/export.ts';
import type { ProjectFiles } from '../../../engines/project.ts';
import type { TargetName } from '../../../engines/targets.ts';
import type { Context } from '../../context.ts';
import { download, fileName } from '../../page/share.ts';
import type { ZipRequest } from './zip-worker.ts';

/** Unity expects a package's folder to have the package's name. */
function zipName(target: TargetName, title: string, files: ProjectFiles): string {
  if (target === 'unity') return `${(JSON.parse(files['package.json'] as string) as { name: string }).name}.zip`;
  return fileName(title, 'coyote', 'zip').replace(/-?\.zip$/, `-${target}.zip`);
}

function zipped(request: ZipRequest): Promise<Blob> {
  const worker = new Worker(new URL('./zip-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Blob>): void => resolve(data);
    worker.onerror = (): void => reject(new Error('The zip could not be made. Check your connection, and try again'));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}

/** Returns the name of the file. */
export async function downloadProject({ session }: Context, target: TargetName, tileSize: number): Promise<string> {
  const { engine, config } = session;
  const { files } = await exportProject(engine, target, config, tileSize);
  const name = zipName(target, config.title, files);
  download(name, await zipped({ folder: name.replace(/\.zip$/, ''), files }));
  return name;
}
