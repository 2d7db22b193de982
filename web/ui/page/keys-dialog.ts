import { html, nothing } from 'lit-html';
import { capitalised } from '../../wording/words.ts';
import {
  type Action,
  type Bindings,
  type Key,
  actionNames,
  defaultBindings,
  fullLabel,
  keyOf,
} from '../../input/bindings.ts';
import type { Context } from '../context.ts';
import { adoptStyles, button } from '../kit.ts';
import { showDialog } from './dialog.ts';
import styles from './keys-dialog.css?inline';

/** The browser, or finding the way around the page, needs these. */
const reserved = /^(|Tab|Escape|Enter|NumpadEnter|CapsLock|ContextMenu|F\d+|(Control|Alt|Meta|OS)(Left|Right))$/;

/** A key of the game's comes before these. */
const shortcuts = /^[tbp,.]$/i;

/** A key is shown as it is printed on this keyboard, whatever the layout. */
function pressedKey({ code, key }: KeyboardEvent): Key {
  return /^\S$/u.test(key) && !code.startsWith('Numpad') ? { code, label: key.toUpperCase() } : keyOf(code);
}

function withKey(bindings: Bindings, code: string, added?: { action: Action; key: Key }): Bindings {
  const keysOf = (action: Action): Key[] => [
    ...(added?.action === action ? [added.key] : []),
    ...bindings[action].filter((key) => key.code !== code),
  ];
  return Object.fromEntries(actionNames.map((action) => [action, keysOf(action)])) as Record<Action, Key[]>;
}

/** `save` may throw, and the keys then last only as long as the tab. */
export function showKeysDialog(context: Context, save: (bindings: Bindings) => void): void {
  adoptStyles(context.root, styles);
  let waitingFor: Action | undefined;
  let status = '';
  showDialog(context, 'Keys', (redraw) => {
    const set = (bindings: Bindings, said: string): void => {
      context.bindings = bindings;
      [waitingFor, status] = [undefined, said];
      try {
        save(bindings);
      } catch {
        status += " This browser's storage is full or blocked, so it will be forgotten with this tab.";
      }
      context.update();
      redraw();
    };
    const wait = (action: Action | undefined): void => {
      [waitingFor, status] = [action, action ? `Press a key for ${action}, or Escape.` : ''];
      redraw();
    };
    const onKey = (event: KeyboardEvent): void => {
      if (!waitingFor || event.repeat) return;
      if (event.key !== 'Tab') event.preventDefault();
      if (event.key === 'Tab' || event.key === 'Escape') return wait(undefined);
      const key = pressedKey(event);
      if (reserved.test(key.code)) {
        status = `${event.key} is needed by the browser. Press another key for ${waitingFor}.`;
        return redraw();
      }
      const before = actionNames.find((action) => context.bindings[action].some(({ code }) => code === key.code));
      const moved =
        before && before !== waitingFor
          ? `, and no longer ${before}`
          : shortcuts.test(key.label)
            ? ', and no longer a shortcut'
            : '';
      set(
        withKey(context.bindings, key.code, { action: waitingFor, key }),
        `${key.label} is now ${waitingFor}${moved}.`,
      );
    };
    const row = (action: Action): unknown => {
      const keys = context.bindings[action];
      const chip = ({ code, label }: Key): unknown => {
        const name = fullLabel({ code, label });
        const remove = (): void => set(withKey(context.bindings, code), `${name} is no longer ${action}.`);
        return html`<span class="chip"
          >${name}${button(`Remove ${name} from ${action}`, remove, { icon: 'close', look: 'bare' })}</span
        >`;
      };
      const add = (event: MouseEvent): void => {
        // Safari does not focus a button that is clicked.
        (event.currentTarget as HTMLElement).focus();
        wait(action);
      };
      return html`<dt>${capitalised(action)}</dt>
        <dd class="row">
          ${button(`Add a key for ${action}`, add, { icon: 'plus', look: 'bare', pressed: waitingFor === action })}
          ${keys.map(chip)} ${keys.length === 0 ? html`<span class="error">No key</span>` : nothing}
        </dd>`;
    };
    // Space would press the button again as it came up.
    const onKeyUp = (event: KeyboardEvent): void => {
      if (event.code === 'Space' && status.startsWith('Space is now')) event.preventDefault();
    };
    return html`<dl class="bindings" @keydown=${onKey} @keyup=${onKeyUp}>${actionNames.map(row)}</dl>
      <p class="help">Run and grab work in a tuning that has them. With no dash, the dash's keys run too.</p>
      <div class="row bindings-foot">
        <p role="status">${status}</p>
        ${button('Reset keys', () => set(defaultBindings, 'The keys are as they came.'))}
      </div>`;
  });
}
