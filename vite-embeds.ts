// Lets snippets work against the dev server, which otherwise has only source files.
import { extname, resolve } from 'node:path';
import { type Plugin, type Rolldown, build } from 'vite';

/** What a snippet asks for, directly or not. */
export const embedPaths = /^\/(element\.js|embed\.html|coyote-assets\/.+)$/;
const contentTypes: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.wasm': 'application/wasm',
};

async function bundle(configFile: string | undefined): Promise<[path: string, content: string | Uint8Array][]> {
  const { output } = (await build({
    configFile,
    logLevel: 'warn',
    // This process is in development mode, and the writer's page should get the libraries that readers will.
    resolve: { conditions: ['module', 'browser', 'production'] },
    build: { write: false },
  })) as Rolldown.RolldownOutput;
  return output.map((file) => [`/${file.fileName}`, file.type === 'chunk' ? file.code : file.source]);
}

/**
 * Serves the files that embeds load from a bundle in memory, made on first use and again after an edit. Any origin may
 * read those, as on a published site. The checkout stays behind Vite's own rule, which lets in only local pages.
 */
export function serveEmbeds(): Plugin {
  // Earlier bundles stay, since a page that is open may yet ask for one of their chunks.
  const files = new Map<string, string | Uint8Array>();
  let fresh: Promise<void> | undefined;
  return {
    name: 'coyote:embeds',
    apply: 'serve',
    configureServer({ config, middlewares, watcher }): void {
      // Vite watches only its root, and the files that the page has imported.
      watcher.add(['..', '../../levels', '../../build/wasm/playground.wasm'].map((path) => resolve(config.root, path)));
      watcher.on('all', () => (fresh = undefined));
      const refresh = async (): Promise<void> => {
        for (const [path, content] of await bundle(config.configFile)) files.set(path, content);
      };
      middlewares.use((request, response, next) => {
        const path = request.url?.replace(/\?.*/, '') ?? '';
        if (!embedPaths.test(path)) return next();
        response.setHeader('access-control-allow-origin', '*').setHeader('cache-control', 'no-cache');
        (fresh ??= refresh()).then(
          () => {
            if (!files.has(path)) return response.writeHead(404).end();
            const type = contentTypes[extname(path)] ?? 'application/octet-stream';
            return response.writeHead(200, { 'content-type': type }).end(files.get(path));
          },
          (error: unknown) => {
            // The error quotes source code, so it goes to the terminal and not to the page.
            config.logger.error(String(error));
            response.writeHead(500).end('Coyote could not be bundled. The terminal says why.');
          },
        );
      });
    },
  };
}
