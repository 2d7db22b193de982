import { activeSince, worthWatching } from '../../../engine/runs/activity.ts';
import { messageOf } from '../../../engine/check.ts';
import type { SettingInfo } from '../../../engine/types.ts';
import type { Overlay } from '../../../engine/tuning/view-settings.ts';
import { writeLink } from '../../../link/writer.ts';
import { type Labels, type Look, readUnits } from '../../../embedding/looks.ts';
import type { SwatchName } from '../../../embedding/swatches.ts';
import { labelling, namesOf } from '../../../embedding/pair.ts';
import { changedControls, controlsText, likelySliders, sliderRows } from '../../../embedding/sliders.ts';
import type { EmbedOptions } from '../../../embedding/snippets.ts';
import { type Recording, type Side, tuningsOf } from '../../../link/stretch.ts';
import type { UnitName } from '../../../wording/units.ts';
import type { Context } from '../../context.ts';
import { Scale } from '../../scale.ts';

export const demonstrationSeconds = 15;

/** What the writer has chosen in the Embed dialog. No tuning, name or run is among it: those are always the session's. */
export class EmbedDraft {
  controls: 'chosen' | 'all' | 'none' = 'chosen';
  overlays: ReadonlySet<Overlay>;
  theme = 'auto';
  look: Look = 'desert';
  scrubber = false;
  /** Undefined for the preset's own. */
  units: UnitName | undefined;
  sprite = '';
  poses = '';
  readonly colours = new Map<SwatchName, string>();
  /** Undefined while the height follows the sliders. */
  typedHeight: number | undefined;
  fittedHeight = 420;
  loops = false;
  /** Where the site will be published. Empty for where it is now. */
  publishedAt = '';
  readonly #context: Context;
  /** Of the run, to loop. They are chosen as the dialog opens, since the game goes on behind it. */
  #ticks: [number, number] = [0, 0];
  /** Each setting on offer, and whether it gets a slider. None leaves while the dialog is open, or a slider could go in mid-drag. */
  readonly #offered = new Map<string, boolean>();
  /** Those that the writer has decided on. */
  readonly #picked = new Set<string>();

  constructor(context: Context) {
    this.#context = context;
    this.overlays = context.looks.overlays;
    this.open();
  }

  /** Takes up what has been played and tuned since the dialog was last open. The writer's choices stay. */
  open(): void {
    const context = this.#context;
    const { session, looks } = context;
    this.overlays = new Set([...this.overlays, ...looks.overlays]);
    const firstTick = activeSince(session.run, session.run.length, demonstrationSeconds);
    this.#ticks = worthWatching(session.run, firstTick);
    for (const key of this.#offered.keys()) if (!this.#picked.has(key)) this.#offered.delete(key);
    this.#offer(likelySliders(session.engine, session.config, session.level.tune));
    const wanted = this.loops && this.hasPlayed;
    this.loops = false;
    context.notices.attempt(() => this.setLoops(wanted));
  }

  get settings(): SettingInfo[] {
    return sliderRows(this.#context.session.engine);
  }

  get changed(): string[] {
    const { engine, config } = this.#context.session;
    return changedControls(engine, config);
  }

  get offered(): ReadonlyMap<string, boolean> {
    return this.#offered;
  }

  /** The keys that get a slider. */
  get shown(): string[] {
    if (this.controls === 'all') return this.settings.map(({ key }) => key);
    return this.controls === 'none' ? [] : [...this.#offered].filter(([, on]) => on).map(([key]) => key);
  }

  get hasPlayed(): boolean {
    return this.#context.session.run.inputs.subarray(...this.#ticks).some(Boolean);
  }

  /** Of the character and its ghost, if there is one. */
  get names(): Labels | undefined {
    const { engine, config } = this.#context.session;
    // A reader has only the units that the snippet names.
    const scale = Object.assign(new Scale(engine), { fixed: readUnits(this.#unitsAttribute) });
    return config.b && namesOf(engine, config, scale.sharedUnits(tuningsOf(config)));
  }

  get base(): string {
    return this.publishedAt || new URL('./', this.#context.base).href;
  }

  /** It throws if the link would be too large. */
  get options(): EmbedOptions {
    const { engine, config } = this.#context.session;
    return {
      base: this.base,
      link: writeLink(engine, this.loops ? this.#demonstration() : { config }),
      title: config.title,
      controls: controlsText(this.controls === 'all' ? 'all' : this.shown),
      overlays: [...this.overlays].join(' '),
      theme: this.theme,
      extras: {
        look: this.look === 'desert' ? '' : this.look,
        sprite: this.sprite,
        poses: this.sprite && this.poses,
        units: this.#unitsAttribute,
        scrubber: this.scrubber ? 'true' : '',
      },
      properties: Object.fromEntries([...this.colours].map(([name, colour]) => [`--coyote-${name}`, colour])),
      height: this.typedHeight ?? this.fittedHeight,
    };
  }

  get #unitsAttribute(): string {
    const { scale, session } = this.#context;
    const { units = '' } = this;
    return units.startsWith('pixels') ? `${units} ${scale.tileSizeOf(session.config)}` : units;
  }

  rename(side: Side, typed: string): void {
    const { session } = this.#context;
    session.dispatch({ type: 'set', config: labelling(session.config, side, typed) });
  }

  choose(key: string, on: boolean): void {
    this.#offered.set(key, on);
    this.#picked.add(key);
  }

  /** A changed value gets a slider unless the writer has said otherwise. */
  offerChanges(): void {
    this.#offer(this.changed);
  }

  /** It throws, and changes nothing, if the run does not go into a link. */
  setLoops(loops: boolean): void {
    try {
      if (loops) writeLink(this.#context.session.engine, this.#demonstration());
    } catch (error) {
      throw new Error(`That run cannot be looped. ${messageOf(error)}`, { cause: error });
    }
    this.loops = loops;
  }

  #offer(keys: string[]): void {
    for (const key of keys) if (!this.#offered.has(key)) this.#offered.set(key, true);
  }

  /** The run as it was played, so that it still makes its jumps, ending on a change to the present tuning. */
  #demonstration(): Recording {
    const { session } = this.#context;
    // A box that fits nowhere in the run's level starts it afresh.
    const [first, last] = this.#ticks.map((tick) => Math.min(tick, session.run.length));
    return session.recording(first, last);
  }
}
