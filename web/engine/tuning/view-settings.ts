// Camera and feedback. None of it affects a run. The defaults are part of link format 1.
import { Table } from '../table.ts';
import type { SettingInfo } from '../types.ts';

export interface ViewSettings {
  zoom: number;
  damping: number;
  lookAhead: number;
  facingOffset: number;
  offsetX: number;
  offsetY: number;
  deadZoneWidth: number;
  deadZoneHeight: number;
  platformSnap: boolean;
  roomTime: number;
  shake: number;
  squash: number;
  lean: number;
  dust: number;
  trail: number;
  volume: number;
}

export const defaultView: Readonly<ViewSettings> = Object.freeze({
  zoom: 1,
  damping: 0.15,
  lookAhead: 0.25,
  facingOffset: 0,
  offsetX: 0,
  offsetY: 0,
  deadZoneWidth: 0,
  deadZoneHeight: 0,
  platformSnap: false,
  roomTime: 0.4,
  shake: 0,
  squash: 1,
  lean: 1,
  dust: 1,
  trail: 2.5,
  volume: 0.5,
});

type Row = SettingInfo<keyof ViewSettings>;

function row(key: Row['key'], label: string, unit: string, min: number, max: number, step: number, help: string): Row {
  return {
    key,
    label,
    unit,
    help,
    min,
    max,
    step,
    sliderMin: min,
    sliderMax: max,
    group: 'Camera and feedback',
    type: 'number',
    choices: [],
  };
}

export const viewTable: Table<ViewSettings> = new Table<ViewSettings>('view setting', [
  row('zoom', 'Zoom', '×', 0.25, 4, 0.05, 'How large the world is drawn.'),
  row('damping', 'Camera damping', 's', 0, 1, 0.01, 'How long the camera takes to catch up.'),
  row('lookAhead', 'Look-ahead', 's', 0, 1, 0.01, 'How far the camera leads, in time at the present speed.'),
  row(
    'facingOffset',
    'Facing offset',
    'tiles',
    0,
    8,
    0.1,
    'How far the camera looks the way that the character faces.',
  ),
  row('offsetX', 'Offset right', 'tiles', -12, 12, 0.1, 'Moves the view to the right of the character.'),
  row('offsetY', 'Offset up', 'tiles', -8, 8, 0.1, 'Moves the view above the character.'),
  row(
    'deadZoneWidth',
    'Dead zone width',
    'tiles',
    0,
    16,
    0.1,
    'How far the character can go sideways while the camera stays still.',
  ),
  row(
    'deadZoneHeight',
    'Dead zone height',
    'tiles',
    0,
    12,
    0.1,
    'How far the character can go up and down while the camera stays still.',
  ),
  {
    ...row(
      'platformSnap',
      'Snap to platforms',
      '',
      0,
      1,
      1,
      'The camera does not rise with a jump, but moves to the ground that is landed on.',
    ),
    type: 'boolean',
  },
  row(
    'roomTime',
    'Room change time',
    's',
    0,
    2,
    0.05,
    'How long the view takes to move to the next room, in a level that has rooms.',
  ),
  row('shake', 'Screen shake', '×', 0, 3, 0.1, 'How much a hard landing, a pound, a stomp or a death shakes the view.'),
  row('squash', 'Squash', '×', 0, 2, 0.05, 'How much the character squashes and stretches.'),
  row('lean', 'Lean', '×', 0, 3, 0.05, 'How far the character leans into a run.'),
  row('dust', 'Dust', '×', 0, 3, 0.1, 'How much dust is raised.'),
  row('trail', 'Trail length', 's', 0, 10, 0.1, 'How much motion the trail overlay shows.'),
  row('volume', 'Volume', '×', 0, 1, 0.05, 'How loud the sound is, once it is switched on.'),
]);

/** Those of the character, which an embed's `all` stands for. */
export const characterOverlays = ['box', 'rays', 'next', 'trail'] as const;
/** Those that the module draws, and that the panel has switches for. */
export const overlayNames = [...characterOverlays, 'camera'] as const;
/** Those that only an embed's attribute turns on. */
export const extraOverlayNames = ['arcs', 'buttons'] as const;
export type Overlay = (typeof overlayNames)[number] | (typeof extraOverlayNames)[number];

export const overlayLabels: Record<Overlay, string> = {
  box: 'Box',
  rays: 'Rays',
  next: 'Next position',
  trail: 'Trail',
  camera: 'Camera rules',
  arcs: 'Arcs and figures',
  buttons: 'Buttons pressed',
};

export function withOverlay(overlays: ReadonlySet<Overlay>, name: Overlay, on: boolean): Set<Overlay> {
  const others = [...overlays].filter((other) => other !== name);
  return new Set(on ? [...others, name] : others);
}
