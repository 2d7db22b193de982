import * as Phaser from 'phaser';
import { addCharacter } from './coyote-phaser.js';

/** Under the dev server, this takes up each change to the tuning's file. A production build leaves it out. */
async function followTuning(player, url, last) {
  while (!player.isDestroyed) {
    const read = fetch(url, { cache: 'no-store' }).then((response) => response.json());
    const tuning = await read.catch(() => undefined); // The file is half written, or the server has stopped.
    try {
      if (tuning && JSON.stringify(tuning) !== JSON.stringify(last)) player.setTuning((last = tuning));
    } catch (error) {
      console.warn(`${url}: ${error.message}`);
    }
    await new Promise((resolve) => setTimeout(resolve, tuning ? 40 : 1000));
  }
}

class Level extends Phaser.Scene {
  preload() {
    this.load.tilemapTiledJSON('level', 'level.json');
    this.load.json('tuning', 'tuning.json');
    for (const name of ['tiles', 'hero', 'enemy', 'hazard', 'flow']) this.load.image(name, `${name}.svg`);
  }

  create() {
    const map = this.make.tilemap({ key: 'level' });
    const layer = map.createLayer('Ground', map.addTilesetImage('tiles'));
    const spawn = map.findObject('Markers', ({ name }) => name === 'spawn');
    const sprite = this.add.sprite(spawn.x, spawn.y, 'hero').setOrigin(0.5, 1).setDepth(1);

    this.flows = [];
    const thingSprite = (shape) => this.show(shape);
    this.player = addCharacter(this, { layer, sprite, thingSprite, tuning: this.cache.json.get('tuning') });
    if (import.meta.hot) followTuning(this.player, 'tuning.json', this.cache.json.get('tuning'));

    // The squash and the camera have the tuning's settings. Animations named after the poses would be played too.
    const camera = this.cameras.main;
    this.player.animate().follow(camera);

    const showCoins = ({ coins }) => (document.querySelector('output').value = coins > 0 ? `Coins: ${coins}` : '');
    this.player.on('collected', showCoins).on('respawned', showCoins);
    this.player.on('finished', () => camera.flash());
  }

  /** The art for a zone or a foe. Any that gets none here is shown as a rectangle. */
  show({ kind, width, height, flow }) {
    if (kind === 'enemy' || kind === 'hazard') return this.add.image(0, 0, kind).setDisplaySize(width, height);
    if (kind !== 'wind' && kind !== 'conveyor') return undefined;
    const specks = this.add.tileSprite(0, 0, width, height, 'flow').setAlpha(kind === 'wind' ? 0.35 : 1);
    this.flows.push({ specks, flow });
    return specks;
  }

  update(time) {
    for (const { specks, flow } of this.flows) specks.setTilePosition((-flow.x * time) / 1000, (-flow.y * time) / 1000);
    const { sprite, state } = this.player;
    sprite.setAlpha(state.pose === 'dash' ? 0.6 : 1);
  }
}

export const game = new Phaser.Game({
  width: 960,
  height: 540,
  backgroundColor: '#f7f0e6',
  pixelArt: true,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  // For bodies of your own. The player needs none.
  physics: { default: 'arcade', arcade: { gravity: { y: 900 } } },
  scene: Level,
});
