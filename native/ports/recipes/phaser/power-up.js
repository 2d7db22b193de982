// Boots that give a faster run and two air jumps, for ten seconds. A second pair starts the time again.
export function powerUp(scene, player, boots) {
  let timer;
  scene.physics.add.overlap(player.sprite, boots, (sprite, pair) => {
    pair.destroy();
    player.addModifier('boots', { set: { airJumps: 2 }, scale: { moveClamp: 1.5 } });
    timer?.remove();
    timer = scene.time.delayedCall(10_000, () => player.removeModifier('boots'));
  });
}
