// The controls, as the stage names them.
import { type TemplateResult, html, nothing } from 'lit-html';
import { type Key, t } from '../../text/text.ts';
import { capitalised } from '../../wording/words.ts';
import { type Action, fullLabel, keysFor } from '../../input/bindings.ts';
import type { Context } from '../context.ts';
import { movesIn } from './moves.ts';

const buttons = ['jump', 'dash', 'run', 'grab'] as const;
const directions = ['left', 'up', 'down', 'right'] as const;
const actionWords: Record<Action, Key> = {
  left: 'left|control',
  right: 'right|control',
  up: 'up|control',
  down: 'down|control',
  jump: 'jump|control',
  dash: 'dash|control',
  run: 'run|control',
  grab: 'grab|control',
  respawn: 'respawn|control',
};

/** By the letters that most pads have. */
const padLabels: Record<Action, string> = {
  left: '◀',
  right: '▶',
  up: '▲',
  down: '▼',
  jump: 'A',
  dash: 'X',
  run: 'LT',
  grab: 'LB',
  respawn: 'Select',
};

function labelsOf({ bindings, session, byPad }: Context, action: Action): string[] {
  if (byPad) return session.uses(action) ? [padLabels[action]] : [];
  const keys = session.uses(action) ? keysFor(bindings, session.uses, action) : [];
  // One Shift without the other is named by its side.
  const shifts = keys.filter(({ code }) => code.startsWith('Shift'));
  return [...new Set(keys.map((key) => (shifts.length > 1 && shifts.includes(key) ? key.label : fullLabel(key))))];
}

/** What a hint's `{name}` stands for. */
export function controlName(context: Context, name: string): TemplateResult {
  if (context.touch && !context.byPad)
    return html`<b>${name === 'move' ? t('the pad') : capitalised(t(actionWords[name as Action]))}</b>`;
  const named: readonly Action[] = name === 'move' ? ['left', 'right'] : [name as Action];
  return html`<kbd>${named.map((action) => labelsOf(context, action).at(0) ?? t(actionWords[action])).join(' ')}</kbd>`;
}

export function keyLegend(context: Context): TemplateResult {
  const extras = movesIn(context.session);
  // An embed's legend is one line, in which a move matters more than a second key.
  const most = extras.length > 0 && !context.isPage ? 1 : 2;
  const item = (labels: string[], name: string): unknown =>
    labels.length > 0
      ? html`<span>${labels.slice(0, most).map((label) => html`<kbd>${label}</kbd>`)} ${name}</span>`
      : nothing;
  const moves = [0, 1]
    .map((choice) => directions.flatMap((way) => labelsOf(context, way).at(choice) ?? []).join(' '))
    .map((labels) => (labels === 'A W S D' ? 'WASD' : labels));
  return html`<span class="keys">
    ${item(moves.filter(Boolean), t('move|control'))}
    ${buttons.map((action) => item(labelsOf(context, action), t(actionWords[action])))}
    ${extras.map(({ action, legend }) => item(labelsOf(context, action).slice(0, 1), t(legend)))}
    ${item(labelsOf(context, 'respawn'), t(actionWords.respawn))}
    ${context.session.ghost && !context.byPad ? item(['B'], t('swap|control')) : nothing}
  </span>`;
}

/** For a screen reader. */
export function keysInWords(context: Context): string {
  const plain = (['left', 'right', ...buttons, 'respawn'] as const).map((action) => ({
    action,
    legend: actionWords[action],
  }));
  const keys = [...plain, ...movesIn(context.session, Infinity)].flatMap(({ action, legend }) =>
    labelsOf(context, action)
      .slice(0, 1)
      .map((label) => t('{key} is {action}|control', { key: label, action: t(legend) })),
  );
  return t('Platformer. {keys}. Tab or Escape leaves.', { keys: keys.join(', ') });
}
