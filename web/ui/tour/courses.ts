// The tour's levels and demonstrations, drawn to the size of a jump that is not known beforehand.
import { symbols } from '../../../build/wasm/tables.ts';
import type { JumpMeasures, Params } from '../../engine/types.ts';
import type { Cue, Lesson } from './steps.ts';

export type Course = Pick<Lesson, 'rows' | 'cues' | 'goal' | 'start'>;

/** A stretch of ground: its length, its height, and what stands at its start. A height of 0 is a pit of spikes. */
type Stretch = [length: number, height: number, thing?: string];

/** With a wall at each end, of the same height as the level. */
function rowsOf(stretches: Stretch[], headroom: number): string[] {
  const height = Math.max(...stretches.map(([, ground]) => ground)) + Math.ceil(headroom) + 2;
  return Array.from({ length: height }, (_, row) => {
    const y = height - 1 - row;
    const cells = stretches.map(([length, ground, thing]) => {
      const fill = y < ground || y === 0 ? '#' : ground === 0 && y === 1 ? '^' : '.';
      return thing && y === ground ? thing.padEnd(length, fill) : fill.repeat(length);
    });
    return `#${cells.join('')}#`;
  });
}

/** Each is for a character with these values, which are those that its step suggests. */
export class Courses {
  readonly #params: Params;
  readonly #measures: JumpMeasures;
  /** Of a running jump, in whole tiles, and with room to spare. */
  readonly #room: number;
  /** How far before a wall a running jump onto it begins. */
  readonly #lead: number;
  /** The ticks of a held jump. */
  readonly #held: number;

  constructor(params: Params, measures: JumpMeasures) {
    [this.#params, this.#measures] = [params, measures];
    this.#room = Math.min(Math.ceil(params.moveClamp * measures.airTime) + 4, 200);
    this.#lead = Math.min(params.extentsX + 0.2 + 0.7 * params.moveClamp * measures.timeToApex, this.#room - 2);
    this.#held = this.#ticks(measures.timeToApex + 0.1);
  }

  flag(): Course {
    const { moveClamp } = this.#params;
    const [flag, slack] = [4 + Math.ceil(moveClamp), Math.max(Math.ceil(moveClamp / 5), 2)];
    return {
      rows: rowsOf(
        [
          [2, 1],
          [flag - 3, 1, symbols.spawn],
          [2 * slack + 3, 1, symbols.checkpoint],
        ],
        this.#measures.height,
      ),
      goal: { stopsIn: [flag - slack, flag + 1 + slack] },
      cues: [this.#setOff(), { past: flag - this.#measures.stoppingDistance, x: 0 }],
    };
  }

  /** Up a step for each of `rises`, which are shares of the jump's height. */
  steps(...rises: number[]): Course {
    const { height } = this.#measures;
    let ground = 1;
    const stretches = rises.map((rise): Stretch => {
      ground = Math.max(ground + Math.sign(rise) * Math.max(Math.floor(Math.abs(rise) * height), +(height > 1.2)), 1);
      return [this.#room, ground];
    });
    const jumps = rises.flatMap((rise, at) => (rise > 0 ? this.#jumpAt(3 + (at + 1) * this.#room) : []));
    return {
      rows: rowsOf([[2, 1], [this.#room, 1, symbols.spawn], ...stretches, [1, ground, symbols.goal]], height),
      goal: { finishes: true },
      cues: [this.#setOff(), ...jumps],
    };
  }

  hopAndLeap(): Course {
    const cues: Cue[] = [
      { wait: this.#ticks(0.3), jump: this.#ticks(0.03) },
      { when: 'airborne' },
      { when: 'grounded', wait: this.#ticks(0.2), jump: this.#held },
    ];
    return { rows: this.#floor(), goal: { hopsAndLeaps: true }, cues };
  }

  edge(): Course {
    const { height } = this.#measures;
    return {
      rows: rowsOf(
        [
          [2, 4],
          [this.#room, 4, symbols.spawn],
          [this.#room + 2, 1],
          [1, 1, symbols.goal],
        ],
        height,
      ),
      goal: { events: ['coyoteJump'] },
      cues: [this.#setOff(), { when: 'airborne', wait: this.#ticks(0.06), jump: this.#held }],
    };
  }

  landing(): Course {
    const again = { landsIn: this.#ticks(0.08), jump: this.#held };
    const cues = [{ wait: this.#ticks(0.3), jump: this.#held }, again, again];
    return { rows: this.#floor(), goal: { events: ['buffered'] }, cues };
  }

  /** The head is just under a corner, which a jump meets half-way up. */
  corner(): Course {
    const { extentsX, extentsY } = this.#params;
    const rows = this.#floor();
    const ceiling = 1 + Math.max(Math.floor(2 * extentsY + this.#measures.height / 2), Math.ceil(2 * extentsY));
    const at = rows.length - 1 - ceiling;
    return {
      rows: rows.with(at, '#'.repeat(7) + rows[at].slice(7)),
      start: { x: 6.8 + extentsX, y: 1 + extentsY },
      goal: { events: ['cornerNudge', 'ledgeNudge'] },
      cues: [{ wait: this.#ticks(0.5), jump: this.#held }],
    };
  }

  highLedge(): Course {
    const { height, multiJumpHeight } = this.#measures;
    const rise = Math.max(Math.floor(1.35 * height), Math.ceil(height + 0.5));
    // Two low jumps may clear no more whole tiles than one, so those are made off a ledge.
    const [from, to] = rise < 0.85 * multiJumpHeight ? [1, 1 + rise] : [4, 1];
    // The second jump comes clear of the wall, where a press might kick off that.
    const wall = 3 + this.#room;
    const first = to > from ? this.#jumpAt(wall - this.#lead / 2) : { past: wall, jump: this.#held };
    return {
      rows: rowsOf(
        [
          [2, from],
          [this.#room, from, symbols.spawn],
          [2 * this.#room, to],
          [1, to, symbols.goal],
        ],
        height,
      ),
      goal: { events: ['airJump'], finishes: true },
      cues: [this.#setOff(), first, { when: 'apex', jump: this.#held }],
    };
  }

  walls(): Course {
    return {
      rows: rowsOf(
        [
          [2, 1],
          [this.#room, 1, symbols.spawn],
        ],
        4 * this.#measures.height,
      ),
      goal: { events: ['wallJump'] },
      cues: [this.#setOff(), this.#jumpAt(3 + this.#room), { when: 'sliding', wait: 1, jump: this.#held, x: 0 }],
    };
  }

  gap(): Course {
    const { moveClamp, dashSpeed, dashTime } = this.#params;
    const { height, airTime, timeToApex } = this.#measures;
    const gap = Math.min(Math.floor(0.8 * moveClamp * airTime + 0.6 * dashSpeed * dashTime), 200);
    return {
      rows: rowsOf(
        [
          [2, 3],
          [this.#room, 3, symbols.spawn],
          [gap, 0],
          [this.#room + 4, 3],
          [1, 3, symbols.goal],
        ],
        height,
      ),
      goal: { events: ['dashed'], finishes: true },
      cues: [
        this.#setOff(),
        { past: 2.7 + this.#room, jump: this.#held },
        { wait: this.#ticks(timeToApex), dash: true },
      ],
    };
  }

  #floor(): string[] {
    return rowsOf(
      [
        [6, 1],
        [14, 1, symbols.spawn],
      ],
      this.#measures.height,
    );
  }

  #ticks(seconds: number): number {
    return Math.max(Math.round(seconds * this.#params.tickRate), 1);
  }

  #setOff(): Cue {
    return { wait: this.#ticks(0.3), x: 1 };
  }

  #jumpAt(wall: number): Cue {
    return { past: wall - this.#lead, when: 'grounded', jump: this.#held };
  }
}
