// The input actions, with the playground's keys and buttons.
import { usesButton } from '../../engine/tuning/abilities.ts';
import { type KeyAction, defaultKeys } from '../../engine/keys.ts';
import type { ProjectSource } from '../project.ts';

const deadZone = 0.22;

interface Action {
  name: string;
  /** Values of Godot's Key, JoyButton, and JoyAxis with a direction. */
  keys: number[];
  buttons: number[];
  axes: [axis: number, direction: number][];
}

const pad: Record<KeyAction, Pick<Action, 'buttons' | 'axes'>> = {
  left: { buttons: [13], axes: [[0, -1]] },
  right: { buttons: [14], axes: [[0, 1]] },
  up: { buttons: [11], axes: [[1, -1]] },
  down: { buttons: [12], axes: [[1, 1]] },
  jump: { buttons: [0, 3], axes: [] },
  dash: { buttons: [1, 2, 10], axes: [[5, 1]] },
  run: { buttons: [], axes: [[4, 1]] },
  grab: { buttons: [9], axes: [] },
  respawn: { buttons: [4], axes: [] },
};

const specialKeys: Partial<Record<string, number>> = {
  Space: 32,
  ArrowLeft: 4194319,
  ArrowUp: 4194320,
  ArrowRight: 4194321,
  ArrowDown: 4194322,
  ShiftLeft: 4194325,
  ShiftRight: 4194325,
};

function actionsOf({ level, config }: ProjectSource): Action[] {
  const uses = (button: string): boolean => usesButton(level, [config.params], button);
  return (Object.keys(pad) as KeyAction[]).map((action) => {
    // As in the playground, a tuning with a run and no dash runs by the dash's keys too.
    const own: KeyAction[] = action === 'run' && uses('run') && !uses('dash') ? ['dash', 'run'] : [action];
    const codes = own.flatMap((each) => defaultKeys[each].split(' '));
    return {
      name: action.replace(/^(left|right|up|down)$/, 'move_$1'),
      keys: [...new Set(codes.map((code) => specialKeys[code] ?? code.charCodeAt('Key'.length)))],
      buttons: own.flatMap((each) => pad[each].buttons),
      axes: own.flatMap((each) => pad[each].axes),
    };
  });
}

/** The properties of project.godot's `input` section. */
export function inputMap(source: ProjectSource): Record<string, string> {
  const entries = actionsOf(source).map(({ name, keys, buttons, axes }) => {
    const events = [
      ...keys.map((key) => `InputEventKey,"physical_keycode":${key}`),
      ...buttons.map((button) => `InputEventJoypadButton,"button_index":${button}`),
      ...axes.map(([axis, direction]) => `InputEventJoypadMotion,"axis":${axis},"axis_value":${direction}.0`),
    ].map((event) => `Object(${event},"device":-1)`);
    return [name, `{\n"deadzone": ${deadZone},\n"events": [${events.join(',\n')}]\n}`];
  });
  return Object.fromEntries(entries) as Record<string, string>;
}

/** `template` is default_actions.gd, whose table is empty. */
export function withDefaultActions(template: string, source: ProjectSource): string {
  const rows = actionsOf(source).map(({ name, ...inputs }) => `\t&"${name}": ${JSON.stringify(inputs)},\n`);
  return template.replace(
    'const ACTIONS := {}',
    `const DEAD_ZONE := ${deadZone}\nconst ACTIONS := {\n${rows.join('')}}`,
  );
}
