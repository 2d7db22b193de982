// The parts of the manual that come from the built module, so that they cannot go stale. A page asks for one with
// <!-- generated: NAME -->, for a demonstration with replay="generated: NAME", or for a level that several games share
// with level="generated: NAME".
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type GameMove, missesOf, playMove } from '../../tests/support/game-moves.ts';
import type { Coyote, FrameInput, LinkFields, SettingInfo } from '../../web/api/index.ts';
import { isTunable } from '../../web/engine/tuning/edition.ts';
import { portNames } from '../../web/engine/tuning/port-names.ts';

const api = (await import(pathToFileURL(join(process.cwd(), 'build/package/index.js')).href)) as {
  loadCoyote(): Promise<Coyote>;
};
const coyote = await api.loadCoyote();

function table(head: string[], rows: unknown[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function rangeOf({ type, min, max, unit, choices }: SettingInfo): string {
  return type === 'boolean' ? 'on, off' : type === 'choice' ? choices.join(', ') : `${min} to ${max} ${unit}`;
}

function parameters(): string {
  const { default: initial, article } = coyote.presets;
  const tunable = coyote.parameters.filter(isTunable);
  const groups = [...new Set(tunable.map(({ group }) => group))].map((group) => {
    const rows = tunable
      .filter((row) => row.group === group)
      .map((row) => [
        `**${row.label}** \`${row.key}\`<br>${row.help}`,
        rangeOf(row),
        initial[row.key],
        article[row.key],
      ]);
    return `## ${group}\n\n${table(['Parameter', 'Range', 'default', 'article'], rows)}`;
  });
  const view = coyote.viewSettings.map((row) => [`**${row.label}** \`${row.key}\`<br>${row.help}`, rangeOf(row)]);
  return [
    ...groups,
    `## Camera and feedback\n\nThese never affect a run.\n\n${table(['Setting', 'Range'], view)}`,
  ].join('\n\n');
}

function presets(): string {
  const rows = Object.entries(coyote.presetDescriptions).map(([preset, description]) => {
    const { height, airTime, widestGap } = coyote.measureJump({ preset });
    return [`\`${preset}\``, description, height.toFixed(1), airTime.toFixed(2), widestGap];
  });
  return table(['Preset', 'Character', 'Height (tiles)', 'Air time (s)', 'Widest gap'], rows);
}

const gameMoves = JSON.parse(readFileSync('tests/api/game-moves.json', 'utf8')) as GameMove[];

/** A sentence on how near a game's preset comes to its reference moves. */
function errorOf(game: string): string {
  const moves = gameMoves.filter((move) => move.game === game);
  const misses = moves.flatMap((move) => missesOf(move.expect, playMove(coyote, move)));
  const largest = (inTicks: boolean): number =>
    Math.max(...misses.filter(({ name }) => (name === 'airTicks') === inTicks).map(({ miss }) => miss));
  const ticks = `${largest(true)} ${largest(true) === 1 ? 'tick' : 'ticks'}`;
  return `Over ${moves.length} moves, at most ${largest(false).toFixed(3)} tile in length and ${ticks} in air time.`;
}

function stuck(mover: 'stepped' | 'swept'): LinkFields {
  const trace = JSON.parse(readFileSync('tests/traces/stuck-in-wall.json', 'utf8')) as {
    rows: string[];
    start: { x: number; y: number };
    ticks: number[][];
  };
  const inputs = trace.ticks.map(([x, down, up]): FrameInput => ({ x, jumpDown: !!down, jumpUp: !!up }));
  const nudges = mover === 'swept' ? { ledgeNudge: 0.3, cornerNudge: 0.3 } : {};
  return {
    preset: 'article',
    params: { mover, ...nudges },
    level: trace.rows.join('\n'),
    start: trace.start,
    inputs,
    view: { zoom: 1.4 },
  };
}

async function solved(level: string): Promise<string> {
  const { status, inputs } = await coyote.solve({ level });
  if (status !== 'solved') throw new Error(`The manual shows a route through a level that has none:\n${level}`);
  return coyote.encodeLink({ level, inputs });
}

/** Runs right, and jumps on passing each of these places. */
function jumpsAt(level: string, places: number[]): LinkFields {
  const world = coyote.createWorld({ level });
  const inputs: FrameInput[] = [];
  for (let next = 0; !world.state.finished && inputs.length < 600;) {
    const jumpDown = world.state.x > places[next];
    if (jumpDown) next++;
    inputs.push({ x: 1, jumpDown });
    world.step({ x: 1, jumpDown });
  }
  world.dispose();
  return { level, inputs };
}

/** The level text inside the guide's game that plays this replay. */
function inlineLevel(replay: string): string {
  const game = new RegExp(`replay="generated: ${replay}".*<pre>\\r?\\n([^<]+)</pre>`);
  const level = game.exec(readFileSync('docs/guide.md', 'utf8'))?.[1];
  if (!level) throw new Error(`The guide has no level text for the replay "${replay}"`);
  return level;
}

const levels: Record<string, string> = {
  // A floor, a step, a post and a low roof, all close by, since these games are zoomed in.
  rays: [
    'hint: Walk up to a wall or off an edge, and watch the rays.',
    '#..................#',
    '#..................#',
    '#..................#',
    '#..................#',
    '#..................#',
    '#####..............#',
    '#...........###....#',
    '#.......#...###....#',
    '#....P..#...####...#',
    '####################',
    '####################',
  ].join('\n'),
  // Wider and taller than the view, so that no edge holds the camera back.
  terraces: [
    '................................................................',
    '................................................................',
    '................................................................',
    '................................................................',
    '................................................................',
    '................................................................',
    '................................................................',
    '.....................................----.......................',
    '................................................................',
    '...........................................-----................',
    '................................................................',
    '..................................................-----.........',
    '................................................................',
    '...............-----.......................------...............',
    '................................................................',
    '........-----.......................------......................',
    '................................................................',
    '......................##.....P..................................',
    '################################################################',
    '################################################################',
    '################################################################',
    '################################################################',
    '################################################################',
    '################################################################',
  ].join('\n'),
  rooms: [
    'room: 20x12 at 0,0',
    'room: 20x12 at 20,0',
    'room: 40x12 at 40,0',
    '#..................##..................##......................................#',
    '#..................##..................##......................................#',
    '#..................##..................##......................................#',
    '#..................##..................##......................................#',
    '#..................##..................##......................................#',
    '#..................##..................##......................................#',
    '#..............................................................................#',
    '#.........................----................................----.............#',
    '#.......####......................................###..........................#',
    '#.......####...P.................###..............###..........................#',
    '################################################################################',
    '################################################################################',
  ].join('\n'),
  impacts: [
    'with: groundPound ladders',
    'enemy: 1x1 at 13,2 to 18,2 speed 2',
    '..........................',
    '..........................',
    '..........................',
    '..........................',
    '...P......................',
    '######H...................',
    '######H...................',
    '######H...................',
    '######H...................',
    '######H...................',
    '######H..............^^...',
    '##########################',
    '##########################',
  ].join('\n'),
};

const links: Record<string, string> = {
  stepped: await coyote.encodeLink(stuck('stepped')),
  swept: await coyote.encodeLink(stuck('swept')),
  // Before the first edge, and past the second. The search would jump late at both.
  'strict-gap': await coyote.encodeLink(jumpsAt(inlineLevel('strict-gap'), [5, 18.45])),
};
links.ledges = await solved('ledges');
// A held jump, then a tapped one.
const twoJumps = Array.from({ length: 240 }, (_, tick) => ({
  x: Number(tick > 15 && tick < 215),
  jumpDown: tick === 45 || tick === 150,
  jumpUp: tick === 100 || tick === 155,
}));
links.pair = await coyote.encodeLink({ level: 'flat', b: { preset: 'floaty' }, inputs: twoJumps });

const sections: Record<string, () => string> = {
  parameters,
  presets,
  'port-names': () =>
    table(
      ['Here', 'In the ports'],
      Object.entries(portNames)
        .filter(([key, name]) => name.replace(/Factor$/, '') !== key.replace(/Factor$/, ''))
        .map((pair) => pair.map((name) => `\`${name}\``)),
    ),
};
for (const { game } of gameMoves) sections[`error-${game}`] = (): string => errorOf(game);

export function expandGenerated(markdown: string): string {
  const found = <Part>(parts: Partial<Record<string, Part>>, name: string): Part => {
    if (parts[name] === undefined) throw new Error(`The manual asks for "${name}", which nothing generates`);
    return parts[name];
  };
  return markdown
    .replace(/<!-- generated: ([\w-]+) -->/g, (_, name: string) => found(sections, name)())
    .replace(/level="generated: ([\w-]+)"/g, (_, name: string) => `level="${found(levels, name)}"`)
    .replace(
      /replay="generated: ([\w-]+)"/g,
      (_, name: string) => `replay="${found(links, name).replaceAll('&', '&amp;')}"`,
    );
}
