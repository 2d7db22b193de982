import { html, nothing, svg } from 'lit';
import { dashBit } from '../../../engine/input.ts';
import type { Press } from '../../../engine/presses.ts';
import type { Run } from '../../../engine/run.ts';
import { flag } from '../../../engine/state.ts';

/** A stretch of a run, in ticks. It may reach past the end. */
export interface Span {
  from: number;
  to: number;
}

const plotHeight = 38;
const laneHeight = 13;

const plots: { label: string; unit: string; lines: Record<string, (run: Run, tick: number) => number> }[] = [
  { label: 'Height', unit: 'tiles', lines: { height: (run, tick) => run.at(tick, 'y') } },
  {
    label: 'Speed',
    unit: 'tiles/s',
    lines: { across: (run, tick) => run.at(tick, 'vx'), up: (run, tick) => run.at(tick, 'vy') },
  },
];

const flagged =
  (bit: number) =>
  (run: Run, tick: number): unknown =>
    run.at(tick, 'flags') & bit;
/** Each lane has one or two kinds of bar. */
const lanes: { label: string; bars: Record<string, (run: Run, tick: number) => unknown> }[] = [
  {
    label: 'Left, right',
    bars: {
      left: (run, tick) => run.inputs[tick] & 0x80,
      right: (run, tick) => run.inputs[tick] & 0xff && !(run.inputs[tick] & 0x80),
    },
  },
  {
    label: 'Jump, dash',
    bars: {
      held: flagged(flag.jumpHeld),
      dashing: (run, tick) => run.inputs[tick] & dashBit || flagged(flag.dashing)(run, tick),
    },
  },
  { label: 'Ground', bars: { ground: flagged(flag.grounded) } },
  { label: 'Coyote', bars: { coyote: flagged(flag.coyoteOpen) } },
  { label: 'Buffer', bars: { buffer: flagged(flag.bufferOpen) } },
];
const height = plots.length * plotHeight + lanes.length * laneHeight;

function ticksOf(run: Run, { from, to }: Span): number[] {
  return Array.from({ length: Math.max(Math.min(to, run.length) - from, 0) }, (_, index) => from + index);
}

export function drawPlots(run: Run, span: Span, presses: Press[], onPointer: (event: PointerEvent) => void): unknown {
  const ticks = ticksOf(run, span);
  const curves = plots.map(({ lines }, index) => {
    const series = Object.entries(lines).map(([name, read]) => ({
      name,
      values: ticks.map((tick) => read(run, tick)),
    }));
    const all = series.flatMap(({ values }) => values);
    const low = Math.min(...all);
    const scale = (plotHeight - 6) / Math.max(Math.max(...all) - low, 1);
    const point = (value: number, at: number): string =>
      `${at + 1},${((index + 1) * plotHeight - 3 - (value - low) * scale).toFixed(1)}`;
    return series.map(({ name, values }) => svg`<polyline class=${name} points=${values.map(point).join(' ')} />`);
  });
  const bars = lanes.map((lane, index) =>
    Object.entries(lane.bars).map(([name, isOn]) => {
      const top = plots.length * plotHeight + index * laneHeight + 2;
      const runs = ticks
        .map((tick) => (isOn(run, tick) ? '1' : '0'))
        .join('')
        .matchAll(/1+/g);
      return svg`<path class=${name} d=${Array.from(runs, (on) => `M${on.index} ${top}h${on[0].length}v${laneHeight - 4}H${on.index}z`).join('')} />`;
    }),
  );
  const now = (read: (run: Run, tick: number) => number): string =>
    run.position > 0 ? read(run, run.position - 1).toFixed(1) : '–';
  return html`<div class="plots">
    <div class="labels">
      ${plots.map(({ label, unit, lines }) => html`<p class="plot">${label}<br />${Object.entries(lines).map(([name, read]) => html`<b class=${name} title="${name}, ${unit}">${name === 'height' ? nothing : name === 'up' ? ' y ' : 'x '}${now(read)}</b>`)}</p>`)}
      ${lanes.map(({ label }) => html`<p>${label}</p>`)}
    </div>
    <svg
      role="img"
      aria-label="Height, speed, buttons, ground contact and assist windows over time"
      height=${height}
      viewBox="0 0 ${span.to - span.from} ${height}"
      preserveAspectRatio="none"
      @pointerdown=${onPointer}
      @pointermove=${onPointer}
      @lostpointercapture=${onPointer}
    >
      ${presses.map(({ tick, kind }) => svg`<path class="press ${kind}" d="M${tick - span.from} 0V${height}" />`)}
      ${curves} ${bars}
      <path class="playhead" d="M${run.position - span.from} 0V${height}" />
    </svg>
  </div>`;
}
