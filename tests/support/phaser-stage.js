// Runs in the page: scenes with Arcade physics, as a game would have them before it took the controller.
/* global exported, frames */

/** Tiles are 16 pixels. The floor's top is at 144, with a pit from x 400 to 448 and a wall from x 608. */
function addLayer(scene) {
  const isSolid = (column, row) => (row === 9 && (column < 25 || column > 27)) || column === 38;
  const data = Array.from({ length: 10 }, (_, y) => Array.from({ length: 40 }, (_, x) => (isSolid(x, y) ? 0 : -1)));
  const map = scene.make.tilemap({ data, tileWidth: 16, tileHeight: 16 });
  return map.createLayer(0, map.addTilesetImage('tiles')).setCollision(0);
}

/** A texture of 20 by 24 pixels, with eight frames. */
function addSheet({ textures }, key) {
  if (textures.exists(key)) return;
  const sheet = textures.createCanvas(key, 160, 24);
  for (let frame = 0; frame < 8; frame++) sheet.add(frame, 0, 20 * frame, 0, 20, 24);
}

/** Starts a scene in place of the last. The player's body is 10 by 18, and ends 2 pixels above its sprite's foot. */
export function stage(options = () => ({})) {
  const made = {};
  function create() {
    addSheet(this, 'knight');
    const layer = addLayer(this);
    const sprite = this.physics.add.sprite(100, 134, 'knight', 0);
    const body = sprite.body.setSize(10, 18).setOffset(6, 4);
    /** `kind` is static, immovable or loose. */
    const block = (kind, x, y, width = 16, height = 16) => {
      const shape = this.physics.add.existing(this.add.rectangle(x, y, width, height).setOrigin(0), kind === 'static');
      if (kind === 'immovable') shape.body.setImmovable().setAllowGravity(false);
      if (kind === 'loose') this.physics.add.collider(shape, layer);
      return shape;
    };
    Object.assign(made, { scene: this, physics: this.physics, layer, sprite, body, block });
    const more = options(made);
    made.player = exported.addCharacter(this, { ...(!more.tileSize && { layer }), sprite, keys: false, ...more });
  }
  const { scene: scenes } = exported.game;
  for (const { scene } of scenes.getScenes()) scenes.remove(scene.key);
  const physics = { arcade: { gravity: { y: 600 }, width: 640, height: 160 } };
  scenes.add('own', { create, physics }, true);
  frames(5);
  return made;
}

/** The flags that are up, as one word. */
export const sidesOf = (flags) => ['up', 'down', 'left', 'right'].filter((side) => flags[side]).join();
