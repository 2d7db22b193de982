// Carries the player's sprite to a place, through whatever is in the way, as down a pipe.
export function cutscene(scene, player, { x, y }) {
  player.suspend('crouch');
  const tween = scene.tweens.add({ targets: player.sprite, x, y, duration: 1500 });
  const stop = () => tween.stop(); // A respawn ends it early.
  player.once('respawned', stop);
  tween.once('complete', () => {
    if (player.isDestroyed) return;
    player.off('respawned', stop);
    player.resume();
  });
}
