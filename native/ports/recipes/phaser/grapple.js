// Hold grab near the hook to be pulled to it. Add it with player.addMove(grapple(hook)), where hook has an x and a y.
export function grapple(hook, { reach = 160, speed = 320 } = {}) {
  const wayFrom = ({ state: { x, box } }) => {
    const way = { x: hook.x - x, y: hook.y - (box.y + box.height / 2) };
    return { ...way, length: Math.hypot(way.x, way.y) };
  };
  return {
    pose: 'grapple',
    starts(player, input) {
      const { length } = wayFrom(player);
      return input.grab && length > reach / 5 && length < reach;
    },
    step(player, input, seconds) {
      const { x, y, length } = wayFrom(player);
      if (!input.grab || length <= speed * seconds) return false; // It flies on, with the speed that it has.
      player.setVelocity((x / length) * speed, (y / length) * speed);
      return true;
    },
  };
}
