export const limits = {
  /** A video is read piece by piece, and a GIF whole. */
  videoMegabytes: 2000,
  gifMegabytes: 100,
  longSide: 4096,
  shortSide: 2304,
  minutes: 10,
  /** Of the character's box. */
  leastSide: 4,
};

export function checkSize(width: number, height: number): void {
  const { longSide, shortSide } = limits;
  if (Math.max(width, height) > longSide || Math.min(width, height) > shortSide)
    throw new Error(
      `The clip is ${width} × ${height} pixels, and the limit is ${longSide} × ${shortSide}. Scale it down, or record a smaller window`,
    );
}

export function checkBytes({ size }: Blob, megabytes: number): void {
  if (size > megabytes * 1e6)
    throw new Error(`The clip is over the limit of ${megabytes} MB. Cut it down to the part with runs and jumps`);
}

export function checkLength(seconds: number): void {
  if (seconds > limits.minutes * 60)
    throw new Error(
      `The clip is over the limit of ${limits.minutes} minutes. Cut it down to the part with runs and jumps`,
    );
}
