// The engines that a tuning can be taken to. Each one's exporter loads on use.
import type { LengthUnit } from '../link/tuning-file.ts';
import type { ProjectFiles, ProjectSource } from './project.ts';

export type { LengthUnit, Scale } from '../link/tuning-file.ts';

interface Target {
  label: string;
  /** The length of a tile there, unless one is given. */
  tileSize: number;
  unit: LengthUnit;
  hasLevel: boolean;
  /** What to do with the folder, to get to a first jump. */
  next: string;
  exporter(): Promise<(source: ProjectSource) => ProjectFiles>;
}

export const targets = {
  godot: {
    label: 'Godot 4 project',
    tileSize: 16,
    unit: 'px',
    hasLevel: true,
    next: 'Import its project.godot in Godot, and press F5. For your own game, copy its addons and tuning.tres.',
    exporter: async () => (await import('./godot/project.ts')).godotProject,
  },
  unity: {
    label: 'Unity package',
    tileSize: 1,
    unit: 'units',
    hasLevel: false,
    next: "Put the folder in your project's Packages, and add a Coyote Character to a sprite.",
    exporter: async () => (await import('./unity/project.ts')).unityPackage,
  },
  phaser: {
    label: 'Phaser project',
    tileSize: 16,
    unit: 'px',
    hasLevel: true,
    next: 'In the folder, run npm install and npm start.',
    exporter: async () => (await import('./phaser/project.ts')).phaserProject,
  },
} as const satisfies Record<string, Target>;
export type TargetName = keyof typeof targets;

export function isTarget(name: string): name is TargetName {
  return Object.hasOwn(targets, name);
}
