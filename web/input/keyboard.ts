import type { Control, Controls } from './controls.ts';

/** By `code`, so that WASD is the same four places on every layout. */
const bindings = new Map<string, [Control, number]>();
for (const [control, value, ...codes] of [
  ['x', -1, 'ArrowLeft', 'KeyA'],
  ['x', 1, 'ArrowRight', 'KeyD'],
  ['y', 1, 'ArrowUp', 'KeyW'],
  ['y', -1, 'ArrowDown', 'KeyS'],
  ['jump', 1, 'Space', 'KeyZ', 'KeyC', 'KeyK'],
  ['dash', 1, 'ShiftLeft', 'ShiftRight', 'KeyX', 'KeyJ'],
  ['respawn', 1, 'KeyR'],
] as const) {
  for (const code of codes) bindings.set(code, [control, value]);
}

export interface KeyboardOptions {
  /** The game's own focus target. */
  stage: HTMLElement;
  /** Whether keys are the game's to take: always on the full page, and with focus inside an embed. */
  isActive: () => boolean;
  /** Gets each key that is neither typed text nor a game key. It returns whether it used it. */
  onShortcut: (event: KeyboardEvent) => boolean;
}

export function isTyping(target: EventTarget | undefined): boolean {
  return (
    target instanceof Element &&
    target.matches('textarea, select, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])')
  );
}

/** Feeds `controls` from the keyboard until `signal` aborts. */
export function listenForKeys(
  controls: Controls,
  { stage, isActive, onShortcut }: KeyboardOptions,
  signal: AbortSignal,
): void {
  const root = stage.getRootNode() as ShadowRoot;
  const releaseAll = (event: Event): void => controls.releaseAll('key:', event.timeStamp);
  const take = (event: KeyboardEvent): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  // A control that was reached by Tab keeps its keys. One that was clicked hands them back to the game.
  let usedPointer = false;
  let pointerDownAt = -Infinity;
  const keepsKey = (target: EventTarget, { code }: KeyboardEvent): boolean =>
    !usedPointer && target !== stage && target instanceof Node && root.contains(target) && !code.startsWith('Key');

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Tab') [usedPointer, pointerDownAt] = [false, -Infinity];
    const [target] = event.composedPath();
    if (!isActive() || isTyping(target) || root.querySelector('dialog[open]')) return;
    const binding = event.metaKey || event.ctrlKey || event.altKey ? undefined : bindings.get(event.code);
    if (!binding) {
      if (onShortcut(event)) take(event);
    } else if (!keepsKey(target, event)) {
      // Shift may be the start of Shift+Tab or of a chord, so it leaves the focus where it is.
      if (event.key !== 'Shift') stage.focus({ preventScroll: true });
      take(event);
      // A repeat is no new press, but it does tell of a direction that was held before the game had focus.
      if (!event.repeat || binding[0] === 'x' || binding[0] === 'y')
        controls.set(`key:${event.code}`, ...binding, event.timeStamp);
    }
  };
  const onKeyUp = (event: KeyboardEvent): void => {
    // macOS sends no keyup for a key that is let go while Meta is down.
    if (event.key === 'Meta') releaseAll(event);
    const binding = bindings.get(event.code);
    if (!binding) return;
    controls.set(`key:${event.code}`, binding[0], 0, event.timeStamp);
    if (event.composedPath()[0] === stage) take(event);
  };

  // Capturing on the window puts these ahead of the host page's shortcuts, wherever it listens for them.
  window.addEventListener('keydown', onKeyDown, { capture: true, signal });
  window.addEventListener('keyup', onKeyUp, { capture: true, signal });
  window.addEventListener('blur', releaseAll, { signal });
  window.addEventListener('contextmenu', releaseAll, { signal });
  document.addEventListener('visibilitychange', releaseAll, { signal });
  const onPointer = (event: Event): void => {
    usedPointer = true;
    pointerDownAt = event.timeStamp;
  };
  root.addEventListener('pointerdown', onPointer, { signal });
  root.addEventListener('pointerup', onPointer, { signal });
  root.addEventListener('focusin', (event) => (usedPointer = event.timeStamp - pointerDownAt < 200), { signal });
  root.addEventListener(
    'focusout',
    (event) => {
      const next = (event as FocusEvent).relatedTarget;
      if (!(next instanceof Node && root.contains(next)) || isTyping(next)) releaseAll(event);
    },
    { signal },
  );
}
