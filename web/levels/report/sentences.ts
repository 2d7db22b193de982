// What each diagnostic says, by its code.
import { show } from '../../engine/check.ts';

/** A few names, and a count of the rest. */
export function someOf(names: Iterable<string>): string {
  const all = [...new Set(names)].map((name) => JSON.stringify(name.slice(0, 100)));
  return all.slice(0, 12).join(', ') + (all.length > 12 ? ` and ${all.length - 12} more` : '');
}

type Sentence = (values: string[]) => string;
const listing =
  (opening: string): Sentence =>
  (names) =>
    `${opening}: ${someOf(names)}.`;

/** Why a thing is unsure. Their values are the things' names. */
export const doubts = {
  unknown: listing('Nothing says what these are, so they are left out'),
  guessed: listing('Nothing says for sure what these are, so each is a guess'),
  unmarked: listing('Other tiles of their layer say that they collide, and these do not, so they are left out'),
  plank: listing('These platforms may be solid or one-way, so each is a guess'),
  hidden: listing('These are hidden or switched off, and a game may still use them'),
  moves: listing('These move in a way that is not imported'),
  scripted: listing('These have a script or an animation, which may move them or switch them off'),
  field: listing('These have a setting that is not imported, and that may change how they collide'),
  misplaced: listing('These are inside a wall or off the edge, and are left out'),
  goal: listing('Nothing is named as the goal, and it may be one of these'),
  goals: listing('There are several goals, and one may be the way back'),
  spawn: listing('Nothing says for sure where the player starts, so this is a guess'),
  surplus: listing('A level has at most 256 zones, and 256 enemies and hazards, so the rest of these are left out'),
  unsure: listing('These are unsure'),
};

/** These too can affect play, and no answer settles them. */
export const faults = {
  'missing-file': ([file, unknown]) => `${JSON.stringify(file)} was not found. Not known without it: ${unknown}.`,
  'unreadable-file': ([file, unknown, problem]) =>
    `${JSON.stringify(file)} could not be read. ${problem}. Not known without it: ${unknown}.`,
  'more-missing': ([count]) => `${count} more ${count === '1' ? 'file is' : 'files are'} missing.`,
  'damaged-layer': ([problem]) => `${problem}. It is left out.`,
  'lost-spawn': listing('The spawn is outside the level or inside a wall'),
  'platform-limit': listing(
    'These moving platforms are past a limit of number, stops, speed, pause or place, and are cut down or left out',
  ),
  'nearly-solid': ([share]) =>
    `The level is nearly all solid (${share}%), so a picture may have been taken for its collision.`,
  'sealed-from-goal': ([place]) => `The spawn at ${place} is sealed in: solid tiles part it from every goal.`,
  sealed: ([place, size]) =>
    `The spawn at ${place} is sealed in a space of ${size} ${size === '1' ? 'tile' : 'tiles'}.`,
  'spawn-falls': ([place, under]) =>
    `The spawn at ${place} is over ${under}, so the character falls to its death unless it is steered.`,
} satisfies Record<string, Sentence>;

export const notes = {
  level: ([name, ...others]) => `This is level ${show(name)}. The others are ${someOf(others)}.`,
  'main-layer': ([name, ...others]) =>
    `This is layer ${show(name)}${others.length > 0 ? `, with ${someOf(others)}` : ''}.`,
  'layers-left-out': listing('These layers are left out'),
  unmatched: listing('The mapping names what this level does not have'),
  unapplied: listing('Some corrections are for what this level does not have'),
  'any-goal': ([name]) => `Any one ${show(name)} finishes the level. To ask whether each can be reached, use --each.`,
  emptied: listing('These values are left empty'),
  slopes: listing('These slopes have no shape, so each leans on the ground beside it'),
  rough: listing('These have shapes that no tile has, and become the nearest one'),
  lines: listing('These are lines, and are taken for the top of the ground'),
  moved: listing('These objects are in a wall or off the edge, and are moved to the nearest free cell'),
  outside: listing('These objects are outside the level, and are left out'),
  'many-pickups': () => 'The level has over 10,000 pick-ups, so their places are not kept.',
  'coins-kept': listing(
    'Some of these coins have no free cell, or are past the limit of 1024, and are kept as pick-ups',
  ),
  'many-rooms': listing('A level has at most 256 rooms, so the rest of these are left out'),
  'foe-still': listing('No path is known for these enemies, so they stand still'),
  'foe-speed': listing('No speed is known for these, so they follow their paths at 3 tiles/s'),
  'foe-fitted': listing(
    'These enemies and hazards are past a limit of size, stops, speed, pause or place, and are cut down',
  ),
  'added-spawn': ([place]) => `The level has no spawn, so one is put at ${place}.`,
  'added-row': () => 'The level has no spawn and no empty cell, so a row is added on top for one.',
  'no-room': () => 'Every cell of this layer is solid, so it has no room for the character.',
  'image-layers': listing('Image layers are not imported'),
  'column-names': () => 'The first row is taken for the names of the columns, and is left out.',
  'row-numbers': () => 'The first column is taken for the numbers of the rows, and is left out.',
  'title-line': ([line]) => `The line ${show(line)} is taken for a title.`,
  'last-separator': () => 'The separator that ends each row is not taken for a column.',
  'tile-size': ([pixels]) => `The scene has no tile map, so a tile is taken to be ${pixels} px.`,
  namesakes: listing('These files are not where the scene says, and are taken for their names'),
  'hidden-collides': listing('These layers are hidden, and are used since they still collide'),
  disabled: listing('These are disabled, and are left out'),
  apart: listing('These layers are on a canvas or parallax layer, and are taken for scenery'),
  below: listing('These hazards are under the level, where a fall kills anyway'),
  evened: listing('These platforms keep their path and period, with one speed and one pause throughout'),
  unmasked: listing("These bodies are not in the player's collision mask, and are left out"),
  data: listing('This custom data is not used'),
  stale: listing('These layers have tiles that their tile set no longer has, which are left out as in Godot'),
} satisfies Record<string, Sentence>;
