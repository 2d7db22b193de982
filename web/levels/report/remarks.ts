// Gathers what an import guessed or could not work out, so that each kind is said once.
import { Mentions } from './doubts.ts';
import type { Doubt } from '../source.ts';

const notes = {
  emptied: 'These values are left empty',
  alike: 'These values have no names, and are all taken for solid',
  silent: 'Other tiles of their layer say that they collide, and these do not, so they are left empty',
  hinted: 'These tiles are known only by the names of their images or tilesets',
  planks: 'These are taken for one-way platforms, and may be solid',
  slopes: 'These slopes have no shape, so each leans on the ground beside it',
  rough: 'These have shapes that no tile has, and become the nearest one',
  lines: 'These are lines, and are taken for the top of the ground',
  landmark: 'Nothing is named as the goal, so this is taken for it',
  spawner: 'Nothing is named as the player, so this is taken for the spawn',
  hiddenMarker: 'These are hidden, and are used because nothing else takes their place',
  spawns: 'There are several spawns, and these are not used',
  moved: 'These objects are in a wall or off the edge, and are moved to the nearest free cell',
  hidden: 'These objects are hidden, and are left out',
  unused: 'These objects are not imported',
  misplaced: 'These objects are outside the layer or inside a wall, and are left out',
};

const doubts = {
  unknown: 'These tile types are not understood, and are taken for what the rest of their layer is',
  unknownEmpty: 'These tile types are not understood, and are left empty',
  unnamed: 'These values have no names, so nothing says how they differ, and all are taken for the same',
  unknownShape: 'These objects are not understood, and are taken for ground as the rest of their layer is',
  shapeless: 'These layers have shapes with no names, which may be collision, and are left out',
  uncovered: 'These layers are named like ground, but most of what they draw has no collision, and is left out',
  blockers: 'These may bar the way, and are left out',
  goals: 'There are several goals, and any one of them finishes the level',
  movers: 'These move, and are not imported',
  buried: 'These hazards are inside the ground, and are left out',
};

/** Warnings that are no guess, and so cannot be accepted. */
const faults = {
  lostSpawn: 'The spawn is outside the level or inside a wall',
  lostGoal: 'This goal is outside the level or inside a wall',
};

export class Remarks extends Mentions<keyof typeof notes | keyof typeof doubts | keyof typeof faults> {
  get notes(): string[] {
    return this.sentencesOf(notes);
  }

  get doubts(): Doubt[] {
    return this.doubtsOf(doubts);
  }

  get faults(): string[] {
    return this.sentencesOf(faults);
  }
}
