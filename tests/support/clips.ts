// Draws clips of a made-up game, whose true path is known. It imports nothing, so a browser can run it too.
export interface Scene {
  frames: number;
  /** Of the game, if the clip skips some. */
  ticks?: number;
  /** Of the picture's 256 × 160 pixels. One that is not whole blurs them. */
  scale?: number;
  bars?: number;
  noise?: number;
  /** How fast the hills move, as a share of the camera's speed. */
  parallax?: number;
  /** Pixels a frame that the hills move by themselves. */
  wind?: number;
  camera?: 'still' | 'across' | 'both' | 'eased';
  /** The frame of the game that each frame of the clip shows. */
  shown?: (frame: number) => number;
  hidden?: (frame: number) => boolean;
}

const [width, height, floor] = [256, 160, 128];
const sprite = { width: 12, height: 16 };
export const truth = { jumpHeight: 50, speed: 2 };

function hash(x: number, y: number) {
  const mixed = Math.imul(Math.imul(x, 374761393) ^ Math.imul(y + 7, 668265263), 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 8) / 2 ** 24;
}

/** The middle of the feet at each tick: it stands, runs right with two jumps, stops, jumps, and runs back, over and over. */
function play({ frames, ticks = frames, camera = 'across' }: Scene) {
  const state = { x: 70, y: floor, speed: 0, facing: 1, cameraX: 0, cameraY: 0 };
  return Array.from({ length: ticks }, (_, tick) => {
    const beat = tick % 420;
    const steer = beat >= 30 && beat < 210 ? 1 : beat >= 290 && beat < 390 ? -1 : 0;
    const change = Math.min(Math.max(steer * truth.speed - state.speed, -0.125), 0.125);
    state.speed += change;
    state.x += camera === 'still' ? state.speed / 4 : state.speed;
    state.facing = steer || state.facing;
    const aloft = [70, 140, 235, 320].map((start) => (beat - start) / 40).find((share) => share > 0 && share < 1) ?? 0;
    state.y = floor - 4 * truth.jumpHeight * aloft * (1 - aloft);
    const ease = camera === 'eased' ? 0.08 : 1;
    const wanted = Math.min(Math.max(state.cameraX, state.x - 130), state.x - 70);
    if (camera !== 'still') state.cameraX += ease * (wanted - state.cameraX);
    if (camera === 'both' || camera === 'eased') state.cameraY += ease * (0.4 * (state.y - floor) - state.cameraY);
    const round = camera === 'eased' ? (value: number) => value : Math.round;
    const [x, y, cameraX, cameraY] = [state.x, state.y, state.cameraX, state.cameraY].map(round);
    const stride = aloft ? 3 : state.speed ? Math.floor(tick / 5) % 3 : 0;
    return { x, y, cameraX, cameraY, facing: state.facing, stride };
  });
}

/** From the middle of its feet, facing right. */
function creatureAt(x: number, y: number, stride: number, [coat, face, legs]: number[]) {
  if (y >= 0 || y < -16 || Math.abs(x) >= 6) return undefined;
  if (y < -10)
    return x < -4 || x > 5 ? undefined : y < -14 || x < -2 ? coat : x > 2 && x < 4 && y < -12 ? 0x101010 : face;
  if (y < -4)
    return Math.abs(x) < 4 ? (Math.abs(x - stride + 1) < 1 ? face : coat) : y < -7 && stride > 1 ? face : undefined;
  return Math.abs(Math.abs(x) - [2, 1, 3, 4][stride]) < 1.6 ? legs : undefined;
}

function levelAt(x: number, y: number) {
  const [column, row] = [Math.floor(x / 16), Math.floor(y / 16)];
  if (y < floor && !(row === 2 && hash(column, row) < 0.2)) return undefined;
  return (x & 15) === 0 || (y & 7) === 0 ? 0x402818 : ((x + 2 * y) & 15) < 3 ? 0xd09860 : 0xa06030;
}

function hillsAt(x: number, y: number) {
  if (y < 50 + 40 * hash(Math.floor(x / 24), 1)) return 0x88b8e8;
  return hash(Math.floor(x / 5), Math.floor(y / 5)) < 0.25 ? 0x70a890 : 0x386858;
}

export function drawnClip(scene: Scene) {
  const { scale = 1, bars = 0, noise = 0, parallax = 0.4, wind = 0, shown = (frame) => frame, hidden } = scene;
  const ticks = play(scene);
  const size = { width: Math.round(width * scale) + 2 * bars, height: Math.round(height * scale) };
  const data = new Uint8ClampedArray(4 * size.width * size.height);
  const isSharp = Number.isInteger(scale) && scene.camera !== 'eased';
  const samples = isSharp
    ? [[0.5, 0.5]]
    : [
        [0.125, 0.375],
        [0.375, 0.875],
        [0.625, 0.125],
        [0.875, 0.625],
      ];

  function draw(frame: number) {
    const tick = shown(frame);
    const now = ticks[tick];
    const isShown = !hidden?.(frame);
    function colourAt(across: number, down: number) {
      if (down >= 4 && down < 14 && across % 80 > 20)
        return hash(Math.floor(across / 2), Math.floor(down / 2) + (across > 240 ? tick >> 5 : 0)) < 0.5 ? 0xffffff : 0;
      const [x, y] = [across + now.cameraX, down + now.cameraY];
      const enemyX = ((x + Math.floor(tick / 2)) % 150) - 10;
      return (
        (isShown
          ? creatureAt((x - now.x) * now.facing, y - now.y, now.stride, [0xd83020, 0xf0c090, 0x2838b0])
          : undefined) ??
        creatureAt(-enemyX, y - floor, (tick >> 3) % 3, [0x8030a0, 0xf0c090, 0x303030]) ??
        levelAt(Math.floor(x), Math.floor(y)) ??
        hillsAt(across + Math.round(parallax * now.cameraX + wind * tick), down + Math.round(parallax * now.cameraY))
      );
    }
    for (let y = 0; y < size.height; y++) {
      for (let x = 0; x < size.width; x++) {
        let [red, green, blue] = [0, 0, 0];
        for (const sample of x < bars || x >= size.width - bars ? [] : samples) {
          const colour = colourAt((x - bars + sample[0]) / scale, (y + sample[1]) / scale);
          red += colour >> 16;
          green += (colour >> 8) & 255;
          blue += colour & 255;
        }
        const [at, grain] = [4 * (y * size.width + x), noise && noise * (2 * hash(x + 999 * frame, y) - 1)];
        data[at] = red / samples.length + grain;
        data[at + 1] = green / samples.length + grain;
        data[at + 2] = blue / samples.length - grain;
        data[at + 3] = 255;
      }
    }
    return { ...size, data };
  }

  /** The character's centre in the world, in the clip's pixels. */
  const centreAt = (frame: number) => ({
    x: bars + scale * ticks[shown(frame)].x,
    y: scale * (ticks[shown(frame)].y - sprite.height / 2),
  });
  const [boxWidth, boxHeight] = [scale * sprite.width, scale * sprite.height];
  return {
    ...size,
    box: { x: centreAt(0).x - boxWidth / 2, y: centreAt(0).y - boxHeight / 2, width: boxWidth, height: boxHeight },
    centreAt,
    /** Its pixels last until the next frame is drawn. */
    draw,
    *frames() {
      for (let frame = 0; frame < scene.frames; frame++) yield draw(frame);
    },
  };
}
