// Fetches and compiles a module once, and makes instances of it.
import { messageOf } from '../check.ts';

const compiled = new Map<string, Promise<WebAssembly.Module>>();

async function download(url: URL): Promise<BufferSource> {
  // No import statement names a Node module, so bundlers for the browser have nothing to stub.
  if (url.protocol === 'file:' && typeof process === 'object')
    return process.getBuiltinModule('node:fs').readFileSync(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
  // Compiling from bytes works whatever the MIME type, and the module is too small to gain from streaming.
  return response.arrayBuffer();
}

async function compile(url: URL): Promise<WebAssembly.Module> {
  try {
    if (typeof WebAssembly !== 'object') throw new Error('WebAssembly is switched off in this browser');
    return await WebAssembly.compile(await download(url));
  } catch (error) {
    compiled.delete(url.href);
    throw new Error(`Could not load ${url.pathname.replace(/.*\//, '')}: ${messageOf(error)}`, { cause: error });
  }
}

export function compileOnce(url: URL): Promise<WebAssembly.Module> {
  // The catch above must run after the entry is set, so the work starts a tick later.
  const module = compiled.get(url.href) ?? Promise.resolve(url).then(compile);
  compiled.set(url.href, module);
  return module;
}

/** `factory` is the default export of Emscripten's glue. */
export async function instantiate<Module>(factory: (options: object) => Promise<Module>, url: URL): Promise<Module> {
  const module = await compileOnce(url);
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void => {
      WebAssembly.instantiate(module, imports).then(done, reject);
    };
    factory({ instantiateWasm }).then(resolve, reject);
  });
}
