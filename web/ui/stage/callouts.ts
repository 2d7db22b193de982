import type { Point } from '../../engine/types.ts';
import { jumpDownBit } from '../../engine/input.ts';
import { said, speaking, t } from '../../text/text.ts';
import { type Assist, assistDetail, assistLabels, assistsIn } from '../../wording/assists.ts';
import type { Context } from '../context.ts';

/** Jumps that are hard to tell from a plain one are named too, by the first of these that they have. */
const feats = { slideJump: 'Slide jump', dashJump: 'Dash jump', wallBounce: 'Wall bounce' } as const;
/** So are these, which can come with an assist. */
const deeds = { stomped: 'Stomp|callout', pounded: 'Ground pound', refilled: 'Refill|callout' } as const;
/** Each is also the label's class. */
type Kind = Assist | 'missed' | 'feat';

const lifeSeconds = 1.8;

/** Says, at the place, when an assist has saved a jump, and in a lesson, by how much a fatal one missed. */
export class Callouts {
  readonly element: HTMLElement = Object.assign(document.createElement('div'), { className: 'callouts' });
  readonly #context: Context;
  readonly #shown = new Map<Kind, { label: HTMLElement; place: Point; ticksLeft: number }>();

  constructor(context: Context) {
    this.#context = context;
    context.session.listen((event) => {
      if (event === 'tick') speaking(context.speech.language, () => this.#onTick());
      if (event === 'cut') for (const assist of this.#shown.keys()) this.#remove(assist);
    }, context.signal);
  }

  /** Keeps each label under its place, inside the view and off the character. */
  follow(): void {
    if (this.#shown.size === 0) return;
    const { stage, session } = this.#context;
    const { state, params } = session.run.world;
    const character = stage.toScreen(state);
    const reach = (Math.max(params.extentsX, params.extentsY) + 0.5) * stage.camera.scale;
    for (const { label, place } of this.#shown.values()) {
      const [halfWidth, halfHeight] = [label.offsetWidth / 2, label.offsetHeight / 2];
      const at = stage.toScreen(place);
      const { left, right, bottom } = stage.covered;
      let x = Math.min(Math.max(at.x, left + halfWidth + 4), stage.width - right - halfWidth - 4);
      const y = Math.min(at.y + 0.7 * stage.camera.scale + halfHeight, stage.height - bottom - halfHeight - 2);
      // With no room below its place, it goes behind the character.
      if (y - halfHeight < at.y)
        x = Math.max(Math.min(x - state.facing * (halfWidth + reach), stage.width - halfWidth), halfWidth);
      const isInTheWay =
        Math.abs(x - character.x) < halfWidth + reach && Math.abs(y - character.y) < halfHeight + reach;
      label.classList.toggle('faint', isInTheWay || at.x < -halfWidth || at.x > stage.width + halfWidth);
      label.style.translate = `${x - halfWidth}px ${y - halfHeight}px`;
    }
  }

  #remove(assist: Kind): void {
    this.#shown.get(assist)?.label.remove();
    this.#shown.delete(assist);
  }

  #onTick(): void {
    const { engine, run } = this.#context.session;
    for (const [assist, callout] of this.#shown) if (--callout.ticksLeft <= 0) this.#remove(assist);
    const tick = run.position - 1;
    const events = run.at(tick, 'events');
    if (events & engine.events.died && this.#context.session.level.tune.length > 0) void this.#explainMiss(tick);
    if (!events) return;
    const feat = (Object.keys(feats) as (keyof typeof feats)[]).find((name) => events & engine.events[name]);
    if (feat) return this.#show('feat', tick, t(feats[feat]), '');
    const deed = (Object.keys(deeds) as (keyof typeof deeds)[]).find((name) => events & engine.events[name]);
    if (deed) this.#show('feat', tick, t(deeds[deed]), '');
    if (events & engine.events.grabbedWall && run.world.state.onLedge) this.#show('feat', tick, t('Ledge grab'), '');
    for (const assist of assistsIn(engine, events))
      this.#show(assist, tick, said(assistLabels[assist]), ` ${assistDetail(run, assist, tick)}`);
  }

  #show(kind: Kind, tick: number, name: string, detail: string): void {
    const { run } = this.#context.session;
    const { tickRate, extentsY } = run.world.params;
    this.#remove(kind);
    const label = Object.assign(document.createElement('p'), { className: `callout pill ${kind}` });
    label.part.add('assist');
    label.append(Object.assign(document.createElement('b'), { textContent: name }), detail);
    const from = Math.max(tick - 1, 0);
    const place = { x: run.at(from, 'x'), y: run.at(from, 'y') - extentsY };
    this.#shown.set(kind, { label, place, ticksLeft: lifeSeconds * tickRate });
    this.element.append(label);
  }

  async #explainMiss(died: number): Promise<void> {
    const { session, signal, speech } = this.#context;
    const { engine, run } = session;
    const { revision } = run;
    const first = Math.max(died - run.world.params.tickRate, 0);
    const tick = first + run.inputs.subarray(first, died).findLastIndex((input) => input & jumpDownBit);
    // It is only a label, so a failed download is not worth a message.
    const presses = tick < first ? undefined : await import('../../engine/search/presses.ts').catch(() => undefined);
    if (!presses || signal.aborted || run !== session.run || revision !== run.revision) return;
    speaking(speech.language, () => {
      const by = presses.explainPress(engine, run, tick)?.missedBy;
      if (by) this.#show('missed', tick, t('Jump pressed'), ` ${by}`);
    });
  }
}
