import factory, { type MainModule } from '../../../build/wasm/game.js';
import { Engine } from '../engine.ts';

export type GameEngine = Engine<MainModule>;

let engine: GameEngine | undefined;

/** The one instance that a game's characters share. It is made on first use, with no waiting. */
export function gameEngine(): GameEngine {
  if (engine) return engine;
  // Whether the glue returns a promise depends on Emscripten's version. Each fills in its argument before it returns.
  const module = {};
  void factory(module);
  return (engine = new Engine(module as MainModule));
}
