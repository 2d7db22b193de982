import { readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { fileURLToPath } from 'node:url';
import { type Plugin, type UserConfig, defineConfig, esmExternalRequirePlugin, normalizePath } from 'vite';
import { serveEmbeds } from './vite-embeds.ts';

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));
const names = {
  chunkFileNames: 'coyote-assets/[name]-[hash].js',
  assetFileNames: 'coyote-assets/[name]-[hash][extname]',
};

/** With preloading off, the helper that Vite wraps each `import()` in has nothing to do, and is 1 kB. */
const plainImports: Plugin = {
  name: 'plain-imports',
  enforce: 'pre',
  apply: 'build',
  load: (id) => (id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : undefined),
};

/** A sandboxed iframe has no origin. Where that keeps its scripts out, it still needs the style of its message. */
const plainStyleLinks: Plugin = {
  name: 'plain-style-links',
  transformIndexHtml: { order: 'post', handler: (html) => html.replace('"stylesheet" crossorigin', '"stylesheet"') },
};

/** Prettier indents the markup in templates, and a line break alone means the same to HTML. */
const unindentedTemplates: Plugin = {
  name: 'unindented-templates',
  apply: 'build',
  transform: {
    filter: { id: /web\/(ui|element)\/.*\.ts$/, code: 'html`' },
    handler: (code) => code.replace(/^ +/gm, ''),
  },
};

/** A single file is an embed that can load nothing, so it has these in the place of the full page, the importers and the search. */
const standIns = new Map(
  [
    [path('web/ui/page/page.ts'), 'export {};'],
    [
      path('web/element/level-source.ts'),
      "export function fetchLevel() { throw new Error('A single file loads no level'); }",
    ],
    [path('web/ui/lessons/route.ts'), 'export const hasNoRoute = () => false;'],
  ].map(([file, code]) => [normalizePath(file), code]),
);

/** Emscripten's glue names the module's file too, though it is handed the module, and that would be a second copy. */
const selfContained: Plugin = {
  name: 'self-contained',
  enforce: 'pre',
  apply: (_, { mode }) => mode === 'single',
  load: (id) => standIns.get(id),
  transform: {
    filter: { id: /wasm\/playground\.js$/ },
    handler: (code) => code.replace(/new URL\(["']playground\.wasm["'], ?import\.meta\.url\)/, 'new URL("data:,")'),
  },
};

const phaserTypes: Plugin = {
  name: 'phaser-types',
  async generateBundle() {
    const { declarationsOf } = await import('./native/toolchain/declarations.ts');
    this.emitFile({
      type: 'asset',
      fileName: 'coyote-phaser.d.ts',
      source: declarationsOf(path('web/phaser/index.ts')),
    });
  },
};

/** Every URL is relative to the file that holds it, so the site works from any folder of any origin. */
const shared: UserConfig = {
  root: path('web/element'),
  base: './',
  plugins: [serveEmbeds(), plainImports, plainStyleLinks, unindentedTemplates, selfContained],
  envPrefix: 'COYOTE_',
  cacheDir: path('node_modules/.vite'),
  worker: { format: 'es', rolldownOptions: { output: { ...names, entryFileNames: names.chunkFileNames } } },
  server: { host: '127.0.0.1', fs: { allow: [path('.')] } },
  // Found late, these would reload the page under the first person to open a tool.
  optimizeDeps: { entries: ['../{ui,levels,engines,picture}/**/*.ts'] },
};

const { browserslist } = JSON.parse(readFileSync(path('package.json'), 'utf8')) as { browserslist: string[] };

const build: UserConfig['build'] = {
  target: 'es2022',
  // This writes nested rules out flat, among other things.
  cssTarget: browserslist.map((query) => query.replace(/(_saf)? >= /, '')),
  emptyOutDir: true,
  assetsInlineLimit: 0,
  reportCompressedSize: false,
  // The script of a single file is one string, which loads only when a file is saved.
  chunkSizeWarningLimit: 800,
  // Vite's preloading adds tags to the host page's head.
  modulePreload: false,
};

const builds: Record<string, UserConfig['build']> = {
  production: {
    outDir: path('dist'),
    rolldownOptions: {
      input: {
        page: path('web/element/index.html'),
        embed: path('web/element/embed.html'),
        element: path('web/element/index.ts'),
      },
      preserveEntrySignatures: 'allow-extension',
      output: { ...names, entryFileNames: ({ name }) => (name === 'element' ? 'element.js' : names.chunkFileNames) },
    },
  },
  // One file that imports nothing, so that it can be copied into a game.
  phaser: {
    outDir: path('build/phaser'),
    copyPublicDir: false,
    rolldownOptions: {
      input: path('web/phaser/index.ts'),
      plugins: [phaserTypes],
      // Its WebAssembly is inside, so its address is not needed, and a game's bundler may not know of import.meta.
      transform: { define: { 'import.meta.url': '""' } },
      // Writing the types is most of this small build, which is no cause for a warning.
      checks: { bundlerTimings: false },
      platform: 'neutral',
      preserveEntrySignatures: 'strict',
      output: {
        entryFileNames: 'coyote-phaser.js',
        postBanner: `/*! coyote-playground/phaser\n\n${readFileSync(path('LICENSE'), 'utf8')}*/`,
      },
    },
  },
  // The script of a single file, with the module in it.
  single: {
    outDir: path('build/single'),
    copyPublicDir: false,
    assetsInlineLimit: Infinity,
    rolldownOptions: {
      input: path('web/element/single.ts'),
      output: {
        entryFileNames: 'single.js',
        codeSplitting: false,
        postBanner: `/*! coyote-playground\n\n${readFileSync(path('LICENSE'), 'utf8')}*/`,
      },
    },
  },
  // The API and the command. They share chunks with each other, and none with the page.
  package: {
    outDir: path('build/package'),
    copyPublicDir: false,
    rolldownOptions: {
      input: { index: path('web/api/index.ts'), cli: path('web/cli/main.ts') },
      // Node's own modules stay outside, and commander's `require` of them becomes an import.
      plugins: [esmExternalRequirePlugin({ external: [/^node:/, ...builtinModules] })],
      platform: 'neutral',
      preserveEntrySignatures: 'allow-extension',
      output: {
        ...names,
        entryFileNames: '[name].js',
        // What `loadCoyote` needs at once is one chunk: it compresses better, and a tick calls across no modules.
        codeSplitting: { groups: [{ name: 'core', test: /web[\\/]api[\\/]index\.ts$/ }] },
      },
    },
  },
};

export default defineConfig(({ mode }) => ({ ...shared, build: { ...build, ...builds[mode] } }));
