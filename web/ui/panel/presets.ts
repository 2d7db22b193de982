// Choosing a preset.
import type { TemplateResult } from 'lit-html';
import { defaultLevel } from '../../engine/level/built-in.ts';
import { defaultView } from '../../engine/tuning/view-settings.ts';
import { successorOf } from '../../link/levels.ts';
import { t } from '../../text/text.ts';
import { unitsInWords } from '../../wording/units.ts';
import { presetLabel } from '../../wording/words.ts';
import type { Context } from '../context.ts';
import { select } from '../kit.ts';
import type { Action } from '../session/actions.ts';
import { ownConfig } from '../session/state.ts';

/** On the full page a preset is another document, so the title and the camera stay with the one that was open. */
export function asPreset({ session, isPage }: Context, preset: string): Extract<Action, { type: 'set' }> {
  const tuning = { preset, params: session.engine.preset(preset), edits: undefined, label: undefined };
  return { type: 'set', config: isPage ? { ...tuning, title: '', view: defaultView } : tuning, opens: true };
}

/** A game's preset brings its level along, unless the person has gone to one of their own choosing. */
export function choosePreset(context: Context, preset: string): void {
  const { engine, state } = context.session;
  const own = ownConfig(state);
  const isTuned = Object.keys(engine.table.difference(own.params, engine.preset(own.preset))).length > 0;
  const set = asPreset(context, preset);
  const level = context.isPage ? engine.presetHomes[preset]?.level : undefined;
  const moves =
    level &&
    level !== own.level &&
    (successorOf(own.level) === defaultLevel || engine.presetFor(own.level) !== 'default');
  // Arrowing through the presets is one step of undo, which leads back to the tuning from before it.
  const isChosen = context.act(
    moves ? { type: 'open', config: { ...own, ...set.config, level, start: undefined } } : set,
    'preset',
  );
  if (isChosen && isTuned) {
    context.announce(t(context.isPage ? 'Your tuning is kept in the library.' : 'The preset replaced your changes.'));
  } else if (isChosen && moves) {
    announceUnits(context, preset);
  } else if (isChosen && level && level !== context.session.config.level) {
    const run = (): void => void context.act({ type: 'choose-level', level });
    offer(context, t('{what} has a level of its own.', { what: presetLabel(preset) }), t('Play it'), run);
  }
  context.handBackKeys();
}

/** A game brings its own units, and a number that is typed next is read in those. */
export function announceUnits(context: Context, preset: string): void {
  context.announce(
    t('{preset} is measured in {units}.', { preset: presetLabel(preset), units: unitsInWords(context.units) }),
  );
}

/** It lasts until the level or the preset changes. */
function offer({ session, notices }: Context, text: string, label: string, run: () => void): void {
  const { level, preset } = session.config;
  const applies = (): boolean => session.config.level === level && session.config.preset === preset;
  notices.show({ kind: 'done', text, action: { label, run, applies } });
}

/** For somebody who has gone to a game's level with another preset. */
export function offerOwnPreset(context: Context): void {
  const { engine, config } = context.session;
  const preset = engine.presetFor(config.level);
  if (preset !== 'default' && preset !== config.preset)
    offer(context, t('This level was drawn for {what}.', { what: presetLabel(preset) }), t('Use it'), () =>
      choosePreset(context, preset),
    );
}

export function presetList(context: Context): TemplateResult {
  const { engine, config } = context.session;
  const options = Object.keys(engine.presets).map((name) => [name, presetLabel(name)] as const);
  return select(t('Preset'), config.preset, options, (preset) => choosePreset(context, preset));
}
