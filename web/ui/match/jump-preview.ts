// A tuning's held and tapped running jumps, over a grid of tiles, and its figures.
import { html, nothing } from 'lit-html';
import { symbols } from '../../../build/wasm/tables.ts';
import type { Engine } from '../../engine/engine.ts';
import { pathThrough } from '../../engine/runs/arcs.ts';
import { withWorld } from '../../engine/runs/replay.ts';
import type { Params } from '../../engine/types.ts';
import { said, t } from '../../text/text.ts';
import { measuresOf } from '../../wording/measures.ts';
import type { Units } from '../../wording/units.ts';
import { measureList } from '../measure-list.ts';

const ground = `${symbols.empty}${symbols.spawn}\n${symbols.solid.repeat(2000)}`;
/** In seconds. A jump that lasts longer is cut off. */
const longest = 5;

/** As x and y pairs, from the origin. */
function runningJump(engine: Engine, params: Params, isHeld: boolean): number[] {
  return withWorld(engine, { level: ground, params }, (world) => {
    const ticks = longest * params.tickRate;
    for (let tick = 0; tick < ticks && (tick < 2 || world.state.vx < params.moveClamp); tick++) world.step({ x: 1 });
    const { x, y } = world.state;
    const points = [0, 0];
    for (let tick = 0; tick < ticks && (tick === 0 || world.state.y > y + 1e-6); tick++) {
      world.step({ x: 1, jumpDown: tick === 0, jumpUp: tick === 1 && !isHeld });
      points.push(world.state.x - x, world.state.y - y);
    }
    return points;
  });
}

export function jumpPreview(engine: Engine, params: Params, units: Units): unknown {
  const measures = measuresOf(engine, params);
  const [held, tapped] = [true, false].map((isHeld) => runningJump(engine, params, isHeld));
  const [across, up] = [0, 1].map((axis) => Math.ceil(Math.max(...held.filter((_, at) => at % 2 === axis)) + 0.25));
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count > 80 ? 0 : count + 1 }, (_, at) => line(at)).join('');
  const grid = lines(across, (x) => `M${x} 0V${-up}`) + lines(up, (y) => `M0 ${-y}H${across}`);
  const hasTap = measures.minHeight < 0.99 * measures.height;
  return html`<figure>
      <svg
        class="plot"
        role="img"
        aria-label=${t('The running jump')}
        viewBox="-0.1 ${-up - 0.1} ${across + 0.2} ${up + 0.2}"
      >
        <path class="grid" d=${grid} />
        <path class="floor" d="M0 0H${across}" />
        <path class="tapped" d=${hasTap ? pathThrough(tapped) : ''} />
        <path class="fitted" d=${pathThrough(held)} />
      </svg>
      <figcaption class="help">
        <span><i class="fitted"></i>${t('Held')}</span
        >${hasTap ? html`<span><i class="tapped"></i>${said('Tapped')}</span>` : nothing}
        <span>${t('A square is a tile.')}</span>
      </figcaption>
    </figure>
    <dl class="outcomes">${measureList(measures, units)}</dl>`;
}
