#include <cmath>

#include "fixtures.hpp"

namespace coyote::test {
namespace {

World besideAWall(double gap, Parameters parameters = tall()) {
  parameters.airJumps = 0;
  return Sketch(40, 60).fill(10, 1, 10, 59).at(9.5 - gap, 50, parameters);
}

TEST(Wall, OnlyHoldingTowardItSlowsTheFall) {
  World sliding = besideAWall(0);
  World falling = besideAWall(0);
  hold(sliding, right, 40);
  hold(falling, {}, 40);
  EXPECT_EQ(sliding.state().vy, -tall().wallSlideSpeed);
  EXPECT_EQ(falling.state().vy, tall().fallClamp);
}

TEST(Wall, AJumpPushesUpAndAwayWithinTheRaysReach) {
  World world = besideAWall(0.15);
  EXPECT_EQ(world.step(press), event::wallJump);
  EXPECT_EQ(world.state().vx, -tall().wallJumpSpeedX);
  EXPECT_EQ(world.state().vy, tall().wallJumpSpeedY);
  EXPECT_EQ(besideAWall(0.151).step(press), 0U);
}

TEST(Wall, ItsCoyoteTimeEndsOnItsExactTick) {
  Parameters parameters = tall();
  parameters.detectionRayLength = 0;
  for (const int late : {5, 6}) {
    World world = besideAWall(0, parameters);
    hold(world, left, late);  // The first of these is the last that senses the wall.
    EXPECT_EQ(world.step(press), late == 5 ? event::wallJump : 0);
  }
}

TEST(Wall, SteeringIsLimitedForExactlyTheLock) {
  Parameters parameters = tall();
  parameters.wallJumpControl = 0;
  parameters.wallJumpSpeedX = 8;
  World world = besideAWall(0, parameters);
  world.step(press);
  hold(world, right, 9);
  EXPECT_EQ(world.state().vx, -8);
  world.step(right);
  EXPECT_GT(world.state().vx, -8);
}

TEST(Wall, ComesBeforeAnAirJump) {
  World world = Sketch().fill(10, 1, 10, 20).at(9.5, 15);
  EXPECT_EQ(world.step(press), event::wallJump);
  EXPECT_EQ(world.step(press), event::airJump);
}

TEST(Wall, TheBarrierIsNone) {
  World world = Sketch().at(0.5, 100, {.airJumps = 0, .extentsX = 0.5});
  hold(world, left, 40);
  EXPECT_EQ(world.state().x, 0.5);
  EXPECT_EQ(world.state().vy, tall().fallClamp);
  EXPECT_EQ(world.step(press), 0U);
}

TEST(Dash, GoesEquallyFarInEightDirections) {
  for (const double x : {-1, 0, 1}) {
    for (const double y : {-1, 0, 1}) {
      World world = Sketch().at(20, 12);
      const State start = world.state();
      EXPECT_EQ(world.step({.x = x, .y = y, .dashDown = true}), event::dashed);
      hold(world, {}, 8);
      EXPECT_NEAR(std::hypot(world.state().x - start.x, world.state().y - start.y), 26 * 0.15, 1e-4);
      EXPECT_EQ(signOf(world.state().x - start.x), x == 0 && y == 0 ? 1 : x);
      EXPECT_EQ(signOf(world.state().y - start.y), y);
      world.step({});
      EXPECT_FALSE(world.state().dashing());
    }
  }
}

TEST(Dash, GoesTheWayTheCharacterFacesAndLeavesItsExitSpeed) {
  Parameters parameters = tall();
  parameters.deAcceleration = 0;
  parameters.dashExitSpeed = 7;
  World world = Sketch().at(20, 1, parameters);
  world.step(left);
  world.step({.dashDown = true});
  EXPECT_EQ(world.state().vx, -parameters.dashSpeed);
  hold(world, {}, 9);
  EXPECT_EQ(world.state().vx, -7);
}

TEST(Dash, TheCooldownEndsOnItsExactTick) {
  for (const int wait : {11, 12}) {
    World world = Sketch().at(20, 1);
    world.step({.dashDown = true});
    hold(world, {}, 8 + wait);
    EXPECT_EQ(world.step({.dashDown = true}), wait == 12 ? event::dashed : 0);
  }
}

TEST(Dash, RefillsOnlyOnTheGround) {
  Parameters parameters = tall();
  parameters.dashes = 2;
  World world = Sketch().at(20, 100, parameters);
  for (const Events expected : {event::dashed, event::dashed, 0U}) {
    EXPECT_EQ(world.step({.dashDown = true}), expected);
    hold(world, {}, 30);
  }
  holdUntil(world, {}, isGrounded);
  EXPECT_EQ(world.step({.dashDown = true}), event::dashed);
}

TEST(Dash, ALevelCanTurnAbilitiesOff) {
  World world =
      World::create(parseLevel("without: dashes airJumps\n" + Sketch().text()).value.value(), {}, Point{5, 15})
          .value.value();
  EXPECT_EQ(world.step({.dashDown = true}) | world.step(press), 0U);
}

}  // namespace
}  // namespace coyote::test
