// Lets the dev server start before all the C++ is built, and builds it again after an edit.
import { dirname, extname, resolve, sep } from 'node:path';
import { type Plugin, normalizePath } from 'vite';
import { embedPaths } from './vite-embeds.ts';

export interface NativeBuild {
  /** The folder of the sources. */
  folder: string;
  /** Builds what the page needs to play. */
  page(): Promise<void>;
  /** Builds what it loads later: the search, and the scripts that a Phaser export and a single file hold. */
  rest(): Promise<void>;
}

const builtLater = /build\/(wasm\/(solver|fitter|tracker|headless|recorder|game)\.js|phaser\/|single\/)/;
const sourceEndings = ['.cpp', '.hpp', '.h', '.def'];

/** The page's part must be built already. A request that needs the rest waits for it. */
export function buildBehind(native: NativeBuild): Plugin {
  let built: Promise<void> = Promise.resolve();
  return {
    name: 'coyote:native',
    enforce: 'pre',
    configureServer({ config, middlewares, watcher, ws }): void {
      // One build runs at a time, and one that fails leaves the server up for the edit that mends it.
      const enqueue = (work: () => Promise<void>): void => {
        built = built.then(work).catch((error: Error) => config.logger.error(error.message));
      };
      let isQueued = false;
      const rebuild = async (): Promise<void> => {
        isQueued = false;
        await native.page();
        ws.send({ type: 'full-reload' });
        if (!isQueued) await native.rest();
      };
      enqueue(() => native.rest());
      watcher.add(native.folder).on('change', (file) => {
        const isSource = sourceEndings.includes(extname(file)) || file.endsWith('CMakeLists.txt');
        if (isQueued || !isSource || !resolve(file).startsWith(native.folder + sep)) return;
        isQueued = true;
        enqueue(rebuild);
      });
      middlewares.use((request, _response, next) => {
        if (embedPaths.test(request.url?.replace(/\?.*/, '') ?? '')) void built.then(() => next());
        else next();
      });
    },
    // A build writes its files one by one, and the page is reloaded once, when they are all there.
    handleHotUpdate: ({ file }) => (file.includes('/build/wasm/') ? [] : undefined),
    async resolveId(id, importer, options): Promise<string | false | undefined> {
      if (!importer || !id.startsWith('.') || !builtLater.test(id)) return;
      // Vite first scans the sources for libraries, and the page waits for that scan.
      if ('scan' in options && options.scan) return false;
      await built;
      // Vite's own resolver would remember that the file was missing.
      return normalizePath(resolve(dirname(importer), id));
    },
  };
}
