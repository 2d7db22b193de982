// The game's own enemies, which have Arcade bodies. Coming down on one is a stomp, and any other touch kills.
export function stomp(scene, player, enemies) {
  scene.physics.add.overlap(player.sprite, enemies, (sprite, enemy) => {
    const { y: feet, vy } = player.state;
    const feetBefore = feet - vy / scene.physics.world.fps;
    if (vy > 0 && feetBefore < enemy.body.center.y) {
      enemy.destroy();
      player.stomp(); // As high as a jump, if jump is held.
    } else {
      player.die();
    }
  });
}
