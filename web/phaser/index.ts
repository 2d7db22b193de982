// `coyote-playground/phaser`. It imports only Phaser's types, so it runs on whichever Phaser the game has. Its
// declarations, which the build writes, export every type that `addCharacter` leads to.
import type Phaser from 'phaser';
import { Character } from './character.ts';
import type { CharacterOptions, Sprite } from './types.ts';

/** Plays the controller on a tilemap layer or among Arcade bodies, and moves a sprite, until the scene shuts down. Call it in `create`. */
export function addCharacter<Shown extends Sprite>(
  scene: Phaser.Scene,
  options: CharacterOptions<Shown>,
): Character<Shown> {
  return new Character(scene, options);
}
