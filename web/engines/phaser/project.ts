// A Phaser game that plays a level with a tuning. It brings the controller along, as the package is in no registry.
import controllerTypes from '../../../build/phaser/coyote-phaser.d.ts?raw';
import controller from '../../../build/phaser/coyote-phaser.js?raw';
import readme from '../../../native/ports/phaser/README.md?raw';
import page from '../../../native/ports/phaser/index.html?raw';
import main from '../../../native/ports/phaser/src/main.js?raw';
import { devDependencies } from '../../../package.json';
import { refuse } from '../../engine/check.ts';
import { writeConfig } from '../../link/config-file.ts';
import { tag } from '../../picture/markup.ts';
import { art } from './art.ts';
import { drawnKinds, phaserMap } from './map.ts';
import type { ProjectFiles, ProjectSource } from '../project.ts';
import { tileSheet } from '../tile-sheet.ts';

/** With this, the sheet fits the 4,096 pixels that any device allows a texture. */
const maxTileSize = Math.floor(4096 / drawnKinds.length);

const manifest = {
  name: 'coyote-phaser-game',
  private: true,
  type: 'module',
  scripts: { start: 'vite --open', build: 'vite build --base ./' },
  dependencies: { phaser: devDependencies.phaser },
  devDependencies: { vite: devDependencies.vite },
};

export function phaserProject(source: ProjectSource): ProjectFiles {
  const { config, level, tileSize } = source;
  if (!Number.isInteger(tileSize) || tileSize < 1 || tileSize > maxTileSize)
    refuse('For Phaser, the tile size', `a whole number of pixels from 1 to ${maxTileSize}`, tileSize);
  const title = config.title || level.title;
  return {
    'README.md': readme,
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    '.gitignore': 'node_modules\ndist\n',
    'index.html': title ? page.replace(/<title>.*<\/title>/, () => tag('title', {}, title).source) : page,
    'src/main.js': main,
    'src/coyote-phaser.js': controller,
    'src/coyote-phaser.d.ts': controllerTypes,
    'public/level.json': `${JSON.stringify(phaserMap(source, 'tiles.svg'))}\n`,
    'public/tuning.json': writeConfig(config),
    'public/tiles.svg': tileSheet(drawnKinds, tileSize),
    ...art(source),
  };
}
