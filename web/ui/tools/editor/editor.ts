import { html, noChange, nothing, svg } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { symbols } from '../../../../build/wasm/tables.ts';
import { messageOf, refuse } from '../../../engine/check.ts';
import { writeLevel } from '../../../engine/level/text.ts';
import { levelText } from '../../../engine/level/built-in.ts';
import { parseNumber } from '../../../engine/table.ts';
import type { LevelParts, Point, TileEdit, ZoneKind } from '../../../engine/types.ts';
import { outlines } from '../../../levels/outlines.ts';
import { exportTiled } from '../../../levels/tiled-export.ts';
import { tileKinds } from '../../../levels/tiles.ts';
import { said, t } from '../../../text/text.ts';
import { withLabels } from '../../../wording/units.ts';
import { button, field, valueOf } from '../../kit.ts';
import { nameOf } from '../../library/document.ts';
import { setDeleted } from '../../library/housekeeping.ts';
import { download, fileName } from '../../page/share.ts';
import type { Step } from '../../session/state.ts';
import type { Tool, ToolContext } from '../tool.ts';
import { roomTool } from './areas.ts';
import styles from './editor.css?inline';
import { fillCells, lineCells, paint, rectangleCells, resized, tileAt } from './edits.ts';
import { tileIcon } from './pictures.ts';
import type { PieceTool, Pieces } from './pieces.ts';
import { type Gesture, type Spot, Surface } from './surface.ts';
import { foeTool, platformTool } from './timetables.ts';
import { zoneTool } from './zones.ts';

const modes = [
  'Brush',
  'Rectangle',
  'Fill',
  'Erase',
  'Platform',
  'Enemy',
  'Hazard',
  'Zone',
  'Room',
  'Pan',
  'Text',
] as const;
type Mode = (typeof modes)[number];

/** Small enough that its goal is in view. */
const blankRows = [
  ...Array<string>(13).fill(symbols.empty.repeat(28)),
  symbols.empty.repeat(3) + symbols.spawn.padEnd(21, symbols.empty) + symbols.goal.padEnd(4, symbols.empty),
  symbols.solid.repeat(28),
  symbols.solid.repeat(28),
];
/** A longer text makes a text area crawl. */
const maxTextLength = 300_000;

/** Edits the level in place, while the game runs. */
export default class Editor implements Tool {
  readonly styles: string = styles;
  readonly #context: ToolContext;
  readonly #surface: Surface;
  #mode: Mode = 'Brush';
  #tile: string = symbols.solid;
  #zoneKind: ZoneKind = 'ice';
  /** A place in the mode's list of pieces, or -1. */
  #selected = -1;
  #selection: [Point, Point] | undefined;
  /** What is in the text view, while that is the level or is refused. */
  #typed: { text: string; level: string; error: string } | undefined;

  constructor(context: ToolContext) {
    const { app, redraw, signal } = (this.#context = context);
    this.#surface = new Surface(app, { redraw, signal, begin: (cell, erasing) => this.#begin(cell, erasing) });
    let { run } = app.session;
    app.session.listen(() => {
      if (run !== app.session.run) {
        this.#selected = -1;
        this.#surface.follow();
      }
      ({ run } = app.session);
    }, signal);
    signal.addEventListener('abort', () => app.signal.aborted || app.stage.holdCamera());
  }

  layer(): unknown {
    return this.#surface.template();
  }

  overlay(pixel: number): unknown {
    const { level } = this.#context.app.session;
    const [width, height] = [level.rows[0].length, level.rows.length];
    const box = (name: string, [from, to]: Point[]): unknown =>
      svg`<rect class=${name} x=${Math.min(from.x, to.x)} y=${-Math.max(from.y, to.y) - 1} width=${Math.abs(to.x - from.x) + 1} height=${Math.abs(to.y - from.y) + 1} />`;
    const { cursor } = this.#surface;
    const spawnRow = level.rows.findIndex((row) => row.includes(symbols.spawn));
    const lines = (count: number, line: (at: number) => string): string =>
      Array.from({ length: count + 1 }, (_, at) => line(at)).join('');
    const grid =
      pixel < 1 / 9 ? lines(width, (x) => `M${x} 0V${-height}`) + lines(height, (y) => `M0 ${-y}H${width}`) : '';
    return svg`<path class="grid" d=${grid} /><rect class="outline" y=${-height} width=${width} height=${height} />
      ${spawnRow < 0 ? nothing : svg`<path class="outline" d=${outlines.spawn} transform="translate(${level.rows[spawnRow].indexOf(symbols.spawn)} ${spawnRow - height}) scale(0.0625)" />`}
      ${this.#pieceTool()?.overlay(pixel)}
      ${this.#selection ? box('cursor', this.#selection) : cursor ? box('cursor', [cursor, cursor]) : nothing}`;
  }

  dock(): unknown {
    const { app, redraw } = this.#context;
    const { session } = app;
    const { past, future } = session.state.history;
    // The history is shared with the panel, and these two buttons are only for the level.
    const isEdit = (step?: Step): boolean => !!step && !step.opens && step.config.level !== session.config.level;
    const { cursor, held } = this.#surface;
    const choose = (mode: Mode) => (): void => {
      this.#mode = mode;
      this.#selected = -1;
      redraw();
    };
    return html`<div class="row">
        <span class="segments" role="radiogroup" aria-label=${t('Editing tool')}
          >${modes.map((mode) => html`<label><input type="radio" name="editor-mode" .checked=${live(mode === this.#mode)} @change=${choose(mode)} />${t(mode)}</label>`)}</span
        >
        <span class="line">
          ${button(t('Undo the edit'), () => app.act({ type: 'undo' }), { icon: 'undo', look: 'bare', word: t('Undo'), disabled: !isEdit(past.at(-1)) })}
          ${button(t('Redo the edit'), () => app.act({ type: 'redo' }), { icon: 'redo', look: 'bare', word: t('Redo'), disabled: !isEdit(future.at(-1)) })}
          ${button(t('Zoom out'), () => this.#surface.zoom(0.8), { icon: 'minus', look: 'bare', word: t('Zoom|out') })}${button(t('Zoom in'), () => this.#surface.zoom(1.25), { icon: 'plus', look: 'bare', word: t('Zoom|in') })}
          ${button(t('Follow'), () => this.#surface.follow(), { disabled: !held })}
        </span>
        <span class="help time">${cursor && `${cursor.x}, ${cursor.y}`}</span>
      </div>
      ${this.#modeRows()} ${this.#fileRow()}`;
  }

  #modeRows(): unknown {
    const tool = this.#pieceTool();
    // Rows that came in the middle of a drag would move the level from under the pointer.
    if (tool) return this.#surface.isDrawing ? noChange : tool.rows();
    return this.#mode === 'Text' ? this.#textView() : this.#palette();
  }

  #palette(): unknown {
    const choose = (symbol: string) => (): void => {
      this.#tile = symbol;
      if (this.#mode === 'Erase' || this.#mode === 'Pan') this.#mode = 'Brush';
      this.#context.redraw();
    };
    const kinds = tileKinds.filter(({ symbol }) => symbol !== symbols.empty);
    return html`<div class="row">
      <span class="segments palette" role="radiogroup" aria-label=${t('Tile')}
        >${kinds.map(
          (tile) =>
            html`<label title=${said(tile.label)}
              ><input
                type="radio"
                name="editor-tile"
                aria-label=${said(tile.label)}
                .checked=${live(tile.symbol === this.#tile)}
                @click=${choose(tile.symbol)}
              />${tileIcon(tile)}</label
            >`,
        )}</span
      ><span class="help">${said(kinds.find(({ symbol }) => symbol === this.#tile)?.label ?? '')}</span>
    </div>`;
  }

  #textView(): unknown {
    const {
      app: { session },
      redraw,
    } = this.#context;
    const level = levelText(session.config.level);
    if (level.length > maxTextLength)
      return html`<p class="help">
        ${t('This level is too large for the text view. Save it, edit the file, and import that.')}
      </p>`;
    const { text, error } = this.#typed?.level === level ? this.#typed : { text: level, error: '' };
    const onInput = (event: Event): void => {
      const typed = valueOf(event);
      try {
        session.dispatch({ type: 'edit', level: `${typed.trimEnd()}\n` }, { gesture: 'text' });
        this.#typed = { text: typed, level: session.config.level, error: '' };
      } catch (cause) {
        this.#typed = { text: typed, level, error: withLabels(session.engine, messageOf(cause)) };
      }
      redraw();
    };
    return html`<textarea
        class="scrolls"
        rows="9"
        aria-label=${t('Level text')}
        spellcheck="false"
        autocapitalize="off"
        .value=${live(text)}
        @input=${onInput}
        @blur=${() => session.dispatch({ type: 'release' })}
      ></textarea>
      <p class="error" role="alert">${said(error)}</p>`;
  }

  #fileRow(): unknown {
    const { app, opener, library } = this.#context;
    const { session, notices } = app;
    const { level } = session;
    const [width, height] = [level.rows[0].length, level.rows.length];
    const stored = library.store.live(session.state.documents.level);
    const start = (): void =>
      void app.act({
        type: 'choose-level',
        level: writeLevel({ title: library.freeName(t('My level')), rows: blankRows }),
      });
    const forget = (): void => {
      if (!stored) return;
      setDeleted(library, stored, true);
      const action = { label: t('Undo'), run: (): void => setDeleted(library, stored, false) };
      notices.show({ kind: 'done', text: t('Removed “{name}” from your levels.', { name: nameOf(stored) }), action });
    };
    return html`<div class="row">
      ${field(t('Title'), level.title, (title) => this.#change(() => ({ title })))}
      ${field(t('Columns'), width, (typed) => this.#change(() => resized(level, parseNumber(typed), height)))}
      ${field(t('Rows'), height, (typed) => this.#change(() => resized(level, width, parseNumber(typed))))}
      <span class="signed">${field(t('Shift by'), '0,0', (typed) => this.#shift(typed))}</span><span class="gap"></span>
      <span class="row tight">
        ${button(t('New'), start)}${button(t('Import'), () => opener.pick())}${button(t('Import a folder'), () => opener.pick('folder'))}
        ${button(t('Save'), () => download(fileName(level.title, 'level', 'txt'), writeLevel(level)))}
        ${button(t('Export to Tiled'), () => download(fileName(level.title, 'level', 'tmj'), exportTiled(level)))}
        ${button(t('Forget'), forget, { disabled: !stored })}
      </span>
    </div>`;
  }

  /** Adds columns on the left and rows at the bottom, or takes them away. */
  #shift(typed: string): void {
    const { app } = this.#context;
    const { session, notices } = app;
    notices.attempt(() => {
      const by = typed.split(/[,，]/).map(parseNumber);
      if (by.length !== 2 || !by.every(Number.isInteger)) refuse('A shift', 'whole tiles, like "4,0"', typed);
      const [[x, y], { level }] = [by, session];
      if (x === 0 && y === 0) return;
      const shifted = resized(level, level.rows[0].length + x, level.rows.length + y, { x, y });
      // The character would be left behind.
      if (app.act({ type: 'edit', level: writeLevel({ ...level, ...shifted }), dropStart: true }))
        app.act({ type: 'restart' });
    });
  }

  #pieces<Piece>(all: readonly Piece[], patch: (list: Piece[]) => Partial<LevelParts>): Pieces<Piece> {
    const { app, redraw } = this.#context;
    const { level } = app.session;
    return {
      all,
      bounds: { x: level.rows[0].length, y: level.rows.length },
      selected: this.#selected < all.length ? this.#selected : -1,
      select: (index): void => {
        this.#selected = index;
        redraw();
      },
      set: (make, dragging) => this.#change(() => patch(make()), dragging),
    };
  }

  #pieceTool(): PieceTool | undefined {
    const { session, engine } = this.#context.app;
    if (this.#mode === 'Platform')
      return platformTool(this.#pieces(session.level.platforms, (platforms) => ({ platforms })));
    if (this.#mode === 'Enemy' || this.#mode === 'Hazard') {
      const kind = this.#mode === 'Enemy' ? 'enemy' : 'hazard';
      return foeTool(
        this.#pieces(session.level.foes, (foes) => ({ foes })),
        kind,
      );
    }
    if (this.#mode === 'Room') return roomTool(this.#pieces(session.level.rooms, (rooms) => ({ rooms })));
    if (this.#mode !== 'Zone') return undefined;
    const pieces = this.#pieces(session.level.zones, (zones) => ({ zones }));
    return zoneTool(pieces, {
      rows: session.level.rows,
      parameters: engine.table.rows,
      params: session.config.params,
      kind: this.#zoneKind,
      choose: (kind): void => {
        this.#zoneKind = kind;
        pieces.select(-1);
      },
    });
  }

  #change(make: () => (Partial<LevelParts> & { tiles?: TileEdit[] }) | undefined, dragging = false): void {
    const { app } = this.#context;
    const { session, notices } = app;
    notices.attempt(() => {
      const patch = make();
      const level = patch && writeLevel({ ...session.level, ...patch });
      if (!level || level === levelText(session.config.level)) return;
      // A spawn that is placed by hand replaces a link's own start.
      const dropStart = dragging && this.#tile === symbols.spawn && !!patch.rows;
      app.act({ type: 'edit', level, tiles: patch.tiles, dropStart }, dragging ? 'level' : undefined);
    });
  }

  #begin(cell: Spot, erasing: boolean): Gesture | undefined {
    const { session, notices } = this.#context.app;
    if (!erasing && (this.#mode === 'Pan' || this.#mode === 'Text')) return undefined;
    const onPieces = this.#pieceTool()?.begin(cell, erasing);
    if (onPieces) return onPieces;
    const tile = erasing || this.#mode === 'Erase' ? symbols.empty : this.#tile;
    const draw = (cells: Iterable<Point>): void => this.#change(() => paint(session.level, cells, tile), true);
    if (tile !== symbols.spawn && this.#mode === 'Fill') return { end: () => draw(fillCells(session.level, cell)) };
    if (tile !== symbols.spawn && this.#mode === 'Rectangle') {
      const selection: [Point, Point] = (this.#selection = [cell, cell]);
      const cancel = (): void => (this.#selection = undefined);
      const end = (): void => {
        cancel();
        draw(rectangleCells(session.level, ...selection));
      };
      return { move: (to) => (selection[1] = to), end, cancel, spans: true };
    }
    let last: Point = cell;
    const move = (to: Point): void => {
      draw(tile === symbols.spawn ? [to] : lineCells(last, to));
      last = to;
    };
    const end = (): void => {
      if (tile === symbols.spawn && (tileAt(session.level, last) ?? symbols.spawn) !== symbols.spawn)
        notices.fail(t('The spawn goes in an empty cell.'));
    };
    move(cell);
    return { move, end };
  }
}
