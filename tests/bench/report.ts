export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Each round is compared with itself, so that a busy moment falls on both sides of the ratio. */
export const medianRatio = (tops: number[], bottoms: number[]) =>
  median(tops.map((top, round) => top / bottoms[round]));

export function timed(work: () => unknown) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function figure(name: string, value: number, unit: string, target?: { atMost?: number; atLeast?: number }) {
  const met = target && value <= (target.atMost ?? Infinity) && value >= (target.atLeast ?? -Infinity);
  const verdict = target
    ? `${met ? 'met   ' : 'MISSED'} ${target.atMost === undefined ? `≥ ${target.atLeast}` : `≤ ${target.atMost}`}`
    : '';
  console.log(
    `  ${name.padEnd(58)} ${String(Number(value.toPrecision(3))).padStart(7)} ${unit.padEnd(4)} ${verdict}`.trimEnd(),
  );
}
