#include "fixtures.hpp"

namespace coyote::test {
namespace {

/// The change of speed in one tick, from a state in mid-air or on the ground, times the tick rate.
Point accelerationOf(const Parameters& parameters, const Character& motion, const FrameInput& input) {
  World world = Sketch().at(50, motion.grounded ? 1 : 15, parameters);
  State state = world.state();
  static_cast<Character&>(state) = motion;
  state.x = world.state().x;
  state.y = world.state().y;
  world.restore(state);
  world.step(input);
  return {(world.state().vx - motion.vx) * parameters.tickRate, (world.state().vy - motion.vy) * parameters.tickRate};
}

TEST(Running, EachFactorScalesItsOwnCase) {
  const Parameters p = tall();
  EXPECT_NEAR(accelerationOf(p, {.vx = 5, .grounded = true}, right).x, p.acceleration, 1e-9);
  EXPECT_NEAR(accelerationOf(p, {.vx = 5, .grounded = true}, left).x, -p.acceleration * p.turnFactor, 1e-9);
  EXPECT_NEAR(accelerationOf(p, {.vx = 5, .grounded = true}, {}).x, -p.deAcceleration, 1e-9);
  EXPECT_NEAR(accelerationOf(p, {.vx = 5}, right).x, p.acceleration * p.airAcceleration, 1e-9);
  EXPECT_NEAR(accelerationOf(p, {.vx = 5}, {}).x, -p.deAcceleration * p.airBraking, 1e-9);
}

TEST(Running, ExcessSpeedFadesOrIsClipped) {
  Parameters p = tall();
  EXPECT_NEAR(accelerationOf(p, {.vx = 30, .grounded = true}, right).x, -p.momentumFade, 1e-9);
  p.keepMomentum = false;
  EXPECT_NEAR(accelerationOf(p, {.vx = 30, .grounded = true}, right).x, (p.moveClamp - 30) * 60, 1e-9);
}

TEST(Running, TheApexRaisesTheTopSpeed) {
  Parameters p = tall();
  p.apexBonus = 0;
  p.acceleration = 1000;
  EXPECT_NEAR(accelerationOf(p, {.vx = p.moveClamp, .apex = 1}, right).x, p.apexSpeedBonus * 60, 1e-9);
}

TEST(Running, AHalfTiltedStickGivesHalfTheSpeed) {
  World world = Sketch().at(5, 1);
  hold(world, {.x = 0.5}, 60);
  EXPECT_EQ(world.state().vx, tall().moveClamp / 2);
}

TEST(Falling, EachFactorScalesItsOwnCase) {
  const Parameters p = tall();
  EXPECT_NEAR(accelerationOf(p, {.vy = 10, .observedVy = 10, .arc = {.cut = false}}, {}).y, -p.minFallSpeed, 1e-9);
  EXPECT_NEAR(accelerationOf(p, {.vy = 10, .observedVy = 10}, {}).y, -p.minFallSpeed * p.jumpEndEarlyGravityModifier,
              1e-9);
  EXPECT_NEAR(accelerationOf(p, {.vy = -10, .observedVy = -10}, {}).y, -p.minFallSpeed * p.fallGravity, 1e-9);
  EXPECT_NEAR(accelerationOf(p, {.vy = -10, .observedVy = -10}, {.y = -1}).y,
              -p.minFallSpeed * p.fallGravity * p.fastFall, 1e-9);
  EXPECT_NEAR(accelerationOf(p, {}, {}).y, -p.maxFallSpeed, 1e-9);
  EXPECT_NEAR(accelerationOf(p, {.jump = {.held = true}}, {}).y, -p.maxFallSpeed * p.apexHangGravity, 1e-9);
}

TEST(Falling, HoldingDownRaisesTheLimit) {
  World world = Sketch().at(5, 500);
  hold(world, {}, 60);
  EXPECT_EQ(world.state().vy, tall().fallClamp);
  hold(world, {.y = -1}, 60);
  EXPECT_EQ(world.state().vy, tall().fallClamp * tall().fastFall);
}

}  // namespace
}  // namespace coyote::test
