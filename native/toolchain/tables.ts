// The core's tables as TypeScript, so that no name, symbol or place is written down twice.

/** What native/bindings/describe.cpp prints. */
export interface Tables {
  parameters: { key: string; group: string; help: string; unit: string; type: string; choices: string[] }[];
  presets: { name: string; description: string; level: string; tileSize: number; values: number[] }[];
  tiles: { name: string; symbol: string; kind: string; label: string; shape: string; effect: string }[];
  tileShapes: { heights: number[]; area: number[] }[];
  spawn: string;
  abilities: { key: string; several: string; one: string; needs: string; button: string }[];
  zones: { name: string; label: string; actsOnGround: boolean; usualFlow: number[] }[];
  zoneRules: { zone: string; does: string; value: string; factor: string }[];
  buttons: { name: string; bit: number; help: string }[];
  events: string[];
  motor: {
    names: Record<string, string>;
    /** The names have commas between them. */
    enums: Record<string, { help: string; names: string }>;
    eventHelp: Record<string, string>;
    fields: { move: string; type: string; name: string; initial: number; help: string }[];
  };
  anyJump: number;
  moves: string[];
  columns: string[];
  numbers: string[];
  flags: string[];
}

function union(names: string[]): string {
  return names.map((name) => `'${name}'`).join(' | ');
}

function constant(name: string, help: string, value: unknown): string {
  return `/** ${help} */\nexport const ${name} = ${JSON.stringify(value)}${typeof value === 'object' ? ' as const' : ''};`;
}

function numbered(names: string[], numberOf: (index: number) => number): Record<string, number> {
  return Object.fromEntries(names.map((name, index) => [name, numberOf(index)]));
}

/** These run on every tick, where looking a button up by a name that varies takes several times as long. */
function buttonFunctions(buttons: Tables['buttons']): string[] {
  return [
    'export function isButton(key: string): boolean {',
    `  return ${buttons.map(({ name }) => `key === '${name}'`).join(' || ')};`,
    '}',
    'export function packButtons(',
    '  input: Record<string, unknown>,',
    '  pack: (name: string, bit: number, value: unknown) => number,',
    '): number {',
    '  let word = 0;',
    ...buttons.map(
      ({ name, bit }) =>
        `  if (input.${name} !== false && input.${name} !== undefined) word |= pack('${name}', ${2 ** bit}, input.${name});`,
    ),
    '  return word;',
    '}',
  ];
}

/** Whether the panel's first tab can show a parameter's help. */
function isShownFirst({ key, group }: Tables['parameters'][number], { abilities }: Tables): boolean {
  const first = [
    'moveClamp',
    'airAcceleration',
    'coyoteTimeThreshold',
    'jumpBuffer',
    ...abilities.map((row) => row.key),
  ];
  return first.includes(key) || ['Swimming', 'Zones', 'Things'].includes(group);
}

/** web/engine/help.ts loads it. */
export function helpOf(tables: Tables): string {
  const later = tables.parameters.map((row) => (isShownFirst(row, tables) ? '' : row.help));
  return `${constant('help', 'In the order of the table.', later)}\n`;
}

/** As text, these compress to half of what they would in the modules. A preset has only what differs from the first. */
function settings(tables: Tables): string[] {
  const { parameters, presets } = tables;
  const columns = Object.keys(parameters[0]);
  const rows = parameters.map((row) => Object.values(isShownFirst(row, tables) ? row : { ...row, help: '' }));
  const sparse = presets.map(({ values, ...rest }, index) => ({
    ...rest,
    values: Object.fromEntries(
      [...values.entries()].filter(([row, value]) => index === 0 || value !== presets[0].values[row]),
    ),
  }));
  return [
    `export const parameterColumns: string[] = ${JSON.stringify(columns)};`,
    `export const parameterRows: unknown[][] = ${JSON.stringify(rows)};`,
    'export const presetRows: { name: string; description: string; level: string; tileSize: number; values: Partial<Record<number, number>> }[] =',
    `  ${JSON.stringify(sparse)};`,
  ];
}

export function typeScriptOf(tables: Tables): string {
  const { parameters, tiles, spawn, buttons, events, moves, columns, flags } = tables;
  const fields = parameters.map(({ key, help, unit, type, choices }) => {
    const valueType = type === 'choice' ? union(choices) : type === 'boolean' ? type : 'number';
    return `  /** ${help}${unit && ` (${unit})`} */\n  ${key}: ${valueType};`;
  });
  const symbols = { ...Object.fromEntries(tiles.map(({ name, symbol }) => [name, symbol])), spawn };
  const bitOf = (index: number): number => 2 ** index;
  return [
    'export interface Params {',
    ...fields,
    '}',
    'export interface Buttons {',
    ...buttons.map(({ name, help }) => `  /** ${help} */\n  ${name}?: boolean;`),
    '}',
    `export type EventName = ${union(events)};`,
    `export type ZoneKind = ${union(tables.zones.map(({ name }) => name))};`,
    `export type MoveName = ${union(moves)};`,
    constant('symbols', 'The level text of each tile, and of the spawn.', symbols),
    constant(
      'buttonBits',
      'In a packed input.',
      Object.fromEntries(buttons.map(({ name, bit }) => [name, bitOf(bit)])),
    ),
    ...buttonFunctions(buttons),
    ...settings(tables),
    constant('eventBits', 'In `state.events`.', numbered(events, bitOf)),
    constant('poses', 'By the number that the module gives.', tables.motor.enums.Pose.names.split(', ')),
    constant('anyJump', 'The events that are a jump.', tables.anyJump),
    constant('moveNumbers', 'The scripted moves, as the module takes them.', numbered(moves, Number)),
    constant('column', 'Places in a row of a trace.', numbered(columns, Number)),
    constant('rowLength', 'Of a row of a trace.', columns.length),
    constant('flag', 'In the `flags` column.', numbered(flags, bitOf)),
    '',
  ].join('\n');
}

/** A constant each, which the bundler writes in place. Looking them up in an object slows every tick. */
export function readoutOf({ columns, numbers, flags, events }: Tables): string {
  return [
    ...[...columns, ...numbers].map((name, index) => constant(name, "Its place in a world's readout.", index)),
    ...flags.map((name, index) => constant(`${name}Flag`, 'Its bit in `flags`.', 2 ** index)),
    constant('landedEvent', 'Its bit in `events`.', 2 ** events.indexOf('landed')),
    '',
  ].join('\n');
}

/** What a world can be made and played without, and so is in a module of its own. */
export function listsOf({ tiles, tileShapes, abilities, zones, zoneRules }: Tables): string {
  return [
    constant('tiles', 'The kinds of tile. The spawn is not among them.', tiles),
    constant('tileShapes', 'Of each of `tiles`, in the units of tiles.def.', tileShapes),
    constant('zones', 'The kinds of zone.', zones),
    constant('zoneRules', "What each does, by the motor's names. tables/zones.def explains them.", zoneRules),
    constant('abilities', 'What a level can go without.', abilities),
    '',
  ].join('\n');
}

/** What only the exports need. */
export function motorOf({ motor: { names, enums, eventHelp, fields } }: Tables): string {
  const lists = Object.entries(enums).map(([name, row]) => ({ name, help: row.help, names: row.names.split(', ') }));
  return [
    constant('motorNames', 'What each parameter is called in the motor.', names),
    constant('enums', 'The enumerations of tables/enums.def.', lists),
    constant('eventHelp', 'By the name of the event.', eventHelp),
    constant('stateFields', "The fields of a character. A timer's type is `since` or `left`.", fields),
    '',
  ].join('\n');
}
