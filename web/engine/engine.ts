import type { MainModule as CoreModule } from '../../build/wasm/headless.js';
import { eventBits, moveNumbers, parameterColumns, parameterRows, presetRows } from '../../build/wasm/tables.ts';
import { point, positive, record, show, text } from './check.ts';
import { laterHelp } from './help.ts';
import { type RawLevel, partsOf } from './level/text.ts';
import { defaultLevel, levelText } from './level/built-in.ts';
import { anyJump } from './state.ts';
import { Table } from './table.ts';
import type {
  EventName,
  JumpMeasures,
  JumpTarget,
  LevelParts,
  MoveName,
  ParameterInfo,
  Params,
  Tuning,
  WorldOptions,
} from './types.ts';
import { World, bytesOf } from './world.ts';

/** One instance of a module, with its arguments checked and its results given names. */
export class Engine<Module extends CoreModule = CoreModule> {
  readonly module: Module;
  readonly table: Table<Params>;
  readonly presets: Readonly<Record<string, Readonly<Params>>>;
  readonly presetDescriptions: Readonly<Record<string, string>>;
  /** Of the presets that have their own: the built-in level that suits each, and its pixels to a tile. */
  readonly presetHomes: Readonly<Partial<Record<string, { level: string; tileSize: number }>>>;
  /** The bit of each event in `state.events`. */
  readonly events: Readonly<Record<EventName | 'anyJump', number>> = Object.freeze({ ...eventBits, anyJump });
  readonly moves: readonly MoveName[] = Object.keys(moveNumbers) as MoveName[];

  constructor(module: Module) {
    const parameters = parameterRows.map(
      (row) =>
        Object.fromEntries(parameterColumns.map((name, index) => [name, row[index]])) as unknown as ParameterInfo,
    );
    for (const [index, row] of parameters.entries()) {
      if (!row.help) Object.defineProperty(row, 'help', { get: () => laterHelp.at(index) ?? '' });
    }
    const presets = presetRows.map((preset) => ({
      ...preset,
      values: parameters.map((_, index) => preset.values[index] ?? presetRows[0].values[index] ?? 0),
    }));
    this.module = module;
    this.table = new Table<Params>('parameter', parameters);
    this.presets = Object.freeze(
      Object.fromEntries(presets.map(({ name, values }) => [name, Object.freeze(this.table.fromNumbers(values))])),
    );
    this.presetDescriptions = Object.fromEntries(presets.map(({ name, description }) => [name, description]));
    this.presetHomes = Object.fromEntries(
      presets.filter(({ level }) => level).map(({ name, level, tileSize }) => [name, { level, tileSize }]),
    );
  }

  preset(name: unknown = 'default'): Readonly<Params> {
    if (Object.hasOwn(this.presets, text('The preset', name))) return this.presets[name as string];
    throw new Error(`Unknown preset ${show(name)}. The presets are ${Object.keys(this.presets).join(', ')}`);
  }

  /** The level that a preset opens on, where none is named. */
  levelFor(preset: string): string {
    return (Object.hasOwn(this.presetHomes, preset) && this.presetHomes[preset]?.level) || defaultLevel;
  }

  /** The preset that a built-in level was drawn for. */
  presetFor(level: string): string {
    return Object.keys(this.presetHomes).find((preset) => this.levelFor(preset) === level) ?? 'default';
  }

  /** Every parameter's value. */
  resolve(tuning: Tuning = {}): Params {
    const { preset, params = {}, ...rest } = record('The options', tuning);
    const misplaced = Object.keys(rest).find((key) => this.table.find(key));
    if (misplaced) throw new Error(`${misplaced} belongs inside params`);
    return { ...this.preset(preset), ...this.table.check(params) };
  }

  createWorld(options: WorldOptions): World {
    const params = this.resolve(record('The options', options));
    return new World(
      this,
      levelText(options.level),
      params,
      options.start === undefined ? undefined : point('start', options.start),
    );
  }

  readLevel(level: string): LevelParts {
    const result = this.module.readLevel(levelText(level)) as RawLevel | string;
    if (typeof result === 'string') throw new Error(result);
    return partsOf(result);
  }

  measureJump(tuning?: Tuning): JumpMeasures {
    return this.module.measureJump(bytesOf(this.table.toNumbers(this.resolve(tuning)))) as JumpMeasures;
  }

  /** The values that give the jump, on top of `tuning.params`. */
  designJump(target: JumpTarget, tuning: Tuning = {}): Partial<Params> {
    const { height, timeToApex, distance } = record('The target', target);
    const base = this.resolve(tuning);
    const result = this.module.designJump(
      bytesOf(this.table.toNumbers(base)),
      positive('height', height),
      positive('timeToApex', timeToApex),
      distance === undefined ? 0 : positive('distance', distance),
    ) as number[] | string;
    if (typeof result === 'string')
      throw new Error(`A jump ${target.height} tiles high in ${target.timeToApex} s is out of range: ${result}`);
    const designed = this.table.fromNumbers(result);
    const { jumpHeight, minFallSpeed, maxFallSpeed } = designed;
    return { ...tuning.params, jumpHeight, minFallSpeed, maxFallSpeed, ...this.table.difference(designed, base) };
  }
}
