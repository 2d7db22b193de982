// A Phaser game that plays a level with a tuning. It brings the controller along, as the package is in no registry.
import controllerTypes from '../../../build/phaser/coyote-phaser.d.ts?raw';
import controller from '../../../build/phaser/coyote-phaser.js?raw';
import readme from '../../../native/ports/phaser/README.md?raw';
import page from '../../../native/ports/phaser/index.html?raw';
import main from '../../../native/ports/phaser/src/main.js?raw';
import { devDependencies } from '../../../package.json';
import { refuse } from '../../engine/check.ts';
import { writeConfig } from '../../link/config-file.ts';
import { outlines } from '../../levels/outlines.ts';
import { Inks } from '../../picture/inks.ts';
import { tag } from '../../picture/markup.ts';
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

/** As large as the box, and facing right. */
function hero({ config: { params }, tileSize }: ProjectSource): string {
  const inks = new Inks('light');
  const [width, height] = [params.extentsX, params.extentsY].map((half) => Math.ceil(2 * half * tileSize));
  const frame = { width, height, viewBox: '2 0 12 16', preserveAspectRatio: 'none' };
  const shapes = [
    tag('path', { d: outlines.spawn, ...inks.of({ fill: 'fur' }) }),
    tag('path', { d: 'M7 7h1.5v2H7zm4 0h1.5v2H11z', ...inks.of({ fill: 'text' }) }),
  ];
  return `${tag('svg', { xmlns: 'http://www.w3.org/2000/svg', ...frame }, shapes).source}\n`;
}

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
    'public/hero.svg': hero(source),
  };
}
