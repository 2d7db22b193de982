// Never run. The check must find each of these, or it has gone blind.
AbortSignal.any([]); // api.AbortSignal.any_static
URL.canParse(''); // api.URL.canParse_static
Object.groupBy([], String); // javascript.builtins.Object.groupBy
new Set().union(new Set()); // javascript.builtins.Set.union
requestIdleCallback(String); // api.Window.requestIdleCallback
document.body.checkVisibility(); // api.Element.checkVisibility
document.body.addEventListener('scrollend', String); // api.Element.scrollend_event
new OffscreenCanvas(1, 1).getContext('webgl'); // api.OffscreenCanvas.getContext.webgl_context
new CompressionStream('brotli'); // api.CompressionStream.CompressionStream.brotli
export const { startViewTransition } = document; // api.Document.startViewTransition
