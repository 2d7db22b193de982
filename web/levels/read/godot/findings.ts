// What a scene has that a level cannot hold, or that was guessed. Each kind is said once.
import { Mentions } from '../../report/doubts.ts';
import type { Doubt } from '../../source.ts';

const notes = {
  player: 'No node is named as the player, so this is taken for it',
  namesakes: 'These files are not where the scene says, and are taken for their names',
  hidden: 'These layers are hidden, and are used since they still collide',
  disabled: 'These are disabled, and are left out',
  apart: 'These layers are on a canvas or parallax layer, and are taken for scenery',
  below: 'These hazards are under the level, where a fall kills anyway',
  evened: 'These platforms keep their path and period, with one speed and one pause throughout',
  unmasked: "These bodies are not in the player's collision mask, and are left out",
  data: 'This custom data is not used',
  stale: 'These layers have tiles that their tile set no longer has, which are left out as in Godot',
};

const doubts = {
  flags: 'This custom data is not understood, and its tiles are only what their collision makes them',
  masked:
    "The player's collision mask leaves out these collision layers, whose tiles may be hazards or platforms, and are left empty",
  unfollowed: 'These move in a way that is not imported, and stay where they start',
  scripted: 'These have scripts, which may move them or switch them off, and are imported as they start',
  tilted: 'These world boundaries are at an angle, and are left out',
  bare: 'These layers have no collision, nor has anything else in the scene, so what is solid is a guess',
};

export class Findings extends Mentions<keyof typeof notes | keyof typeof doubts> {
  said(): { notes: string[]; doubts: Doubt[] } {
    return { notes: this.sentencesOf(notes), doubts: this.doubtsOf(doubts) };
  }
}
