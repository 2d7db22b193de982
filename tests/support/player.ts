// A player who watches the character and reacts a little late, as a person does, and the sweep of one move's timing.
import type { Point, State } from '../../web/engine/types.ts';
import { coyote } from './coyote.ts';

/** What the player sees. `feet` is the height of the bottom of the box, and `waited` the ticks since the last move. */
export type Sight = State & { feet: number; waited: number };

/** A direction stays held until a later move changes it. */
export interface Move {
  cue: (sight: Sight) => boolean;
  x?: number;
  y?: number;
  press?: 'jump' | 'dash';
  /** Jump stays down until the next press of it, however the player usually holds it. */
  keepsJump?: boolean;
  /** It stays held too. */
  button?: 'run' | 'grab';
}

/** One obstacle, from the spawn or checkpoint in column `from` to where it is `done`. */
export interface Try {
  name: string;
  from: number;
  /** The direction held at first, which is right unless given. */
  holding?: number;
  moves: Move[];
  done: (sight: Sight) => boolean;
}

/** In ticks: how late each move follows its cue, and how long jump is held. */
export interface Habits {
  lags: number[];
  hold: number;
}

const patience = 900;

/** Plays from where the world is. With `forced`, that move takes its cue on that tick, whatever is on the screen. */
export function attempt(
  world,
  { holding = 1, moves, done }: Try,
  { lags, hold }: Habits,
  forced?: { move: number; tick: number },
) {
  const { deaths } = world.state;
  const cuedAt: number[] = [];
  const held = { run: false, grab: false };
  let [x, y, next, movedAt, releaseAt, events] = [holding, 0, 0, 0, -1, 0];
  for (let tick = 0; tick < patience; tick++) {
    const state = world.state;
    const sight = Object.assign(state, { feet: state.y - world.params.extentsY, waited: tick - movedAt });
    if (state.deaths > deaths) break;
    if (done(sight)) return { passed: true, cuedAt, events };
    const move = moves[next];
    if (move && cuedAt.length === next && (forced?.move === next ? tick >= forced.tick : move.cue(sight))) {
      cuedAt.push(tick);
      // A finger has to come up before it can go down again.
      if (move.press === 'jump' && releaseAt > tick) releaseAt = tick;
    }
    const acts = tick === cuedAt[next] + lags[next % lags.length];
    if (acts) [x, y, movedAt, next] = [move.x ?? x, move.y ?? y, tick, next + 1];
    if (acts && move.button) held[move.button] = true;
    const press = acts ? move.press : undefined;
    if (press === 'jump') releaseAt = move.keepsJump ? Infinity : tick + hold;
    world.step({ x, y, ...held, jumpDown: press === 'jump', jumpUp: tick === releaseAt, dashDown: press === 'dash' });
    events |= world.state.events;
  }
  return { passed: false, cuedAt, events };
}

/** A window this wide is not measured further. */
export const wideWindow = 24;

/** For each move, how many ticks in a row it can be made on, around the player's own, and still pass. */
export function windowsOf(world, one: Try, habits: Habits) {
  const start = world.save();
  const play = (forced?) => (world.restore(start), attempt(world, one, habits, forced));
  const { passed, cuedAt } = play();
  if (!passed) return one.moves.map(() => 0);
  return cuedAt.map((own, move) => {
    // Any earlier, and it would wait for the move before it, and be counted twice.
    const earliest = move === 0 ? 0 : cuedAt[move - 1] + habits.lags[(move - 1) % habits.lags.length] + 1;
    let width = 1;
    for (let tick = own + 1; width < wideWindow && play({ move, tick }).passed; tick++) width++;
    for (let tick = own - 1; width < wideWindow && tick >= earliest && play({ move, tick }).passed; tick--) width++;
    return width;
  });
}

/** Where the character stands at the spawn or checkpoint in a column. */
export function markerIn(level: string, column: number): Point {
  const { rows } = coyote.readLevel(level);
  const row = rows.findIndex((tiles) => 'PC'.includes(tiles[column]));
  if (row < 0) throw new Error(`${level} has no spawn or checkpoint in column ${column}`);
  return { x: column + 0.5, y: rows.length - 1 - row + coyote.presets.default.extentsY };
}
