// The controls, as the stage names them.
import { type TemplateResult, html, nothing } from 'lit-html';
import { capitalised } from '../../wording/words.ts';
import { type Action, fullLabel, keysFor } from '../../input/bindings.ts';
import type { Context } from '../context.ts';

const buttons = ['jump', 'dash', 'run', 'grab', 'respawn'] as const;
const directions = ['left', 'up', 'down', 'right'] as const;

function labelsOf({ bindings, session }: Context, action: Action): string[] {
  const keys = session.uses(action) ? keysFor(bindings, session.uses, action) : [];
  // One Shift without the other is named by its side.
  const shifts = keys.filter(({ code }) => code.startsWith('Shift'));
  return [...new Set(keys.map((key) => (shifts.length === 1 ? fullLabel(key) : key.label)))];
}

/** What a hint's `{name}` stands for. */
export function controlName(context: Context, name: string): TemplateResult {
  if (context.touch) return html`<b>${name === 'move' ? 'the pad' : capitalised(name)}</b>`;
  const named: readonly Action[] = name === 'move' ? ['left', 'right'] : [name as Action];
  return html`<kbd>${named.map((action) => labelsOf(context, action).at(0) ?? action).join(' ')}</kbd>`;
}

export function keyLegend(context: Context): TemplateResult {
  const item = (labels: string[], name: string): unknown =>
    labels.length > 0
      ? html`<span>${labels.slice(0, 2).map((label) => html`<kbd>${label}</kbd>`)} ${name}</span>`
      : nothing;
  const moves = [0, 1]
    .map((choice) => directions.flatMap((way) => labelsOf(context, way).at(choice) ?? []).join(' '))
    .map((labels) => (labels === 'A W S D' ? 'WASD' : labels));
  return html`<span class="keys">
    ${item(moves.filter(Boolean), 'move')} ${buttons.map((action) => item(labelsOf(context, action), action))}
    ${context.session.ghost ? item(['B'], 'swap') : nothing}
  </span>`;
}

/** For a screen reader. */
export function keysInWords(context: Context): string {
  const keys = (['left', 'right', ...buttons] as const).flatMap((action) =>
    labelsOf(context, action)
      .slice(0, 1)
      .map((label) => `${label} is ${action}`),
  );
  return `Platformer. ${keys.join(', ')}. Tab or Escape leaves.`;
}
