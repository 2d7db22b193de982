// Explains each press of jump. What would have helped is found by re-running, so no rule is repeated here.
import type { Engine } from '../engine.ts';
import { jumpDownBit } from '../input.ts';
import { secondsLate } from './margins.ts';
import { playLog, withWorld } from '../runs/replay.ts';
import type { Run } from '../runs/run.ts';
import { column, flag, rowLength } from '../state.ts';
import type { Params } from '../types.ts';
import { t } from '../../text/text.ts';

export interface Press {
  tick: number;
  kind: 'plain' | 'assisted' | 'missed';
  text: string;
  /** Of a press that gave no jump but nearly did, such as "33 ms too late". */
  missedBy?: string;
  /** Parameters with which a re-run from `tick` gives the jump. */
  fix?: { params: Partial<Params>; label: string };
}

const windows = [
  { key: 'coyoteTimeThreshold', name: 'coyote time', miss: '{time} too late|press', event: 'coyoteJump' },
  { key: 'jumpBuffer', name: 'jump buffer', miss: '{time} too early|press', event: 'buffered' },
  { key: 'wallCoyoteTime', name: 'wall coyote time', miss: '{time} too late for the wall|press', event: 'wallJump' },
] as const;
/** A jump is named by the first of these that it has. */
const jumpNames = [
  ['wallBounce', 'wall bounce'],
  ['wallJump', 'wall jump'],
  ['climbJump', 'climb jump'],
  ['slideJump', 'slide jump'],
  ['dashJump', 'dash jump'],
] as const;
/** An air jump this close to a window was probably meant as the other kind. */
const nearMissMs = 120;

/** How times are written: how long something took, and the value of a window. Both are given in seconds. */
export interface Wording {
  span(seconds: number): string;
  setting(seconds: number): string;
}
const inSeconds: Wording = {
  span: (seconds) => t('{time} ms', { time: Math.round(seconds * 1000) }),
  setting: (seconds) => t('{time} s', { time: seconds }),
};

/** The window that missed by least, up to `maxMs`, with the smallest value on its slider that catches the press. */
function nearestMiss(
  engine: Engine,
  run: Run,
  tick: number,
  end: number,
  maxMs: number,
  wording: Wording,
): (Required<Pick<Press, 'fix' | 'text' | 'missedBy'>> & { ms: number }) | undefined {
  const { setup, log } = run.excerpt(tick);
  const before = tick - (run.length - log.inputs.length);
  return withWorld(engine, setup, (world) => {
    playLog(engine, world, {
      ...log,
      inputs: log.inputs.subarray(0, before),
      changes: log.changes.filter((change) => change.tick <= before),
    });
    const [state, own] = [world.save(), world.params];
    const ownWindows = Object.fromEntries(windows.map(({ key }) => [key, own[key]]));
    const misses = windows.flatMap(({ key, name, miss, event }) => {
      const fires = (seconds: number): boolean => {
        world.setParams({ ...ownWindows, [key]: seconds });
        world.restore(state);
        const rows = world.trace(run.inputs.subarray(tick, end));
        let at = column.events;
        while (at < rows.length && !(rows[at] & engine.events.anyJump)) at += rowLength;
        const events = at < rows.length ? rows[at] : 0;
        return (events & engine.events[event]) !== 0 && !(events & engine.events.airJump);
      };
      const { step } = engine.table.row(key);
      const secondsAt = (steps: number): number => Number((steps * step).toFixed(6));
      // A window that is longer by `maxMs` and two ticks is sure to cover a miss of `maxMs`.
      const longest = Math.min(own[key] + maxMs / 1000 + 2 / own.tickRate, 1);
      let [low, high] = [Math.floor(own[key] / step), Math.ceil(longest / step)];
      if (!fires(secondsAt(high))) return [];
      while (high - low > 1) {
        const middle = Math.floor((low + high) / 2);
        if (fires(secondsAt(middle))) high = middle;
        else low = middle;
      }
      const seconds = secondsAt(high);
      // A press, and a wall in reach, count on their own tick even with no window.
      const ticksOf = (window: number): number =>
        Math.max(engine.module.windowTicks(window, own.tickRate), key === 'coyoteTimeThreshold' ? 0 : 1);
      // At a high rate, one step of the slider is more than a tick.
      let ticks = ticksOf(seconds);
      while (ticks - 1 > ticksOf(own[key]) && fires((ticks - 1) / own.tickRate)) ticks--;
      const missedBy = (ticks - ticksOf(own[key])) / own.tickRate;
      const words = { miss: t(miss, { time: wording.span(missedBy) }), name: t(name), value: wording.setting(seconds) };
      return [
        {
          ms: Math.round(missedBy * 1000),
          missedBy: words.miss,
          text: t('{miss}; {name} {value} would have caught it', words),
          fix: { params: { [key]: seconds }, label: t('Set {name} to {value}|press', words) },
        },
      ];
    });
    return misses.sort((a, b) => a.ms - b.ms).find(({ ms }) => ms <= maxMs);
  });
}

/** Undefined until enough has been played after the press to tell. */
export function explainPress(engine: Engine, run: Run, tick: number, wording: Wording = inSeconds): Press | undefined {
  const { events: bit } = engine;
  const tickRate = run.tickRateAt(tick);
  // A press can act until the next one, and no window is longer than a second.
  let end = tick + 1;
  while (
    end < Math.min(run.length, tick + tickRate) &&
    !(run.inputs[end] & jumpDownBit) &&
    !(run.at(end - 1, 'events') & bit.landed)
  )
    end++;
  let fired = tick;
  while (fired < end && !(run.at(fired, 'events') & (bit.anyJump | bit.dropped))) fired++;
  const events = fired < end ? run.at(fired, 'events') : 0;
  const waited = wording.span((fired - tick) / tickRate);

  if (events & bit.ladderJump) return { tick, kind: 'plain', text: t('left the ladder') };
  if (events & bit.swam)
    return {
      tick,
      kind: 'plain',
      text: t(run.at(fired, 'flags') & flag.swimming ? 'stroke' : 'jump out of the water'),
    };
  if (events & bit.dropped) return { tick, kind: 'plain', text: t('dropped through') };
  if (events & bit.coyoteJump) {
    const late = secondsLate(run, tick);
    const text = late ? t('coyote jump, {time} after the edge', { time: wording.span(late) }) : t('coyote jump');
    return { tick, kind: 'assisted', text };
  }
  if (events & (bit.groundJump | bit.wallJump | bit.climbJump)) {
    const name = t(jumpNames.find(([event]) => events & bit[event])?.[1] ?? 'jump');
    if (fired === tick) return { tick, kind: 'plain', text: name };
    return {
      tick,
      kind: 'assisted',
      text: t(
        events & bit.groundJump
          ? 'buffered {name}, pressed {waited} before landing'
          : 'buffered {name}, pressed {waited} before the wall',
        { name, waited },
      ),
    };
  }
  const isOpen = end === run.length && end < tick + tickRate && !(run.at(end - 1, 'events') & bit.landed);
  if (!events && isOpen && run.at(end - 1, 'flags') & flag.bufferOpen) return undefined;
  if (!events && run.at(tick, 'flags') & flag.bouncing)
    return { tick, kind: 'plain', text: t("not needed: the spring's bounce was faster than a jump") };
  for (let at = tick; !events && at < end; at++) {
    if (run.at(at, 'flags') & flag.gliding) return { tick, kind: 'plain', text: t('began a glide') };
    if (run.at(Math.max(at - 1, 0), 'events') & bit.stomped)
      return { tick, kind: 'plain', text: t('bounced off an enemy') };
  }
  const miss = nearestMiss(engine, run, tick, end, events ? nearMissMs : Infinity, wording);
  if (events)
    return miss
      ? { tick, kind: 'plain', text: t('air jump: {why}', { why: miss.text }), fix: miss.fix }
      : { tick, kind: 'plain', text: t('air jump') };
  if (miss)
    return {
      tick,
      kind: 'missed',
      text: t('missed: {why}', { why: miss.text }),
      missedBy: miss.missedBy,
      fix: miss.fix,
    };
  return {
    tick,
    kind: 'missed',
    text:
      run.at(tick, 'events') & bit.dashed
        ? t('missed: a dash began on the same tick')
        : run.at(tick, 'flags') & flag.dashing && !run.world.params.jumpEndsDash
          ? t('missed: there is no jumping out of a dash')
          : t('missed: in the air, with no jump left'),
  };
}
