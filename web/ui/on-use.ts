import type { Context } from './context.ts';

/** For a part that most embeds never show. What this returns gives the module, or begins to load it and renders again later. */
export function onUse<Module>(load: () => Promise<Module>): (context: Context) => Module | undefined {
  let loaded: Module | undefined;
  const waiting = new WeakSet<Context>();
  return (context) => {
    if (loaded || waiting.has(context)) return loaded;
    waiting.add(context);
    load().then(
      (module) => {
        loaded = module;
        context.update();
      },
      (error: unknown) => context.notices.fail(error),
    );
    return undefined;
  };
}
