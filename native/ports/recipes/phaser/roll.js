// On the ground, dash is a low roll. Add it with player.addMove(roll()).
export function roll({ speed = 220, time = 0.4 } = {}) {
  let secondsLeft = 0;
  return {
    pose: 'roll',
    falls: true,
    crouches: true,
    starts: (player, input) => input.dashDown && player.state.grounded,
    begin(player) {
      secondsLeft = time;
      player.addModifier('roll', { set: { crouch: true } }); // For a tuning that has no crouch.
    },
    step(player, input, seconds) {
      secondsLeft -= seconds;
      player.setVelocity(player.state.facing * speed, player.state.vy);
      return secondsLeft > 0;
    },
    end: (player) => player.removeModifier('roll'),
  };
}
