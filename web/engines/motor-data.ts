// The motor's state and events as the ports have them. Each move's memory is flat there, under names that begin with the move's.
import { eventHelp, stateFields } from '../../build/wasm/motor.ts';
import { anyJump, eventBits } from '../../build/wasm/tables.ts';
import { pascalCase } from './fields.ts';

export { enums } from '../../build/wasm/motor.ts';

export interface StateField {
  /** Empty for a field that all moves share. */
  move: string;
  name: string;
  /** `double`, `int`, `bool`, or the name of an enumeration. */
  type: string;
  timer?: 'since' | 'left';
  initial: number;
  help: string;
}

/** In a port, the body keeps the place and the plank that is being dropped through. */
const isTheBodys = ({ move, name }: { move: string; name: string }): boolean =>
  move === 'drop' || (!move && (name === 'x' || name === 'y'));

export const portFields: StateField[] = stateFields
  .filter((field) => !isTheBodys(field))
  .map(({ move, name, type, initial, help }) => {
    const timer = type === 'since' || type === 'left' ? type : undefined;
    const isWhole = timer || type.includes('int');
    return { move, name: move ? move + pascalCase(name) : name, type: isWhole ? 'int' : type, timer, initial, help };
  });

export const fieldsByMove: [move: string, fields: StateField[]][] = [...new Set(portFields.map(({ move }) => move))]
  .filter(Boolean)
  .map((move) => [move, portFields.filter((field) => field.move === move)]);

/** No port has the article's mover, and a respawn is outside its motor. */
export const portEvents: { name: string; bit: number; help: string; isJump: boolean }[] = Object.entries(eventBits)
  .filter(([name]) => name !== 'articleNudge' && name !== 'respawned')
  .map(([name, mask]) => ({
    name,
    bit: Math.log2(mask),
    help: eventHelp[name as keyof typeof eventHelp],
    isJump: (mask & anyJump) !== 0,
  }));
