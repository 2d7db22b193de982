/** A controller that also aborts when `parent` does, and then leaves no listener on it. */
export function childController(parent: AbortSignal): AbortController {
  const child = new AbortController();
  if (parent.aborted) child.abort(parent.reason);
  parent.addEventListener('abort', () => child.abort(parent.reason), { signal: child.signal });
  return child;
}
