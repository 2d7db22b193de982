import { html, nothing, svg } from 'lit-html';
import { eventBits } from '../../../../build/wasm/tables.ts';
import { countBefore } from '../../../engine/runs/activity.ts';
import { dashBit, grabBit, runBit } from '../../../engine/input.ts';
import type { Press } from '../../../engine/search/presses.ts';
import type { Run } from '../../../engine/runs/run.ts';
import { flag } from '../../../engine/state.ts';
import { type Key, said, t } from '../../../text/text.ts';
import { type Units, conversion } from '../../../wording/units.ts';

/** The ticks on show, which leave out rests, and how many there is room for. */
export interface Span {
  ticks: readonly number[];
  width: number;
}

const plotHeight = 38;
const laneHeight = 13;

const plots: { label: Key; unit: string; lines: Record<string, (run: Run, tick: number) => number> }[] = [
  { label: 'Height', unit: 'tiles', lines: { height: (run, tick) => run.at(tick, 'y') } },
  {
    label: 'Speed',
    unit: 'tiles/s',
    lines: { across: (run, tick) => run.at(tick, 'vx'), up: (run, tick) => run.at(tick, 'vy') },
  },
];

const lineTitles: Record<string, Key> = {
  height: 'height, {unit}|plot',
  across: 'across, {unit}|plot',
  up: 'up, {unit}|plot',
};

const flagged =
  (bit: number) =>
  (run: Run, tick: number): unknown =>
    run.at(tick, 'flags') & bit;
const reported =
  (bit: number) =>
  (run: Run, tick: number): unknown =>
    run.at(tick, 'events') & bit;
/** Each lane has one or two kinds of bar. An `optional` one is shown once it has a bar. */
const allLanes: { label: Key; optional?: boolean; bars: Record<string, (run: Run, tick: number) => unknown> }[] = [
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
  {
    label: 'Run, grab',
    optional: true,
    bars: { held: (run, tick) => run.inputs[tick] & runBit, grabbing: (run, tick) => run.inputs[tick] & grabBit },
  },
  {
    label: 'Climb, ladder',
    optional: true,
    bars: { grabbing: flagged(flag.climbing), ladder: flagged(flag.onLadder) },
  },
  {
    label: 'Crouch, wall',
    optional: true,
    bars: { crouching: flagged(flag.crouching), wall: flagged(flag.wallSliding) },
  },
  { label: 'Ledge|lane', optional: true, bars: { grabbing: flagged(flag.onLedge) } },
  { label: 'Glide|lane', optional: true, bars: { gliding: flagged(flag.gliding) } },
  { label: 'Pound|lane', optional: true, bars: { pounding: flagged(flag.pounding) } },
  { label: 'Swim|lane', optional: true, bars: { swimming: flagged(flag.swimming) } },
  { label: 'Stomp|lane', optional: true, bars: { stomp: reported(eventBits.stomped) } },
  {
    label: 'Coin, refill',
    optional: true,
    bars: { coin: reported(eventBits.collected), refill: reported(eventBits.refilled) },
  },
  { label: 'Ground', bars: { ground: flagged(flag.grounded) } },
  { label: 'Coyote|lane', bars: { coyote: flagged(flag.coyoteOpen) } },
  { label: 'Buffer', bars: { buffer: flagged(flag.bufferOpen) } },
];

export function drawPlots(
  run: Run,
  span: Span,
  presses: Press[],
  units: Units,
  onPress: (event: PointerEvent) => void,
): unknown {
  const { ticks, width } = span;
  const lanes = allLanes.filter(
    ({ optional, bars }) => !optional || Object.values(bars).some((isOn) => ticks.some((tick) => isOn(run, tick))),
  );
  const height = plots.length * plotHeight + lanes.length * laneHeight;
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
  const now = (read: (run: Run, tick: number) => number, unit: string): string =>
    run.position > 0 ? (read(run, run.position - 1) * conversion(unit, units).factor).toFixed(1) : '–';
  return html`<div class="plots">
    <div class="labels">
      ${plots.map(({ label, unit, lines }) => html`<p class="plot">${t(label)}<br />${Object.entries(lines).map(([name, read]) => html`<b class=${name} title=${t(lineTitles[name], { unit: said(conversion(unit, units).unit) })}>${name === 'height' ? nothing : name === 'up' ? ' y ' : 'x '}${now(read, unit)}</b>`)}</p>`)}
      ${lanes.map(({ label }) => html`<p>${t(label)}</p>`)}
    </div>
    <svg
      role="img"
      aria-label=${t('Height, speed, buttons, ground contact and assist windows over time')}
      height=${height}
      viewBox="0 0 ${width} ${height}"
      preserveAspectRatio="none"
      @pointerdown=${onPress}
    >
      ${presses.map(({ tick, kind }) => svg`<path class="press ${kind}" d="M${countBefore(ticks, tick)} 0V${height}" />`)}
      ${curves} ${bars}
      <path class="playhead" d="M${countBefore(ticks, run.position)} 0V${height}" />
    </svg>
  </div>`;
}
